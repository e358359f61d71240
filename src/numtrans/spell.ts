import { type Exact, isWhole, ratio } from "../numbers/exact.js";
import { toOrdinal } from "../numbers/ordinals.js";
import { printExact } from "../numbers/print.js";
import { writeChinese, writeEnglish } from "../numbers/write.js";
import type { Language } from "../units/describe.js";

export const SCALE_WORDS: Readonly<Record<Language, readonly (readonly [Exact, string])[]>> = {
  zh: [
    [ratio(10n ** 12n), "万亿"],
    [ratio(10n ** 8n), "亿"],
    [ratio(10n ** 4n), "万"],
  ],
  en: [
    [ratio(10n ** 12n), "trillion"],
    [ratio(10n ** 9n), "billion"],
    [ratio(10n ** 6n), "million"],
  ],
};

/** English has no scale word for this. */
export const LARGEST_SPELT = 1e15;

export function inWords(value: Exact, lang: Language): string {
  return lang === "zh" ? writeChinese(value) : writeEnglish(value);
}

/** 两万 and not 二万. */
export function withLiang(words: string): string {
  return words.replace(/(?<![十点])二(?=[百千])|(?<![十百千零点一-九])二(?=[万亿])/g, "两");
}

export function fractionInWords({ n, d }: Exact, lang: Language): string {
  if (lang === "zh") return `${writeChinese(ratio(d))}分之${writeChinese(ratio(n))}`;
  const part =
    d === 2n ? "half" : d === 4n ? "quarter" : toOrdinal(writeEnglish(ratio(d)).replace(/^one (?=\w+$)/, ""));
  return `${writeEnglish(ratio(n))}${part.includes("-") ? " " : "-"}${part}${n > 1n ? "s" : ""}`;
}

/** 八五折 or 8.5折, for the share of the price that is paid. */
export function discountInChinese(paid: Exact, spelt: boolean): string {
  const tenths = paid.mul(10);
  return `${spelt && isWhole(tenths.mul(10)) ? writeChinese(tenths).replace("点", "") : printExact(tenths)}折`;
}
