import { attempt } from "../../equation/calculate.js";
import { evaluate } from "../../equation/evaluate.js";
import { parseEquation } from "../../equation/parse.js";
import { EquationError, type Span } from "../../equation/syntax.js";
import { readEnglishScale, readEnglishWords } from "../../numbers/english.js";
import { HALF, HUNDRED, isWhole, ONE } from "../../numbers/exact.js";
import { readMagnitude, readNumeral } from "../../numbers/numeral.js";
import { endOfMatch, isLatin, matchAt } from "../../numbers/reading.js";
import { countsThings } from "../../quantity/counting.js";
import { readUnitPhrase } from "../../quantity/unit-phrase.js";
import { unitById } from "../../units/table.js";
import { APPROXIMATELY } from "./equation.js";
import { bareNumber, type Stated } from "./stated.js";

/** A value found in a passage. `stated` is absent for arithmetic that has no value, such as 1/0. */
export interface Found extends Span {
  readonly stated: Stated | undefined;
  readonly inWords: boolean;
}

interface Amount {
  readonly stated: Stated | undefined;
  readonly end: number;
  readonly inWords: boolean;
}

const ENGLISH_START =
  "\\b(?:zero|one|tw[eo]|th[ri]|fo[ur]|fi[vf]|six|seven|eight|nine|ten|eleven|a (?=hundred|thousand|[mb]illion))";
const STARTS = new RegExp(`[\\d(π零一二两三四五六七八九十百千半]|\\.\\d|${ENGLISH_START}`, "gi");
/** Operands with operators between them. A space alone joins nothing: "32 (4*8)" is 32. */
const ARITHMETIC_RUN = /(?:[\d()π%]|\.(?=\d)| ?(?:\*\*|[-+*/^]) ?(?=-?[\d(π.])|:(?=\d)| (?=π)){1,300}/y;
const ONLY_DIGITS = /^[\d.]+%?$/;
const MINUS = /(?<=(?:(?<![\w)%])-|负|零下|\b(?:minus|negative) )\$?)/iy;
const PERCENT = / ?(?:percent|per cent)\b/iy;
const NOT_A_NUMBER = /(?<=第|[A-Za-z_^]|\b(?:step|no\.|part|case) |步骤 ?)/iy;
const LIST_INDEX = /(?<=^|\n *)(?:\d{1,2}[.、)]|\(\d\))(?= *[^\d\s])/y;
const ORDINAL = /st\b|nd\b|rd\b|th\b/y;
const SPACE_AND_BRACKET = / ?\(?/y;
const COMPOUND_GAP = /[零又]|,? (?:and )?|/y;
const HALF_AFTER = /半(?!径)/y;
const WHOLE_AND_HALF = /个半|又/y;
const RATE_BEFORE = /(?<=每([^，。,\d]{1,12}))/y;
const RATE_AFTER = / (?:an?|each|every) /y;
const DOLLAR = unitById("CCY_USD");

/** The run without the brackets that belong to the sentence around it. */
function balanced(run: string): string {
  let [depth, end] = [0, 0];
  for (let at = 0; at < run.length && depth >= 0; at++) {
    depth += run[at] === "(" ? 1 : run[at] === ")" ? -1 : 0;
    if (depth === 0 && /[\d)π%]/.test(run.charAt(at))) end = at + 1;
  }
  return run.slice(0, end);
}

function readArithmetic(text: string, start: number, negative: boolean): Amount | undefined {
  const run = balanced(matchAt(ARITHMETIC_RUN, text, start)?.[0] ?? "");
  if (run === "" || run === "()" || ONLY_DIGITS.test(run)) return undefined;
  const value = attempt(() => evaluate(parseEquation(negative ? `-${run}` : run), APPROXIMATELY));
  return {
    stated: value instanceof EquationError ? undefined : bareNumber(value, run),
    end: start + run.length,
    inWords: false,
  };
}

function readSimple(text: string, start: number): Amount | undefined {
  if (isLatin(text.charCodeAt(start))) {
    const words = readEnglishWords(text, start);
    return words && { stated: bareNumber(words.value, "in words"), end: words.end, inWords: true };
  }
  const numeral = readNumeral(text, start);
  if (!numeral) return undefined;
  const printed = text.slice(start, numeral.numberEnd);
  const stated = {
    ...bareNumber(numeral.value, printed),
    magnitude: numeral.magnitude,
    share: numeral.form === "share",
  };
  const whole = { stated, end: numeral.end, inWords: !/\d/.test(printed) };
  const rest = isWhole(numeral.value) ? endOfMatch(WHOLE_AND_HALF, text, numeral.end) : -1;
  const part = rest < 0 ? undefined : text[rest - 1] === "半" ? { value: HALF, end: rest } : readNumeral(text, rest);
  return part?.value.lt(ONE)
    ? { ...whole, stated: bareNumber(numeral.value.add(part.value), "mixed"), end: part.end }
    : whole;
}

