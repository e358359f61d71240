import { decimal, isZero } from "./exact.js";
import { endOfMatch, isDigit, MAX_NUMBER_LENGTH, matchAt, type NumberReading } from "./reading.js";

const PLAIN = /\d+(?:\.\d+)?|\.\d+/y;
const GROUPED = /[1-9]\d{0,2}(?:,\d{3}){1,30}(?!\d)(?:\.\d{1,100})?/y;
const BRACKETED_FRACTION = /\((\d{1,100})\/(\d{1,100})\)|\(\((\d{1,100})\)\/\((\d{1,100})\)\)/y;
const OPEN_BRACKET = 40;
const COMMA = 44;

/** `(3/4)` or `((3)/(4))`, as the corpora write fractions. */
export function readBracketedFraction(text: string, at: number): NumberReading | undefined {
  const match = text.charCodeAt(at) === OPEN_BRACKET ? matchAt(BRACKETED_FRACTION, text, at) : null;
  if (!match) return undefined;
  const denominator = decimal(match[2] ?? match[4] ?? "");
  if (isZero(denominator)) return undefined;
  return { value: decimal(match[1] ?? match[3] ?? "").div(denominator), end: at + match[0].length };
}

/** `12`, `0.5`, or a mixed number such as `1(5/6)`. */
export function readPlainNumber(text: string, at: number): NumberReading | undefined {
  const end = endOfMatch(PLAIN, text, at);
  if (end < 0 || end - at > MAX_NUMBER_LENGTH) return undefined;
  const digits = text.slice(at, end);
  const fraction = readBracketedFraction(text, end);
  return fraction && !digits.includes(".")
    ? { value: decimal(digits).add(fraction.value), end: fraction.end }
    : { value: decimal(digits), end };
}

/** Any number in digits that prose holds: plain, mixed, a bracketed fraction, or `1,200`. */
export function readDigits(text: string, at: number): NumberReading | undefined {
  const plain = readPlainNumber(text, at);
  if (!plain) return readBracketedFraction(text, at);
  const mayBeGrouped = text.charCodeAt(plain.end) === COMMA && isDigit(text.charCodeAt(plain.end + 1));
  const end = mayBeGrouped ? endOfMatch(GROUPED, text, at) : -1;
  return end < 0 ? plain : { value: decimal(text.slice(at, end).replaceAll(",", "")), end };
}
