import type { Span } from "../equation/syntax.js";
import { type Amount, readAmount } from "../numbers/amount.js";
import { decimal, type Exact, HALF, integer, ONE } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { endOfMatch, matchAt, narrow, toCodePoints } from "../numbers/reading.js";
import { sameDimension } from "../units/convert.js";
import { meaningsOf } from "../units/names.js";
import { unitById } from "../units/table.js";
import type { Unit } from "../units/unit.js";
import { countsThings } from "./counting.js";
import { onlyLooksLikeQuantity, startsInsideName } from "./look-alikes.js";
import { meaningIn, nameAfter } from "./unit-after.js";

/** A measurement in a text. Spans are in UTF-16 units. */
export interface Found extends Span {
  readonly value: Span;
  readonly unitSpan: Span;
  readonly unit: Unit;
  /** In `unit`: one number, the two ends of a range, or the sides of 3×4 m. */
  readonly amounts: readonly Exact[];
}

/** A measurement as `qmwp extract` writes it. Spans count code points, end exclusive. */
export interface Quantity {
  readonly quantity: string;
  readonly quantity_span: readonly [number, number];
  readonly value: string;
  readonly value_span: readonly [number, number];
  readonly unit: string;
  readonly unit_span: readonly [number, number];
  readonly unit_id: string;
  readonly amounts: readonly string[];
}

const WIDE = /[０-９Ａ-Ｚａ-ｚ％／＋－＄]|(?<=[\d０-９])．(?=[\d０-９])/g;
const STARTS =
  /\d+|[¼-¾⅐-⅞零一二两三四五六七八九十半]|[百千]分之|\(\(?\d|(?<!\w)\.\d|\b(?:zero|one|tw[eo]|th[ri]|fo[ur]|fi[vf]|six|seven|eight|nine|ten|eleven|half|a (?=hundred|thousand|[mb]illion))/gi;
const SIGN = /(?<=(\+\/-|±|零下|负|\bminus |(?<![\w)%°℃\]米克升元] ?|[年月日])[-−+]|(?<=[A-Za-z]{2} )[-−+]))/y;
const CURRENCY_BEFORE = /(?<=((?:\b(?:US|HK|NT|AU|CA|NZ|[ACS]))?\$|[¥￥€£₩₹₽฿]|\b[A-Z]{3}|\bRs) ?)/y;
const MONEY_SCALE = /(?:bn|tn|[mkMKB])\b/y;
const MONEY_ZEROS: Readonly<Record<string, number>> = { k: 3, m: 6, b: 9, t: 12 };
const JOINER =
  / ?(?:[～~〜–—×x*]|--?|——|[至到]) ?| to | by |(?<=between [\d.,]+) and |(?=(?<=一)[两二]|(?<=[两二])三|(?<=三)四|(?<=四)五|(?<=五)六|(?<=六)七|(?<=七)八|(?<=八)九)/y;
const SECOND_SIGN = /[-−+]|零下|/y;
const PART_GAP = /[零又]|,? (?:and )?|/y;
const HALF_AFTER = /半(?![径圆天年导])/y;
const BARE_TENTHS = /(?<=[米元块斤尺])(?:\d\d?|[一二三四五六七八九])(?![\d.十百千万%])/y;
const MAX_SIDES = 3;

function spanOf(start: number, end: number): Span {
  return { start, end };
}

/** The numbers that share one unit: 5～10, 3到5万, or 3×4×5. */
function readNumbers(text: string, first: Amount, isNegative: boolean): { last: Amount; amounts: Exact[] } {
  const signed = ({ value, magnitude }: Amount, negative: boolean): Exact =>
    value.mul(magnitude).mul(negative ? -1 : 1);
  let last = first;
  const amounts = [signed(first, isNegative)];
  while (amounts.length < MAX_SIDES) {
    const signStart = endOfMatch(JOINER, text, last.end);
    const start = signStart < 0 ? -1 : endOfMatch(SECOND_SIGN, text, signStart);
    const next = start < 0 ? undefined : readAmount(text, start);
    // The 两 of 一两茶叶 is the unit.
    if (!next || (text[start] === "两" && !nameAfter(text, next.end) && !countsThings(text, next.end))) break;
    const sharesMagnitude = last.magnitude === ONE && last.value.lt(next.value);
    if (sharesMagnitude) amounts.push((amounts.pop() as Exact).mul(next.magnitude));
    amounts.push(signed(next, start > signStart && text[signStart] !== "+"));
    last = next;
  }
  return { last, amounts };
}

