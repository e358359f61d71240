import { decimal, type Exact, HALF, integer, ONE, ratio, ZERO } from "./exact.js";
import { matchAt, type NumberReading } from "./reading.js";

function numbered(words: string, first: number, step: number): [string, number][] {
  return words.split(" ").map((word, index) => [word, first + index * step]);
}

export const SMALL: ReadonlyMap<string, number> = new Map([
  ...numbered("zero one two three four five six seven eight nine ten eleven twelve", 0, 1),
  ...numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13, 1),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);
export const SCALES: ReadonlyMap<string, Exact> = new Map(
  numbered("thousand million billion trillion", 3, 3).map(([word, zeros]) => [word, ratio(10n ** BigInt(zeros))]),
);
const PARTS: ReadonlyMap<string, number> = new Map([
  ...numbered("half third fourth fifth sixth seventh eighth ninth tenth", 2, 1),
  ["halve", 2],
  ["quarter", 4],
]);
const WORD = /[ -]?([a-z]{1,12})(?![a-z])/iy;
const AND_A_HALF = / and (?:a|one)[ -]half/iy;
const MAX_DECIMALS = 20;

function wordAt(text: string, at: number): { word: string; end: number } {
  const match = matchAt(WORD, text, at);
  return { word: match?.[1]?.toLowerCase() ?? "", end: at + (match?.[0].length ?? 0) };
}

/** "million" and the like, as it follows a number. */
export function readEnglishScale(text: string, at: number): NumberReading | undefined {
  const { word, end } = wordAt(text, at);
  const value = SCALES.get(word);
  return value && { value, end };
}

function readBelowHundred(text: string, at: number): { value: number; end: number } | undefined {
  const first = wordAt(text, at);
  const value = SMALL.get(first.word);
  if (value === undefined) return undefined;
  const second = wordAt(text, first.end);
  const ones = value >= 20 ? (SMALL.get(second.word) ?? 0) : 0;
  return ones > 0 && ones < 10 ? { value: value + ones, end: second.end } : { value, end: first.end };
}

function afterAnd(text: string, at: number): number {
  const { word, end } = wordAt(text, at);
  return word === "and" ? end : at;
}

function readGroup(text: string, at: number): { value: number; end: number } | undefined {
  const article = wordAt(text, at);
  const counted = wordAt(text, article.end).word;
  const isOne = article.word === "a" && (counted === "hundred" || SCALES.has(counted));
  const head = isOne ? { value: 1, end: article.end } : readBelowHundred(text, at);
  const next = head && wordAt(text, head.end);
  if (!head || next?.word !== "hundred") return head;
  const rest = readBelowHundred(text, afterAnd(text, next.end));
  return { value: 100 * head.value + (rest?.value ?? 0), end: rest?.end ?? next.end };
}

export function readWhole(text: string, at: number): NumberReading | undefined {
  let total = ZERO;
  let previous: Exact | undefined;
  let end = at;
  for (let group = readGroup(text, at); group; group = readGroup(text, afterAnd(text, end))) {
    const scale = readEnglishScale(text, group.end);
    if (scale && previous && !scale.value.lt(previous)) break;
    total = total.add(integer(group.value).mul(scale?.value ?? ONE));
    [previous, end] = [scale?.value, scale?.end ?? group.end];
    if (!scale) break;
  }
  return end > at ? { value: total, end } : undefined;
}

function withDecimals(text: string, whole: NumberReading): NumberReading {
  let { word, end } = wordAt(text, whole.end);
  if (word !== "point") return whole;
  let digits = "";
  for (
    let next = wordAt(text, end);
    (SMALL.get(next.word) ?? 10) < 10 && digits.length < MAX_DECIMALS;
    next = wordAt(text, end)
  ) {
    digits += SMALL.get(next.word);
    end = next.end;
  }
  return digits ? { value: whole.value.add(decimal(`0.${digits}`)), end } : whole;
}

/** A number in English words: "two hundred and five", "three point five", "two-thirds", "four and a half". */
export function readEnglishWords(text: string, at: number): NumberReading | undefined {
  const whole = readWhole(text, at);
  if (!whole) return undefined;
  const half = matchAt(AND_A_HALF, text, whole.end);
  // The half of "a million and a half" is half a million.
  const halved = half && SCALES.get(/[a-z]*$/.exec(text.slice(at, whole.end).toLowerCase())?.[0] ?? "");
  if (half) return { value: whole.value.add(HALF.mul(halved ?? ONE)), end: whole.end + half[0].length };
  const next = wordAt(text, whole.end);
  // "one third" and "two thirds" are fractions; "two third graders" and "one quarters" are not.
  const parts =
    next.word.endsWith("s") !== whole.value.equals(ONE) ? PARTS.get(next.word.replace(/s$/, "")) : undefined;
  return parts ? { value: whole.value.div(parts), end: next.end } : withDecimals(text, whole);
}
