import { chineseDigit, readChineseWords } from "./chinese.js";
import { readDigits } from "./digits.js";
import { type Exact, HALF, HUNDRED, integer, isWhole, isZero, ONE, ratio, ZERO } from "./exact.js";
import { anyOf, codeAt, endOfMatch, matchAt, type NumberReading } from "./reading.js";

/** A numeral in running text. Its whole value is `value × magnitude`: equations write 420 for 420万. */
export interface Numeral {
  readonly value: Exact;
  readonly magnitude: Exact;
  /** `share` covers 25%, 三分之二 and 八折: numbers that take no unit. */
  readonly form: "digits" | "words" | "share";
  /** Where the number ends and its magnitude word, if it has one, begins. */
  readonly numberEnd: number;
  readonly end: number;
}

const MAGNITUDES: Readonly<Record<string, Exact>> = {
  百: HUNDRED,
  千: integer(1000),
  万: ratio(10n ** 4n),
  十万: ratio(10n ** 5n),
  百万: ratio(10n ** 6n),
  千万: ratio(10n ** 7n),
  亿: ratio(10n ** 8n),
  十亿: ratio(10n ** 9n),
  百亿: ratio(10n ** 10n),
  千亿: ratio(10n ** 11n),
  万亿: ratio(10n ** 12n),
};
const HALF_WORD = "半".charCodeAt(0);
const AFTER_KILO = "[米克瓦升卡焦帕伏赫安摩]|欧(?![元洲])|牛(?![奶肉羊])|字节|比特";
const PREFIXED_UNIT = new RegExp(`千(?:${AFTER_KILO})`, "y");
const MAGNITUDE = new RegExp(`万亿|[十百千]?[万亿]|千(?!${AFTER_KILO})|百(?=[元人])`, "y");
const startsMagnitude = anyOf("十百千万亿");
const startsShareSign = anyOf("%％‰折分");
const extendsWord = anyOf("零〇一二两三四五六七八九十廿卅百千万亿点分折成%％‰");
const PER_HUNDRED = /[百千万]分之/y;
const TENTHS_IN_WORDS = /([一二三四五六七八九])(?:([一二三四五六七八九]?)折|成([一二三四五六七八九]?))/y;

/** 万, 亿 and the like at a position. The 千 of 千米 belongs to the unit. */
export function readMagnitude(text: string, at: number): NumberReading | undefined {
  const end = startsMagnitude(codeAt(text, at)) ? endOfMatch(MAGNITUDE, text, at) : -1;
  const value = end < 0 ? undefined : MAGNITUDES[text.slice(at, end)];
  return value && { value, end };
}

function readWords(text: string, at: number): NumberReading | undefined {
  // 两千米 is two kilometres, but the 百 of 两百米 is part of the number.
  return readChineseWords(text, at, (place) => text[place] === "千" && endOfMatch(PREFIXED_UNIT, text, place) >= 0);
}

function readSimple(text: string, at: number): NumberReading | undefined {
  return readDigits(text, at) ?? readWords(text, at);
}

function share(value: Exact, end: number): Numeral {
  return { value, magnitude: ONE, form: "share", numberEnd: end, end };
}

function readShareInWords(text: string, at: number): Numeral | undefined {
  const whole = MAGNITUDES[text.charAt(at)];
  if (whole && endOfMatch(PER_HUNDRED, text, at) >= 0) {
    const parts = text[at + 3] === "百" ? { value: HUNDRED, end: at + 4 } : readSimple(text, at + 3);
    return parts && share(parts.value.div(whole), parts.end);
  }
  const tenths = matchAt(TENTHS_IN_WORDS, text, at);
  if (!tenths) return undefined;
  const digit = (word = ""): Exact => readWords(word, 0)?.value ?? ZERO;
  return share(
    digit(tenths[1])
      .mul(10)
      .add(digit(tenths[2] ?? tenths[3]))
      .div(HUNDRED),
    at + tenths[0].length,
  );
}

function readShareAfter(text: string, { value, end }: NumberReading): Numeral | undefined {
  if (!startsShareSign(codeAt(text, end))) return undefined;
  switch (text[end]) {
    case "%":
    case "％":
      return share(value.div(HUNDRED), end + 1);
    case "‰":
      return share(value.div(1000), end + 1);
    case "折":
      return share(value.div(value.gt(10) ? 100 : 10), end + 1);
    case "分": {
      const parts = text[end + 1] === "之" && !isZero(value) ? readSimple(text, end + 2) : undefined;
      return parts && share(parts.value.div(value), parts.end);
    }
    default:
      return undefined;
  }
}

/** The smaller part that follows a magnitude: the 4000 of 3万4000, the 五 of 两万五. */
function readRemainder(text: string, at: number, magnitude: Exact): NumberReading | undefined {
  const afterZero = text[at] === "零";
  const start = afterZero ? at + 1 : at;
  const rest = readAmount(text, start, magnitude);
  const value = rest?.value.mul(rest.magnitude);
  if (!rest || !value || !isWhole(value) || !value.lt(magnitude)) return undefined;
  const abbreviated = !afterZero && rest.end === start + 1 && value.lt(10);
  return { value: abbreviated ? value.mul(magnitude).div(10) : value, end: rest.end };
}

function withMagnitude(text: string, number: NumberReading, form: Numeral["form"], below?: Exact): Numeral {
  const { value, end } = number;
  const magnitude = readMagnitude(text, end);
  if (!magnitude || (below && !magnitude.value.lt(below))) return { value, magnitude: ONE, form, numberEnd: end, end };
  const remainder = isWhole(value) ? readRemainder(text, magnitude.end, magnitude.value) : undefined;
  if (!remainder) return { value, magnitude: magnitude.value, form, numberEnd: end, end: magnitude.end };
  const total = value.mul(magnitude.value).add(remainder.value);
  // All of 一万五千亿 before the 亿 is its count.
  const larger = readMagnitude(text, remainder.end)?.value;
  if (larger?.gt(magnitude.value)) return withMagnitude(text, { value: total, end: remainder.end }, "words", below);
  return { value: total, magnitude: ONE, form: "words", numberEnd: remainder.end, end: remainder.end };
}

function readAmount(text: string, at: number, below: Exact): Numeral | undefined {
  const number = readSimple(text, at);
  return number && withMagnitude(text, number, "words", below);
}

/** The numeral that starts at a position, in digits or Chinese words. */
export function readNumeral(text: string, at: number): Numeral | undefined {
  const digits = readDigits(text, at);
  if (digits) return readShareAfter(text, digits) ?? withMagnitude(text, digits, "digits");
  const code = codeAt(text, at);
  // Most numerals in words are one character, as in 两个 and 半天.
  const single = code === HALF_WORD ? HALF : extendsWord(codeAt(text, at + 1)) ? undefined : chineseDigit(code);
  if (single) return { value: single, magnitude: ONE, form: "words", numberEnd: at + 1, end: at + 1 };
  if (!extendsWord(code)) return undefined;
  const inWords = readShareInWords(text, at);
  const words = inWords ? undefined : readWords(text, at);
  return words ? (readShareAfter(text, words) ?? withMagnitude(text, words, "words")) : inWords;
}
