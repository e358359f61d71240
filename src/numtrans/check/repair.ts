import type { Replacement } from "../../equation/rewrite.js";
import { type Exact, isWhole, isZero, ONE, ratio, same, timesTenTo } from "../../numbers/exact.js";
import { ordinalSuffix, toOrdinal } from "../../numbers/ordinals.js";
import { decimalPlaces, printExact } from "../../numbers/print.js";
import { withCommas } from "../../numbers/write.js";
import type { Language } from "../../units/describe.js";
import { superscript } from "../../units/parts.js";
import type { Figure } from "../figure.js";
import { MONTHS, MULTIPLES } from "../read/implied.js";
import { discountInChinese, fractionInWords, inWords, LARGEST_SPELT, SCALE_WORDS, withLiang } from "../spell.js";
import { areConverted, areRounded, differInSize, type Placed } from "./agree.js";
import type { Pair } from "./match.js";

const SHIFTS = [1, 2, 3, 4].flatMap((zeros) => [timesTenTo(ONE, -zeros), timesTenTo(ONE, zeros)]);
const UNREAD_SCALE = /^[,，.]\d{3}(?!\d)|^[ 多余几来个+]*(?:[十百千]?[万亿](?![分能])|[a-z]*illion|thousand|[wW]\b)/;
const NUMBER_AND_SCALE = /^([\d,.]+)( ?[多余]?[ -]?)([万亿千百十]*|[A-Za-z-]*)([多余]?)$/;

/** What the translation should say. A rounded or converted number keeps its digits if only its zeros are wrong. */
function rightValue([source, wrong]: Pair): Exact | undefined {
  const [x, y] = [source.figure, wrong.figure];
  if (x.parts?.some((part) => same(part, y.value)) && x.sort === "plain") return undefined;
  if (x.paid && y.paid) return y.sort === "discount" ? x.paid : ONE.sub(x.paid);
  if (x.hourOfDay !== undefined && y.hourOfDay !== undefined) {
    return x.hourOfDay < 12 === y.hourOfDay < 12 ? ratio(y.value.gt(12) ? x.hourOfDay : x.hourOfDay % 12) : undefined;
  }
  const shifted = (shift: Exact): Placed => ({ ...wrong, figure: { ...y, value: y.value.mul(shift) } });
  const [unitX, unitY] = [source.side.quantityAt(x)?.unit, wrong.side.quantityAt(y)?.unit];
  const isConverted = !!unitX && !!unitY && differInSize(unitX, unitY);
  const shift = SHIFTS.find(
    (each) => areConverted(source, wrong, each) || (!isConverted && areRounded(source, shifted(each))),
  );
  if (shift) return y.value.mul(shift);
  // 增长了两倍 could be put right in two ways, and 八折 against a bare percentage too.
  return isConverted || x.paid || y.paid || (x.sort === "multiple" && !x.inWords && x.others.length > 0)
    ? undefined
    : x.value;
}

function withDigits(size: Exact, figure: Figure, written: string, lang: Language): string | undefined {
  const [, digits = "", gap = "", word = "", tail = ""] = NUMBER_AND_SCALE.exec(written) ?? [];
  const print = (value: Exact, grouped: boolean): string =>
    grouped ? withCommas(printExact(value)) : printExact(value);
  const [kept, grouped] = [size.div(figure.scale), digits.includes(",")];
  const isOurs = SCALE_WORDS[lang].some(([, each]) => each === word);
  const isAwkward = kept.lt(1) || kept.gte(lang === "zh" ? 10_000 : 1000);
  if (digits && (!isOurs || !isAwkward || figure.inRange))
    return print(kept, grouped || (lang === "en" && kept.gte(10_000) && digits.length < 4)) + gap + word + tail;
  const [scale, better] = SCALE_WORDS[lang].find(([each]) => size.gte(each)) ?? [];
  return scale
    ? print(size.div(scale), false) + gap + better + tail
    : print(size, lang === "en") + gap.replace(/[ -]/g, "") + tail;
}