function readAmount(text: string, start: number): Amount | undefined {
  const negative = endOfMatch(MINUS, text, start) >= 0;
  const arithmetic = readArithmetic(text, start, negative);
  const amount = arithmetic ?? readSimple(text, start);
  if (!amount?.stated) return amount;
  let { stated, end } = amount;
  if (negative && !arithmetic) stated = { ...stated, value: stated.value.neg() };
  const scale = readEnglishScale(text, end) ?? readMagnitude(text, text[end] === " " ? end + 1 : end);
  if (scale && stated.magnitude === ONE) [stated, end] = [{ ...stated, magnitude: scale.value }, scale.end];
  const percentEnd = endOfMatch(PERCENT, text, end);
  if (percentEnd >= 0) [stated, end] = [{ ...stated, value: stated.value.div(HUNDRED), share: true }, percentEnd];
  return { ...amount, stated, end };
}

/** Adds the smaller parts of 1小时45分 or "5 feet 3 inches". The sum is in the last, smallest unit. */
function withSmallerParts(text: string, first: Stated, firstEnd: number, context: string): [Stated, number] {
  const { unit, value, magnitude } = first;
  if (!unit || first.per || magnitude !== ONE) return [first, firstEnd];
  const halfEnd = endOfMatch(HALF_AFTER, text, firstEnd);
  if (halfEnd >= 0) return [{ ...first, value: value.add(HALF), digits: undefined }, halfEnd];
  const next = readSimple(text, endOfMatch(COMPOUND_GAP, text, firstEnd));
  const phrase = next && readUnitPhrase(text, next.end, context);
  if (!next?.stated || phrase?.unit.kind !== unit.kind || !phrase.unit.size.lt(unit.size)) return [first, firstEnd];
  const perWhole = unit.size.div(phrase.unit.size);
  // In "2 hours, 120 minutes" the second is no remainder.
  if (!next.stated.value.lt(perWhole)) return [first, firstEnd];
  const sum = value.mul(perWhole).add(next.stated.value);
  return withSmallerParts(text, { ...first, value: sum, unit: phrase.unit, digits: undefined }, phrase.end, context);
}

function withUnit(text: string, start: number, stated: Stated, end: number, context: string): [Stated, number] {
  const unitStart = endOfMatch(SPACE_AND_BRACKET, text, end);
  const phrase = stated.share ? undefined : readUnitPhrase(text, unitStart, context);
  const unit = phrase?.unit ?? (text[start - 1] === "$" || text.startsWith("$-", start - 2) ? DOLLAR : undefined);
  if (!unit) return [{ ...stated, counted: countsThings(text, unitStart) }, end];
  const phraseEnd = phrase?.end ?? end;
  const before = matchAt(RATE_BEFORE, text, start)?.[1];
  const after = endOfMatch(RATE_AFTER, text, phraseEnd);
  const spoken = before
    ? readUnitPhrase(before, 0, context)
    : after < 0
      ? undefined
      : readUnitPhrase(text, after, context);
  return withSmallerParts(text, { ...stated, unit, per: phrase?.per ?? spoken?.unit }, phraseEnd, context);
}

/** Every value in a plain passage, with its unit. `problemText` helps to tell what 分 or 度 means. */
export function findValues(text: string, problemText: string): Found[] {
  const context = problemText + text;
  const found: Found[] = [];
  let at = 0;
  for (let match = matchAt(STARTS, text, at); match; match = matchAt(STARTS, text, at)) {
    const start = match.index;
    const indexEnd = endOfMatch(LIST_INDEX, text, start);
    const amount = indexEnd < 0 ? readAmount(text, start) : undefined;
    at = Math.max(amount?.end ?? indexEnd, start + 1);
    if (!amount || endOfMatch(NOT_A_NUMBER, text, start) >= 0 || endOfMatch(ORDINAL, text, at) >= 0) continue;
    const [stated, end] = amount.stated
      ? withUnit(text, start, amount.stated, amount.end, context)
      : [undefined, amount.end];
    at = end;
    // The 一 of 一共 and the 两 of 两地 are parts of words.
    const inWord = amount.inWords && end === start + 1 && !stated?.counted && /[\u4e00-\u9fff]/.test(text.charAt(end));
    if (!inWord) found.push({ start, end, stated, inWords: amount.inWords });
  }
  return found;
}
