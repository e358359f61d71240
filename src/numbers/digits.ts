import { decimal, isZero } from "./exact.js";
import { codeAt, endOfMatch, isDigit, MAX_NUMBER_LENGTH, matchAt, type NumberReading } from "./reading.js";

const GROUPED = /[1-9]\d{0,2}(?:,\d{3}){1,30}(?!\d)(?:\.\d{1,100})?/y;
const DOUBLY_BRACKETED = /\(\((\d{1,100})\)\/\((\d{1,100})\)\)/y;
const [OPEN, CLOSE, COMMA, POINT, SLASH] = Buffer.from("(),./");

function endOfDigits(text: string, from: number): number {
  let end = from;
  while (isDigit(codeAt(text, end)) && end - from <= MAX_NUMBER_LENGTH) end++;
  return end;
}

function fraction(numerator: string, denominator: string, end: number): NumberReading | undefined {
  const divisor = decimal(denominator);
  return isZero(divisor) ? undefined : { value: decimal(numerator).div(divisor), end };
}

/** `(3/4)` or `((3)/(4))`, as the corpora write fractions. */
export function readBracketedFraction(text: string, at: number): NumberReading | undefined {
  if (codeAt(text, at) !== OPEN) return undefined;
  if (codeAt(text, at + 1) === OPEN) {
    const [whole, numerator = "", denominator = ""] = matchAt(DOUBLY_BRACKETED, text, at) ?? [];
    return whole === undefined ? undefined : fraction(numerator, denominator, at + whole.length);
  }
  const slash = endOfDigits(text, at + 1);
  const close = slash > at + 1 && codeAt(text, slash) === SLASH ? endOfDigits(text, slash + 1) : 0;
  if (close <= slash + 1 || codeAt(text, close) !== CLOSE) return undefined;
  return fraction(text.slice(at + 1, slash), text.slice(slash + 1, close), close + 1);
}

/** `12`, `0.5`, `.5`, or a mixed number such as `1(5/6)`. */
export function readPlainNumber(text: string, at: number): NumberReading | undefined {
  const point = endOfDigits(text, at);
  const end = codeAt(text, point) === POINT && isDigit(codeAt(text, point + 1)) ? endOfDigits(text, point + 1) : point;
  if (end === at || end - at > MAX_NUMBER_LENGTH) return undefined;
  const value = decimal(text, at, end);
  const part = end === point ? readBracketedFraction(text, end) : undefined;
  return part ? { value: value.add(part.value), end: part.end } : { value, end };
}

/** Any number in digits that prose holds: plain, mixed, a bracketed fraction, or `1,200`. */
export function readDigits(text: string, at: number): NumberReading | undefined {
  const plain = readPlainNumber(text, at);
  if (!plain) return readBracketedFraction(text, at);
  const mayBeGrouped = codeAt(text, plain.end) === COMMA && isDigit(codeAt(text, plain.end + 1));
  const end = mayBeGrouped ? endOfMatch(GROUPED, text, at) : -1;
  return end < 0 ? plain : { value: decimal(text.slice(at, end).replaceAll(",", "")), end };
}
