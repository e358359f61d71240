import { readAmount } from "../../numbers/amount.js";
import { readEnglishScale, readWhole } from "../../numbers/english.js";
import { decimal, type Exact, HALF, integer, isWhole, isZero, ONE, ratio, tenTo } from "../../numbers/exact.js";
import { readMagnitude } from "../../numbers/numeral.js";
import { readEnglishOrdinal } from "../../numbers/ordinals.js";
import { codeAt, endOfMatch, isDigit, isLatin, MAX_NUMBER_LENGTH, matchAt } from "../../numbers/reading.js";
import type { Figure } from "../figure.js";

export function figureAt(start: number, end: number, value: Exact, more: Partial<Figure> = {}): Figure {
  const core = { start, end };
  return {
    start,
    end,
    core,
    value,
    sort: "plain",
    strength: "strong",
    inWords: false,
    unit: ONE,
    scale: ONE,
    others: [],
    ...more,
  };
}

const DIGITS = /\d+/y;
const SPELT_DIGITS = /[零〇幺一二三四五六七八九]{3,100}(?![十百千万亿])/y;
const LETTERS_BEFORE = /(?<=(?<![A-Za-z])([A-Za-z]{1,12})(-?))/y;
const MONEY_CODE = /^(?:US|USD|RMB|CNY|EUR|GBP|HK|HKD|JPY|AUD|CAD|Rs|INR|CHF|[xX])$/;
const LABEL_BEFORE =
  /(?<=(?:号码?|编码|代码|验证码|密码|邮编|电话|热线|拨打|致电|\b(?:ID|[Nn]umber|No\.|code|PIN|[Dd]ial|[Cc]all))(?:是|为| is| was)?[ :]{0,2})/y;
const DOTTED = /\d+(?:\.\d+){2,}|\d\d?\.\d\d ?[ap]\.?m\b|(?<=\d\.)\d/y;
const SIGNED = /(?<=[-−负]|minus |negative )/y;
const MIN_LABELLED = 5;
const MIN_UNGROUPED = 10;

function asCode(start: number, digits: string, more: Partial<Figure>): Figure {
  return figureAt(start, start + digits.length, decimal(digits), { sort: "code", digits, ...more });
}

/** Digits that name and do not count: the 19 of COVID-19, a part of 1.2.3, 00472916, or an id. */
function readCode(text: string, at: number): Figure | undefined {
  const digits = (matchAt(DIGITS, text, at)?.[0] ?? "").slice(0, MAX_NUMBER_LENGTH);
  const end = at + digits.length;
  const [, letters, hyphen] =
    (isLatin(codeAt(text, at - (text[at - 1] === "-" ? 2 : 1))) && matchAt(LETTERS_BEFORE, text, at)) || [];
  const isDecimal = text[end] === "." && isDigit(codeAt(text, end + 1));
  if (letters && !MONEY_CODE.test(letters) && !isDecimal && (!hyphen || /[A-Z]/.test(letters))) {
    return asCode(at, digits, {
      sort: "term",
      letters: letters.toUpperCase(),
      strength: digits.length < MIN_LABELLED ? "weak" : "strong",
    });
  }
  if (endOfMatch(DOTTED, text, at) >= 0) return figureAt(at, end, decimal(digits));
  const isMeasured = isDecimal || readMagnitude(text, end) !== undefined;
  const isLabelled = digits.length >= MIN_LABELLED && endOfMatch(LABEL_BEFORE, text, at) >= 0;
  const isPadded = digits.length > 2 && digits[0] === "0";
  return !isMeasured &&
    (isLabelled ||
      isPadded ||
      (digits.length >= MIN_UNGROUPED && !digits.endsWith("000") && endOfMatch(SIGNED, text, at) < 0))
    ? asCode(at, digits, {})
    : undefined;
}

const SHORT_SCALE =
  /[ -]?(?:(mln|mn|bln|bn|trn|tn|hundred|dozen|lakh|crore)s?|(MP|mega-?pixels?))\b|([kKmMB])(?![A-Za-z\d²³/])|((?<=[$£€¥][\d.,]{1,20}) ?[mMbBT]\b)/y;
