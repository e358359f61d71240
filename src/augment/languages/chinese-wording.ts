import { type Expression, literalsIn } from "../../equation/syntax.js";
import { type Exact, ONE, same } from "../../numbers/exact.js";
import { anyOf, codeAt, endOfMatch } from "../../numbers/reading.js";
import type { Mention } from "../../quantity/mention.js";
import { kindNamedBefore } from "../../quantity/nouns.js";
import { speaksOf } from "../../quantity/senses.js";
import { readUnitPhrase } from "../../quantity/unit-phrase.js";
import { type Figure, sharesUnit } from "../analysis/figures.js";
import { isDays, typeOfUnit } from "../analysis/unit-type.js";
import type { Reason } from "../reasons.js";

/** The text speaks of digits or whole numbers, or quotes a rule that holds in one unit only. */
const ABOUT_NUMBERS =
  /整数|整[厘分毫千]?[米克元吨]|整[分小]|自然数|[质素合奇偶倒因约]数|公倍数|[的是]倍数|数字(?!比例|电视|相机)|数值|[个十百千]位上?[的和与数是]|小数点|[去带]掉?小数|公式|标准体重/;
/** The text says how to write or round the answer. */
const ABOUT_ANSWER =
  /保留|精确到|四舍五入|近似[数值]|[取凑]整|进一法|去尾法|估[算一]|[用填写成][最简带假]{0,2}[分小]数/;
/** A unit stands where no number is read with it: in a header, or after a letter, as in m吨 or the misprint l分钟. */
const STRAY_UNIT =
  /单位[：:是为]|[作为做]单位|(?<![A-Za-z\d]|[\d)少几] ?|[\d少几] ?[a-z]\/)(?:[a-z](?:[千厘分毫]?[米克升]|[吨元秒]|分钟|小时|[平立]方)|l(?:[cdk]?m|k?g)\b)/;
/** The key may be a wrong value on purpose, or answer a task about the problem. */
const OTHER_TASK =
  /错误|不正确|不对|不可能|改编|编[成一]|补充条件|提出?一?个?[^，。]{0,4}问题|[看写算抄]错|[错误][看写算当]/;
const ANY_WORDING = new RegExp([ABOUT_NUMBERS, ABOUT_ANSWER, STRAY_UNIT, OTHER_TASK].map((p) => p.source).join("|"));

/** What the wording of the whole text forbids: rescaling anything, or rescaling the answer. */
export function wordingHazards(text: string): { readonly all?: Reason; readonly answer?: Reason } {
  if (!ANY_WORDING.test(text)) return {};
  if (OTHER_TASK.test(text)) return { all: "unclear-question" };
  if (STRAY_UNIT.test(text)) return { all: "half-stated-unit" };
  return ABOUT_NUMBERS.test(text) ? { all: "number-matters" } : { answer: "number-matters" };
}

const joinsParts = anyOf("零又");
const isHalf = anyOf("半");
const AND_A_HALF = /半(?![径圆天年])/y;

function continues(text: string, first: Mention | undefined, next: Mention | undefined): boolean {
  if (!first?.unit || !next || first.role === "per" || next.start > first.end + 1) return false;
  if (next.start > first.end && !joinsParts(text.charCodeAt(first.end))) return false;
  if (first.role === "asked") return next.role === "asked";
  if (next.role !== "given") return false;
  return next.unit ? next.unit.kind === first.unit.kind : !next.pure;
}

/** Whether a mention is one part of 1小时40分钟, 1米25, 3米半 or 多少元元. Such a part is never edited. */
export function inCompound(text: string, mentions: readonly Mention[], index: number): boolean {
  const mention = mentions[index] as Mention;
  return (
    continues(text, mentions[index - 1], mention) ||
    continues(text, mention, mentions[index + 1]) ||
    (isHalf(codeAt(text, mention.end)) && endOfMatch(AND_A_HALF, text, mention.end) >= 0) ||
    (isHalf(codeAt(text, mention.start)) && text[mention.start - 1] === "个") ||
    readUnitPhrase(text, mention.end)?.unit.kind === mention.unit?.kind
  );
}

