import { readWhole, SCALES, SMALL } from "./english.js";
import { matchAt, type NumberReading } from "./reading.js";

const IRREGULAR: Readonly<Record<string, string>> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

/** "twenty-one" to "twenty-first". */
export function toOrdinal(words: string): string {
  return words.replace(/[a-z]+$/, (word) => IRREGULAR[word] ?? `${word.replace(/y$/, "ie")}th`);
}

export function ordinalSuffix(number: bigint): string {
  return (number / 10n) % 10n === 1n ? "th" : (["th", "st", "nd", "rd"][Number(number % 10n)] ?? "th");
}

const CARDINALS = [...SMALL.keys(), "hundred", ...SCALES.keys()];
const BY_ORDINAL = new Map(CARDINALS.map((word) => [toOrdinal(word), word]));
export const ORDINAL_WORDS: readonly string[] = [...BY_ORDINAL.keys()];
const ORDINAL = new RegExp(`((?:(?:${CARDINALS.join("|")}|and)[ -]){0,30})(${ORDINAL_WORDS.join("|")})(?=s?\\b)`, "iy");

/** "sixty-second", "one hundred and third" or "thousandth". */
export function readEnglishOrdinal(text: string, at: number): NumberReading | undefined {
  const [all, head = "", last = ""] = matchAt(ORDINAL, text, at) ?? [];
  const word = BY_ORDINAL.get(last.toLowerCase());
  const cardinal = `${head || (word && SMALL.has(word) ? "" : "one ")}${word}`;
  const read = all ? readWhole(cardinal, 0) : undefined;
  return all && read?.end === cardinal.length ? { value: read.value, end: at + all.length } : undefined;
}