const SHORT_SCALES: Readonly<Record<string, number>> = {
  k: 1e3,
  m: 1e6,
  b: 1e9,
  t: 1e12,
  hundred: 100,
  dozen: 12,
  lakh: 1e5,
  crore: 1e7,
};
const MONEY_BEFORE = /(?<=[$£€¥] ?|[A-Z]{3} ?)/y;

/** The m of £75m is a million, but that of 75m may be metres. */
function withShortScale(text: string, figure: Figure): Figure {
  const [all, word, pixels, letter, moneyLetter] = matchAt(SHORT_SCALE, text, figure.end) ?? [];
  if (!all || (figure.inWords && !word && !pixels)) return figure;
  const name = (word ?? pixels ?? letter ?? moneyLetter ?? "").trim().toLowerCase();
  const scale = integer(SHORT_SCALES[name] ?? SHORT_SCALES[name.charAt(0)] ?? 1);
  const [value, end] = [figure.value.mul(scale), figure.end + all.length];
  const isSure = !letter || endOfMatch(MONEY_BEFORE, text, figure.start) >= 0;
  if (!isSure && /[mM]/.test(letter)) return { ...figure, others: [value] };
  return figureAt(figure.start, end, value, {
    scale,
    inWords: figure.inWords,
    others: isSure && !pixels ? [] : [figure.value],
  });
}

const ONE_PART = /(?:an? )(?=third|quarter|[a-z]+th)/iy;
const OF_A = / of an?(?= [mbt])/y;

/** "a third", "three twelfths" or "a quarter of a million". */
function readEnglishFraction(text: string, at: number): Figure | undefined {
  const articleEnd = endOfMatch(ONE_PART, text, at);
  const top = articleEnd >= 0 ? { value: ONE, end: articleEnd - 1 } : readWhole(text, at);
  if (!top || !/[ -]/.test(text.charAt(top.end))) return undefined;
  const quarterEnd = endOfMatch(/quarter(?=s?\b)/iy, text, top.end + 1);
  const bottom = quarterEnd >= 0 ? { value: integer(4), end: quarterEnd } : readEnglishOrdinal(text, top.end + 1);
  const isPlural = bottom && text[bottom.end] === "s";
  if (!bottom || bottom.value.lt(3) || isPlural === top.value.equals(ONE)) return undefined;
  const [value, end] = [top.value.div(bottom.value), bottom.end + Number(isPlural)];
  const scale = readEnglishScale(text, Math.max(end, endOfMatch(OF_A, text, end)));
  if (scale) return figureAt(at, scale.end, value.mul(scale.value), { inWords: true });
  // "A third attempt" and "three quarters" of a year are no fractions.
  return figureAt(at, end, value, {
    sort: "fraction",
    inWords: true,
    strength: "weak",
    others: [articleEnd >= 0 ? bottom.value : top.value],
  });
}

const OUT_OF = / (?:in|out of)(?: every)? /y;
const SLASHED = /(\d{1,4})\/(\d{1,4})(?![\d/]|\.\d)/y;

/** 1/1000, "one in five" or "5 out of 6". */
function asFraction(text: string, figure: Figure): Figure | undefined {
  const [slashed, above = "", below = ""] =
    (text[figure.start - 1] !== "/" && matchAt(SLASHED, text, figure.start)) || [];
  const bottomAt = slashed ? -1 : endOfMatch(OUT_OF, text, figure.end);
  const amount = bottomAt < 0 ? undefined : readAmount(text, bottomAt);
  const [top, bottom] = slashed
    ? [decimal(above), decimal(below)]
    : [figure.value, amount?.value.mul(amount.magnitude)];
  if (!bottom || !isWhole(top) || !top.lt(bottom) || isZero(top) || (bottom.gt(1000) && bottom.lt(2200)))
    return undefined;
  // "12 in 25 kg bags" is no share.
  if (
    !slashed &&
    !figure.inWords &&
    top.gt(9) &&
    text.startsWith(" in ", figure.end) &&
    !/^10+$/.test(bottom.toString())
  )
    return undefined;
  const end = slashed ? figure.start + slashed.length : (amount?.end ?? 0);
  return figureAt(figure.start, end, top.div(bottom), {
    sort: "fraction",
    inWords: figure.inWords,
    parts: [top, bottom],
  });
}

