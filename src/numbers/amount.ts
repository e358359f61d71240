import { readDigits } from "./digits.js";
import { readEnglishScale, readEnglishWords } from "./english.js";
import { decimal, type Exact, HALF, integer, isWhole, isZero, ONE, parseExact } from "./exact.js";
import { readMagnitude, readNumeral } from "./numeral.js";
import { codeAt, endOfMatch, isDigit, isLatin, matchAt } from "./reading.js";

/** A number in running text of either language. Its whole value is `value × magnitude`. */
export interface Amount {
  readonly value: Exact;
  readonly magnitude: Exact;
  readonly inWords: boolean;
  readonly end: number;
}

const FRACTION = /(?:(\d{1,3}) )?(\d{1,2})\/(\d{1,2})(?![\d/.])|(\d{0,3})([¼-¾⅐-⅞])/y;
const TIMES_TEN = / ?[×x*] ?10(?:\^\(?([-−]?\d{1,2})\)?|(⁻?[⁰¹²³⁴-⁹]{1,2})|([-−]\d{1,2}))|[eE]([-+]?\d{1,2})(?!\d)/y;
const HALF_A = /half(?: an?\b|(?=-))/iy;
const AND_A_HALF = /个半| and a half/y;
const OR_SO = /[多余]| [多余](?=[万亿])/y;

function readFraction(text: string, at: number): Amount | undefined {
  const [all, whole, top, bottom, glyphWhole, glyph] = matchAt(FRACTION, text, at) ?? [];
  if (!all) return undefined;
  const part = parseExact(glyph ? glyph.normalize("NFKC").replace("⁄", "/") : `${top}/${bottom}`);
  if (!part?.lt(ONE) || isZero(part)) return undefined;
  return { value: part.add(decimal(whole || glyphWhole || "0")), magnitude: ONE, inWords: false, end: at + all.length };
}

function readBare(text: string, at: number): Amount | undefined {
  const code = codeAt(text, at);
  if (isLatin(code)) {
    const halfEnd = endOfMatch(HALF_A, text, at);
    const words = halfEnd < 0 ? readEnglishWords(text, at) : { value: HALF, end: halfEnd };
    return words && { ...words, magnitude: ONE, inWords: true };
  }
  const fraction = readFraction(text, at);
  const numeral = fraction ? undefined : readNumeral(text, at);
  if (!numeral) return fraction;
  const inWords = !isDigit(code) && code > 0xff;
  // The % of 25% is left to be read as a unit, but 三分之二 is one number.
  const digits =
    numeral.form === "share" && !text.slice(at, numeral.end).includes("分之") ? readDigits(text, at) : undefined;
  return digits
    ? { ...digits, magnitude: ONE, inWords }
    : { value: numeral.value, magnitude: numeral.magnitude, inWords, end: numeral.end };
}

/** The number at a position: 1,200, 1 1/2, 1.5×10³, 7500 万, 30多万, 两个半, "two million" or "half an". It has no sign. */
export function readAmount(text: string, at: number): Amount | undefined {
  const bare = readBare(text, at);
  if (!bare) return undefined;
  let { value, magnitude, end } = bare;
  const power = bare.inWords ? null : matchAt(TIMES_TEN, text, end);
  if (power) {
    value = value.mul(integer(10).pow(Number(power.slice(1).join("").normalize("NFKC").replace("−", "-"))));
    end += power[0].length;
  }
  const halfEnd = isWhole(value) ? endOfMatch(AND_A_HALF, text, end) : -1;
  if (halfEnd >= 0) [value, end] = [value.add(HALF), halfEnd];
  end = Math.max(end, endOfMatch(OR_SO, text, end));
  const scale = readMagnitude(text, text[end] === " " ? end + 1 : end) ?? readEnglishScale(text, end);
  if (scale && magnitude.lt(scale.value)) [magnitude, end] = [magnitude.mul(scale.value), scale.end];
  return { value, magnitude, inWords: bare.inWords, end: Math.max(end, endOfMatch(OR_SO, text, end)) };
}
