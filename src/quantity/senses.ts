import { endOfMatch } from "../numbers/reading.js";
import type { Spelling } from "../units/spellings.js";
import type { Unit } from "../units/unit.js";

/** When a spelling that has other meanings stands for a unit. */
interface Sense {
  /** The unit meant, where the spelling has several. */
  readonly id?: string;
  /** Text right after it that makes it the start of another word: the 形 of 3角形. */
  readonly notBefore?: RegExp;
  /** Something that the text must speak of. */
  readonly topic?: RegExp;
  /** Something that the text must not speak of. */
  readonly offTopic?: RegExp;
}

const DIVIDE = /[之给成别配装为得发析类数子母贝开割]/y;
const MARKS =
  /[得总满扣记减加评打积计均高低比]分(?![钟米给成之别])|分数|成绩|考|测验|测试|语文|竞赛|比赛|评委|答[对错]/;
const CASH = /[元钱买卖价币款费付税资]|邮票|利[息润]/;
const CORNER = /[形板尺星度落柱旗巾洲铁函]|大楼/y;
const PER_IN_WORDS: readonly Sense[] = [{ notBefore: /[^的速，,。．.？?；;、]/y }];
const LATIN_WORD: readonly Sense[] = [{ notBefore: / [a-z]/y }];

const SENSES: Readonly<Record<string, readonly Sense[]>> = {
  分: [
    { id: "MIN", notBefore: DIVIDE, topic: /[每/]分(?![米之])/ },
    { id: "FEN_CN", notBefore: DIVIDE, topic: /[角元]零?\d{1,2}分|分的?(?:硬币|邮票|纸币)|[元角]=多少分/ },
    { id: "MIN", notBefore: DIVIDE, topic: /分钟|小时|\d[时秒]|时间|[用费]时|速度/, offTopic: MARKS },
  ],
  度: [
    { id: "KiloW-HR", topic: /电/ },
    { id: "DEG_C", topic: /温|摄氏|零下/ },
    { id: "DEG", notBefore: /假/y },
  ],
  时: [{ notBefore: /[间候刻针速期]/y }],
  角: [
    { notBefore: CORNER, topic: CASH },
    { notBefore: CORNER, offTopic: /[形°∠]|[三四五六八]角/ },
  ],
  元钱: [{ notBefore: /包/y }],
  角钱: [{ notBefore: /包/y }],
  块钱: [{ notBefore: /包/y }],
  元: [{ notBefore: /[旦宵素]/y }],
  米: [{ notBefore: /饭|老鼠/y }],
  升: [{ notBefore: /高到|[级学至]/y }],
  克拉: [{ topic: /钻|宝石|克拉[，。．？]/ }],
  里: [{ notBefore: /[面减有去连包含不的]/y, topic: /[路行走距远]/ }],
  两: [{ notBefore: /[个人地车队位种次数边端面]/y, topic: /[斤克茶酒银称]/ }],
  方: [{ notBefore: /[形案法程米向格块阵面式差]/y, topic: /[土木水石沙气]/ }],
  尺: [{ notBefore: /[子寸码规]/y }],
  寸: [{ offTopic: /电视|显示|液晶|屏|照片|蛋糕|比萨|披萨/ }],
  码: [{ notBefore: /[头放]/y, offTopic: /[鞋衣车]|号码|页码|密码/ }],
  瓦: [{ topic: /[电灯]|功率/ }],
  周: [{ notBefore: /[岁长年]/y }],
  年: [{ notBefore: /[级代]/y }],
  个月: [{ notBefore: /[饼份]/y }],
  天: [{ notBefore: /[鹅然]/y }],
  千米每小时: PER_IN_WORDS,
  米每秒: PER_IN_WORDS,
  千米每秒: PER_IN_WORDS,
  厘米每秒: PER_IN_WORDS,
  in: LATIN_WORD,
  平: [{ notBefore: /[均行面台安]/y }],
  块: [{ notBefore: /[^钱，。,.！？一多的\d]/y }],
  岁: [{ notBefore: /月/y }],
  帕: [{ notBefore: /[克金]/y }],
};

const LONE_LETTER = /(?<![A-Za-zμµ\d)/少几每] ?|[万亿])[A-Za-z](?![A-Za-z])/g;

/** Whether the text uses this letter as a variable, so that `8m` is a product. */
function isVariable(letter: string, text: string): boolean {
  return text.includes(letter) && (text.match(LONE_LETTER)?.some((found) => found === letter) ?? false);
}

/** Remembers the answer for the current text, so that a text with many 分 is still read in linear time. */
function lastAnswers<Key>(ask: (key: Key, text: string) => boolean): (key: Key, text: string) => boolean {
  let current = "";
  const answers = new Map<Key, boolean>();
  return (key, text) => {
    if (text !== current) answers.clear();
    current = text;
    if (!answers.has(key)) answers.set(key, ask(key, text));
    return answers.get(key) === true;
  };
}

export const speaksOf: (topic: RegExp, text: string) => boolean = lastAnswers((topic: RegExp, text) =>
  topic.test(text),
);
const hasVariable = lastAnswers(isVariable);

const SENSES_BY_SPELLING: ReadonlyMap<string, readonly Sense[]> = new Map(Object.entries(SENSES));

/** Whether a spelling that ends at `end` is the start of another word, whichever unit it might mean. */
export function beginsAnotherWord(spelling: string, text: string, end: number): boolean {
  const guard = SENSES_BY_SPELLING.get(spelling)?.[0]?.notBefore;
  return guard !== undefined && guard !== PER_IN_WORDS[0]?.notBefore && endOfMatch(guard, text, end) >= 0;
}

/** The unit that a spelling ending at `end` of `text` stands for, if any. `context` shows what the text is about. */
export function senseOf(spelling: Spelling, text: string, end: number, context: string): Unit | undefined {
  const isLetter = spelling.latin && spelling.text.length === 1;
  if (isLetter && hasVariable(spelling.text, context)) return undefined;
  const senses = SENSES_BY_SPELLING.get(spelling.text);
  if (!senses) return spelling.units[0];
  const sense = senses.find(
    ({ notBefore, topic, offTopic }) =>
      !(notBefore && endOfMatch(notBefore, text, end) >= 0) &&
      (!topic || speaksOf(topic, context)) &&
      !(offTopic && speaksOf(offTopic, context)),
  );
  return sense && spelling.units.find((unit) => unit.id === (sense.id ?? unit.id));
}