function asPowerOfTen(size: Exact, written: string): string {
  const exponent = Math.floor(Math.log10(size.valueOf()) + 1e-9);
  const mantissa = printExact(size.div(ratio(10).pow(exponent)));
  return written
    .replace(/^[\d.]+/, mantissa)
    .replace(/(?<=\^\(?)-?\d+|[⁻⁰¹²³⁴-⁹]+/, (old) => (/\d/.test(old) ? String(exponent) : superscript(exponent)));
}

function asFraction(size: Exact, { inWords: spelt }: Figure, written: string, lang: Language): string {
  const joiner = / (?:in|out of)(?: every)? /.exec(written)?.[0];
  if (joiner)
    return [size.n, size.d].map((part) => (spelt ? inWords(ratio(part), lang) : withCommas(String(part)))).join(joiner);
  if (!spelt) return written.includes("分之") ? `${size.d}分之${size.n}` : `${size.n}/${size.d}`;
  return written.includes(" ") ? fractionInWords(size, lang).replace("-", " ") : fractionInWords(size, lang);
}

/** A value's size in the style of the number that it replaces. Undefined if that style cannot say it. */
function inStyle(value: Exact, { figure, side }: Placed, lang: Language): string | undefined {
  const written = side.text.slice(figure.core.start, figure.core.end);
  const size = value.abs().div(figure.unit);
  if (figure.sort === "fraction")
    return size.lt(1) && size.d <= 10_000n ? asFraction(size, figure, written, lang) : undefined;
  if (decimalPlaces(size) === undefined || size.gte(LARGEST_SPELT)) return undefined;
  if (figure.sort === "discount") return discountInChinese(size, figure.inWords);
  if (/^[千万]分之/.test(written)) return asFraction(size, figure, written, lang);
  if (/成.?$/.test(written))
    return isWhole(size.mul(100)) ? discountInChinese(size, true).replace(/^(.)(.?)折/, "$1成$2") : undefined;
  if (/10[\^⁻⁰¹²³⁴-⁹]/.test(written)) return isZero(size) ? undefined : asPowerOfTen(size, written);
  if (figure.sort === "month" && lang === "en")
    return MONTHS[size.valueOf() - 1]?.slice(0, MONTHS.includes(written) ? undefined : 3);
  const stem = MULTIPLES.find((each) => each && written.toLowerCase().startsWith(each));
  if (stem) return MULTIPLES[size.valueOf()] ? MULTIPLES[size.valueOf()] + written.slice(stem.length) : undefined;
  const isEnglishOrdinal = figure.sort === "ordinal" && lang === "en";
  if (isEnglishOrdinal)
    return !isWhole(size)
      ? undefined
      : figure.inWords
        ? toOrdinal(inWords(size, lang))
        : size.n + ordinalSuffix(size.n);
  if (!figure.inWords) return withDigits(size, figure, written, lang);
  if (figure.digits) return String(size.n).replace(/\d/g, (digit) => "〇一二三四五六七八九".charAt(Number(digit)));
  const isShared = figure.inRange && !same(figure.scale, ONE) && !/[万亿]|illion|thousand/.test(written);
  const words = inWords(isShared ? size.div(figure.scale) : size, lang);
  const isCounted =
    figure.sort !== "ordinal" && figure.sort !== "month" && figure.sort !== "percent" && !figure.joint && !figure.sign;
  return (
    (lang === "zh" && isCounted ? withLiang(words).replace(/^二$/, "两") : words) + (/[多余]$/.exec(written)?.[0] ?? "")
  );
}

/** The change that makes a wrong number say what its source does, if there is one sure way. */
export function repairOf(pair: Pair, lang: Language): Replacement | undefined {
  const [{ figure: source }, wrong] = pair;
  const { figure, side } = wrong;
  const { core, sign } = figure;
  if (source.sort === "code" || source.sort === "term") return { ...core, to: source.digits ?? "" };
  // A scale word or more digits that were not read with the number would change the repair.
  if (
    pair.some(
      (each) =>
        UNREAD_SCALE.test(each.side.after(each.figure, 14)) || /\d[,，.]$/.test(each.side.before(each.figure, 2)),
    )
  )
    return undefined;
  const value = rightValue(pair);
  const old = side.original.slice(core.start, core.end);
  const styled =
    value && (same(value.abs(), figure.value.abs()) && figure.sort !== "code" ? old : inStyle(value, wrong, lang));
  if (!value || styled === undefined) return undefined;
  const number = /^[A-Z][a-z]/.test(old) ? styled.charAt(0).toUpperCase() + styled.slice(1) : styled;
  if (value.lt(0) === !!sign) return number === old ? undefined : { ...core, to: number };
  const [head, tail] = [side.original.slice(figure.start, core.start), side.original.slice(core.end, figure.end)];
  if (sign) {
    const without =
      sign.start < core.start
        ? head.slice(sign.end - sign.start) + number + tail
        : head + number + tail.slice(0, sign.start - core.end);
    return { start: figure.start, end: figure.end, to: without };
  }
  const currency = /(?:US)?[$£€¥]$/.exec(side.before(figure, 3))?.[0] ?? "";
  const minus = !figure.inWords && !head ? "-" : lang === "zh" ? "负" : "minus ";
  return { start: figure.start - currency.length, end: core.end, to: minus + currency + head + number };
}