function isBareTime(text: string, { unit, role, unitStart, unitEnd }: Mention): boolean {
  return (
    unit?.kind === "time" && role !== "clock" && unitEnd === unitStart + 1 && "分时".includes(text.charAt(unitStart))
  );
}

/** Whether the mention may be all that tells a reader that another's 分 or 时 is a length of time. */
export function explainsAnother(text: string, mentions: readonly Mention[], mention: Mention): boolean {
  const kind = mention.unit?.kind;
  if ((kind !== "time" && kind !== "speed") || (mention.role !== "per" && isBareTime(text, mention))) return false;
  return mentions.some((other) => other !== mention && other.role !== "per" && isBareTime(text, other));
}

const CASH = /硬币|纸币|钞票|币值|[张枚].{0,12}人民币|人民币.{0,12}[张枚]|[\d一两]张\d/;
const COINS_AND_NOTES: ReadonlySet<number> = new Set([0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100]);
const FACE_VALUES = /面[值额]|邮票|[代购优][金物惠]券/;
const EVENT = /的?(?:[赛短长]跑|比赛|决赛|接力|自由泳|[蛙蝶仰]泳|跨?栏|跑(?![了完道一\d]))/y;
const isNumeral = anyOf("一二两三四五六七八九十百千万几0123456789.");

function mayBeDenomination(text: string, { value }: Mention): boolean {
  const amount = value?.valueOf() ?? 0;
  return (COINS_AND_NOTES.has(amount) && speaksOf(CASH, text)) || (amount <= 500 && speaksOf(FACE_VALUES, text));
}

/** What the words around one mention forbid. */
export function localHazard(text: string, mentions: readonly Mention[], index: number): Reason | undefined {
  const mention = mentions[index] as Mention;
  const { unit, role, start, end } = mention;
  if (!unit || !typeOfUnit(unit)) return unit && isDays(unit) ? "days" : "no-exact-factor";
  if (role !== "given") return undefined;
  if (sharesUnit(text, mentions[index - 1], mention) || isNumeral(codeAt(text, start - 1))) return "shared-unit";
  if (unit.kind === "money" && mayBeDenomination(text, mention)) return "denomination";
  return unit.kind === "length" && endOfMatch(EVENT, text, end) >= 0 ? "denomination" : undefined;
}

/** 面积是360米 has a mistyped unit, and 速度是18米 has half of one. */
export function nounMismatch(text: string, { mention, rate }: Figure): "wrong-unit" | "half-stated-unit" | undefined {
  const kind = mention.unit?.kind;
  if (kind !== "length" && kind !== "area" && kind !== "volume") return undefined;
  const named = kindNamedBefore(text, mention.start);
  if (named === "speed") return rate || mention.end > mention.unitEnd ? undefined : "half-stated-unit";
  return named !== kind && (named === "length" || named === "area" || named === "volume") ? "wrong-unit" : undefined;
}

/** Whether the equation takes off a tax at a rate that the text leaves to the reader's memory of the law. */
export function assumesTaxRate(text: string, equation: Expression, mentions: readonly Mention[]): boolean {
  if (!text.includes("税")) return false;
  const stated = (rate: Exact): boolean =>
    mentions.some(
      ({ value }) => value && [value, ONE.sub(value), ONE.add(value), value.div(100)].some((each) => same(each, rate)),
    );
  return literalsIn(equation).some(({ percent, value }) => percent && !same(value, ONE) && !stated(value));
}

const RATIO = /率|占|比[例值是为=]|之比|的比|分[之数]|倍|的多少[^\u4e00-\u9fff]*$|[次个人只本棵张台块页天]数/;

/** Whether a question with no unit plainly wants a ratio or a count. 乙比甲多多少 may want a ratio or an amount. */
export function seeksPureNumber(text: string): boolean {
  return RATIO.test(text.slice(-30));
}

const EXTREME = /最[多少大小长短高低]|至[多少]|可能/;

/** Whether the question seeks a bound, which may be a whole number of its unit. */
export function seeksExtreme(text: string): boolean {
  return EXTREME.test(text);
}