const SHARE_SORTS = [
  [/^[百千万]分之|成.?$/, "percent"],
  [/折$/, "discount"],
  [/分之|[/¼-¾⅐-⅞]/, "fraction"],
] as const;
const SMALL_WORDS = 12;

function readOrdinary(text: string, at: number): Figure | undefined {
  const amount = readAmount(text, at);
  if (!amount) return undefined;
  const { magnitude: scale, inWords, end } = amount;
  const [written, value] = [text.slice(at, end), amount.value.mul(scale)];
  const sort =
    SHARE_SORTS.find(([pattern]) => pattern.test(written))?.[1] ??
    (value.lt(ONE) && /[a-z]/.test(written) && !/point/.test(written) ? "fraction" : "plain");
  const isSmall = inWords && (value.equals(HALF) || (sort === "plain" && isWhole(value) && value.lte(SMALL_WORDS)));
  const figure = figureAt(at, end, value, { sort, scale, inWords, strength: isSmall ? "weak" : "strong" });
  if (sort === "discount") figure.paid = value;
  if (written.startsWith("百分之"))
    Object.assign(figure, { unit: ratio(1, 100), core: { start: at + 3, end }, inWords: !/\d/.test(written) });
  const [, mantissa, power] = /^([\d.]+) ?[×x*] ?10\^?(\d+)/.exec(written.normalize("NFKC")) ?? [];
  if (mantissa && power)
    Object.assign(figure, { isScientific: true, parts: [decimal(mantissa), ratio(tenTo(Number(power)))] });
  // 249,289,299 may be a list.
  if (/^\d{2,3}(?:,[1-9]\d\d)+$/.test(written)) figure.parts = written.split(",").map((part) => decimal(part));
  // 3万一平方米 is thirty thousand for one square metre.
  const shorter = /[万亿千]一$/.test(written) ? readAmount(written.slice(0, -1), 0) : undefined;
  if (shorter) figure.others.push(shorter.value.mul(shorter.magnitude));
  return figure;
}

const BARE_HALF = /一半|half(?! an? (?:dozen|[a-z]+illion|thousand))/iy;
const LATEX_FRACTION = /\\frac\{(\d{1,9})\}\{([1-9]\d{0,8})\}/y;

/** The number that starts at a position, before the words around it are looked at. */
export function readCore(text: string, at: number): Figure | undefined {
  const code = codeAt(text, at);
  if (isLatin(code)) {
    const ordinal = readEnglishOrdinal(text, at);
    const isOrdinal =
      ordinal && text[ordinal.end] !== "s" && !/ second$/.test(text.slice(at, ordinal.end).replace(" and second", ""));
    const strength = ordinal?.value.lte(SMALL_WORDS) ? "weak" : "strong";
    const found = isOrdinal
      ? figureAt(at, ordinal.end, ordinal.value, {
          sort: "ordinal",
          inWords: true,
          strength,
          others: ordinal.value.gt(2) ? [ordinal.value.inverse()] : [],
        })
      : readEnglishFraction(text, at);
    if (found) return found;
  }
  const halfEnd = endOfMatch(BARE_HALF, text, at);
  if (halfEnd >= 0) return figureAt(at, halfEnd, HALF, { sort: "fraction", inWords: true, strength: "weak" });
  const [latex, above = "", below = ""] = (text[at] === "\\" && matchAt(LATEX_FRACTION, text, at)) || [];
  if (latex) return figureAt(at, at + latex.length, decimal(above).div(decimal(below)), { sort: "fraction" });
  const spelt = code > 0xff ? matchAt(SPELT_DIGITS, text, at)?.[0] : undefined;
  const digits = spelt?.replace(/./g, (word) =>
    String(Math.max(0, "零一二三四五六七八九".indexOf(word.replace("幺", "一")))),
  );
  const named = digits
    ? asCode(at, digits, {
        sort: digits[0] === "0" ? "code" : "plain",
        inWords: true,
        parts: Array.from(digits, (digit) => decimal(digit)),
      })
    : isDigit(code)
      ? readCode(text, at)
      : undefined;
  if (named) return named;
  const figure = readOrdinary(text, at);
  if (!figure || (figure.sort !== "plain" && figure.inWords && !figure.value.equals(HALF))) return figure;
  return asFraction(text, figure) ?? (figure.scale === ONE ? withShortScale(text, figure) : figure);
}
