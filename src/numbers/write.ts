import { SCALES, SMALL } from "./english.js";
import type { Exact } from "./exact.js";
import { printExact } from "./print.js";

const CHINESE_DIGITS = "零一二三四五六七八九";
const CHINESE_PLACES = [
  [10n ** 8n, "亿"],
  [10n ** 4n, "万"],
  [1000n, "千"],
  [100n, "百"],
  [10n, "十"],
] as const;
const ENGLISH_WORDS = new Map([...SMALL].map(([word, value]) => [BigInt(value), word]));
const ENGLISH_PLACES = [
  ...[...SCALES].map(([word, { n }]) => [n, word] as const).reverse(),
  [100n, "hundred"] as const,
];

function chineseWhole(number: bigint): string {
  const [size, word] = CHINESE_PLACES.find(([each]) => number >= each) ?? [];
  if (!size) return CHINESE_DIGITS.charAt(Number(number));
  const rest = number % size;
  return chineseWhole(number / size) + word + (rest === 0n ? "" : (rest * 10n < size ? "零" : "") + chineseWhole(rest));
}

function englishWhole(number: bigint, and: boolean): string {
  const [size, word] = ENGLISH_PLACES.find(([each]) => number >= each) ?? [];
  if (!size)
    return (
      ENGLISH_WORDS.get(number) ?? `${ENGLISH_WORDS.get(number - (number % 10n))}-${ENGLISH_WORDS.get(number % 10n)}`
    );
  const rest = number % size;
  return `${englishWhole(number / size, and)} ${word}${rest === 0n ? "" : ` ${and && rest < 100n ? "and " : ""}${englishWhole(rest, and)}`}`;
}

function partsOf(value: Exact): [whole: bigint, decimals: string[]] {
  const [whole = "", decimals = ""] = printExact(value.abs()).split(".");
  return [BigInt(whole), [...decimals]];
}

/** The size of a terminating decimal below 10¹⁶ in Chinese words: 十二万零三, 三点一四. */
export function writeChinese(value: Exact): string {
  const [whole, decimals] = partsOf(value);
  return (
    chineseWhole(whole).replace(/^一十/, "十") +
    (decimals.length > 0 ? "点" : "") +
    decimals.map((digit) => CHINESE_DIGITS[Number(digit)]).join("")
  );
}

/** The size of a terminating decimal below 10¹⁵ in English words, with or without the British "and". */
export function writeEnglish(value: Exact, and = true): string {
  const [whole, decimals] = partsOf(value);
  return [
    englishWhole(whole, and),
    ...(decimals.length > 0 ? ["point"] : []),
    ...decimals.map((digit) => ENGLISH_WORDS.get(BigInt(digit))),
  ].join(" ");
}

/** `1,200.5`. */
export function withCommas(digits: string): string {
  return digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}