/** Takes in the rest of 27小时2分, 三米半 or 1米8. */
function withSmallerParts(text: string, found: Found): Found {
  const [amount] = found.amounts;
  const { unit, start, end } = found;
  if (!amount || found.amounts.length > 1) return found;
  const plus = (more: Exact): Exact[] => [amount.s < 0n ? amount.sub(more) : amount.add(more)];
  const halfEnd = endOfMatch(HALF_AFTER, text, end);
  if (halfEnd >= 0) return { ...found, end: halfEnd, amounts: plus(HALF) };
  const next = readAmount(text, endOfMatch(PART_GAP, text, end));
  const name = next && nameAfter(text, next.end);
  const part = name?.meanings.find(
    (meaning) => sameDimension(meaning.unit, unit) && meaning.unit.size.lt(unit.size),
  )?.unit;
  if (next && name && part && next.value.mul(part.size).lt(unit.size) && unit.scale === "ratio") {
    const sum = plus(next.value.mul(part.size).div(unit.size)).map((each) => each.mul(unit.size).div(part.size));
    const spans = {
      value: spanOf(found.value.start, next.end),
      unitSpan: spanOf(name.end - name.text.length, name.end),
    };
    return withSmallerParts(text, { start, end: name.end, ...spans, unit: part, amounts: sum });
  }
  const isBare = next && !name && endOfMatch(BARE_TENTHS, text, end) === next.end && !countsThings(text, next.end);
  return isBare
    ? { ...found, end: next.end, amounts: plus(decimal(`0.${text[end] === "0" ? "0" : ""}${next.value.n}`)) }
    : found;
}

function readMoney(text: string, start: number, first: Amount): Found | undefined {
  const [all, symbol = ""] = matchAt(CURRENCY_BEFORE, text, start) ?? [];
  const unit =
    all === undefined
      ? undefined
      : meaningsOf(symbol).find((each) => !each.doubtful && each.unit.quantityKinds[0] === "Currency")?.unit;
  if (!unit) return undefined;
  const { last, amounts } = readNumbers(text, first, false);
  const scale = matchAt(MONEY_SCALE, text, last.end)?.[0] ?? "";
  const times = integer(10).pow(MONEY_ZEROS[scale.charAt(0).toLowerCase()] ?? 0);
  const [unitStart, end] = [text.lastIndexOf(symbol, start), last.end + scale.length];
  const spans = { value: spanOf(start, end), unitSpan: spanOf(unitStart, unitStart + symbol.length) };
  return { start: unitStart, end, ...spans, unit, amounts: amounts.map((each) => each.mul(times)) };
}

function readPercentInWords(text: string, start: number): Found | undefined {
  const amount = text[start + 2] === "之" ? readAmount(text, start) : undefined;
  const unit = unitById(text[start] === "百" ? "PERCENT" : "PPTH");
  const spans = amount && { value: spanOf(start + 3, amount.end), unitSpan: spanOf(start, start + 3) };
  return spans && { start, end: amount.end, ...spans, unit, amounts: [amount.value.div(unit.size)] };
}

/** The measurement whose number starts at a position, or else where to look on from. */
function readQuantity(text: string, at: number, previousEnd: number): Found | number {
  if (text[at] === "百" || text[at] === "千") return readPercentInWords(text, at) ?? at;
  const first = readAmount(text, at);
  if (!first) return at;
  const followsQuantity =
    previousEnd > 0 && at - previousEnd <= 3 && /^ ?[-–~×x*/] ?$/.test(text.slice(previousEnd, at));
  if (!followsQuantity && startsInsideName(text, at)) return first.end;
  const money = readMoney(text, at, first);
  if (money && money.start >= previousEnd) return money;
  const sign =
    followsQuantity && !text.slice(previousEnd, at).endsWith("~-") ? "" : (matchAt(SIGN, text, at)?.[1] ?? "");
  const { last, amounts } = readNumbers(text, first, /^(?:[-−负]|零下|minus )$/.test(sign));
  const name = nameAfter(text, last.end);
  const unit = name && !onlyLooksLikeQuantity(text, at, last, name) ? meaningIn(text, at, name) : undefined;
  if (!name || !unit || unit.counts) return last.end;
  const start = at - sign.length;
  const spans = { value: spanOf(start, last.end), unitSpan: spanOf(name.end - name.text.length, name.end) };
  return withSmallerParts(text, { start, end: name.end, ...spans, unit, amounts });
}

export function findQuantities(original: string): Found[] {
  const text = original.replace(WIDE, narrow);
  const all: Found[] = [];
  for (let match = matchAt(STARTS, text, 0); match; ) {
    const found = readQuantity(text, match.index, all.at(-1)?.end ?? 0);
    if (typeof found === "object") all.push(found);
    const next = typeof found === "object" ? found.end : found;
    match = matchAt(STARTS, text, Math.max(next, match.index + (match[0].startsWith("(") ? 1 : match[0].length)));
  }
  return all;
}

/** The measurements and percentages of a Chinese or English text. Counts, dates and model numbers are left out. */
export function extractQuantities(text: string): Quantity[] {
  let [units, points] = [0, 0];
  return findQuantities(text).map((found) => {
    // Counted on from the last quantity, so that a long text takes linear time.
    [units, points] = [found.start, points + toCodePoints(text.slice(units, found.start), found.start - units)];
    const quantity = text.slice(found.start, found.end);
    const offsets = ({ start, end }: Span): [number, number] => [
      points + toCodePoints(quantity, start - units),
      points + toCodePoints(quantity, end - units),
    ];
    return {
      quantity,
      quantity_span: offsets(found),
      value: text.slice(found.value.start, found.value.end),
      value_span: offsets(found.value),
      unit: text.slice(found.unitSpan.start, found.unitSpan.end),
      unit_span: offsets(found.unitSpan),
      unit_id: found.unit.id,
      amounts: found.amounts.map(printExact),
    };
  });
}
