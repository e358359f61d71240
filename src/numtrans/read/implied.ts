import { type Exact, integer, parseExact } from "../../numbers/exact.js";
import { endOfMatch } from "../../numbers/reading.js";
import type { Figure } from "../figure.js";
import { figureAt } from "./core.js";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const MULTIPLES = ["", "", "doubl", "tripl", "quadrupl", "quintupl"];
const ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI".split(" ");

/** Words that a translator may rightly turn into a number, each line with the numbers that it may become. */
const IMPLIED = `
0: nil zero midnight love 午夜 半夜
1: single once sole top 首 元旦 冠军 单 初
2: both twice pair couple dual twin twins duo binary bilateral runner-up fortnight 双 俩 亚军 翻倍 翻番 加倍 倍增 次日
3: thrice trio treble trebled hat-trick 仨 季军
4: quartet quad
1/2: halve halved halving 对折
1/4 3 4 15 25: quarter quarters quarterly 季度
8: quarter-final quarter-finals quarterfinal quarterfinals
4: semi-final semi-finals semifinal semifinals 半决赛
10: decade decades tens teens 旬
12: dozen dozens noon midday midnight 中午 正午 午夜 半夜
14 2: fortnight
20: twenties
30: thirties
40: forties
50: fifties
60: sixties
70: seventies
80: eighties
90: nineties
24 7: round-the-clock 全天 昼夜
30 6 50: half 半
100: hundred hundreds century centenary centennial 百 世纪
1000 2000: thousand thousands millennium 千
10000: 万
100000: 十万
1000000: million millions 百万
10000000: 千万
100000000: 亿
1000000000: billion billions
10000000000: 百亿
100000000000: 千亿
1000000000000: trillion trillions 万亿
7: week
8: octal
10: decimal
16: hexadecimal
`;

const VALUES = new Map<string, Exact[]>();
for (const line of IMPLIED.trim().split("\n")) {
  const [numbers = "", words = ""] = line.split(": ");
  for (const word of words.split(" "))
    VALUES.set(word, [...(VALUES.get(word) ?? []), ...numbers.split(" ").map((each) => parseExact(each) as Exact)]);
}

const DATE_NEAR =
  /(?<=\d(?:st|nd|rd|th)? (?:of )?|\b(?:[Ii]n|[Oo]n|[Ss]ince|[Uu]ntil|[Ff]rom|[Ll]ast|early|late|of|to|by|and) |mid-)|[A-Za-z]+\.?,? \d/y;

function readEnglishWord(text: string, at: number, word: string): Figure | undefined {
  const end = at + word.length;
  const month =
    word.length < 3
      ? 0
      : MONTHS.findIndex(
          (name) =>
            name === word || (word.length <= 4 && name.startsWith(word) && (word.length === 3 || word === "Sept")),
        ) + 1;
  if (month > 0) {
    const strength = endOfMatch(DATE_NEAR, text, at) >= 0 ? "weak" : "implied";
    return figureAt(at, end, integer(month), { sort: "month", inWords: true, strength });
  }
  const multiple = MULTIPLES.indexOf(word.toLowerCase().replace(/(?:e[ds]?|ing)$/, ""));
  if (multiple > 1)
    return figureAt(at, end, integer(multiple), {
      sort: "multiple",
      inWords: true,
      strength: "weak",
      others: [integer(multiple - 1)],
    });
  const roman = ROMAN.indexOf(word) + 1;
  return roman > 0
    ? figureAt(at, end, integer(roman), { sort: "ordinal", inWords: true, strength: "implied" })
    : undefined;
}

/** A month's name, a multiple, a Roman numeral, or a word that only implies a number. */
export function readImplied(text: string, at: number, word: string): Figure | undefined {
  const [value, ...others] = VALUES.get(word.toLowerCase()) ?? [];
  // 千亿 alone is a round number, though 数千亿 and 千万别 are not.
  const isRound =
    /^(?:[百千万]亿|百万)$/.test(word) &&
    !/[数几上成]/.test(text.charAt(at - 1)) &&
    !/[富计]/.test(text.charAt(at + 2));
  if (value && isRound) return figureAt(at, at + word.length, value, { inWords: true, strength: "weak", scale: value });
  return value
    ? figureAt(at, at + word.length, value, { inWords: true, strength: "implied", others })
    : readEnglishWord(text, at, word);
}

export const IMPLYING_WORDS: readonly string[] = [...VALUES.keys()].sort((a, b) => b.length - a.length);
