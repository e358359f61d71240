import { readAmount } from "../../numbers/amount.js";
import { endOfMatch, matchAt, narrow, toCodePoints } from "../../numbers/reading.js";
import { countsThings } from "../../quantity/counting.js";
import { extractQuantities, type Quantity } from "../../quantity/extract.js";
import { onlyLooksLikeQuantity, startsInsideName } from "../../quantity/look-alikes.js";
import { nameAfter } from "../../quantity/unit-after.js";
import { keywordEvidence, surroundings } from "../../units/link.js";
import { meaningsOf } from "../../units/names.js";
import { around, overlap, type PointSpan } from "./sentences.js";

export const DOUBTS = {
  "maybe-name": "it may be part of a name, like 5G or 3M",
  "maybe-phrase": "it may be a turn of phrase, like 有一天",
  "maybe-date": "it may be a date",
  "rare-unit": "the unit is rare, and nothing nearby speaks of it",
  "ambiguous-unit": "the spelling has other meanings, and nothing nearby tells them apart",
  "cut-short": "the number or the unit seems to go on",
  "maybe-missed": "the extractor passed over it, but it may be a quantity",
  "not-numeric": "the language model expects no number here",
  "no-answer": "the language model could not be asked",
} as const;
export type Doubt = keyof typeof DOUBTS;

/** A place in a sentence that is, or may be, a quantity. */
export interface Mention {
  readonly text: string;
  readonly span: PointSpan;
  /** Absent where the extractor read none. */
  readonly quantity?: Quantity | undefined;
  readonly doubt?: Doubt | undefined;
}

/** Units less common than this are more often a misreading than meant. */
const RARE = 0.1;
const CAPITAL_AFTER_DIGITS = /^\d+[A-Z]$/;
const AFTER_NAME = /(?:[a-z][A-Z]\w*|\w [A-Z]\w+|\p{sc=Han}[A-Za-z]{2,}) $/u;
/** A phone's keywords speak for gigabytes just where its network is meant. */
const NETWORK = /^[2-6]G$/;
const STOCK_PHRASE = /^(?:[一半](?:[天年日周夜里尺丝]|世纪)|one[ -](?:day|year|week|night|foot))$/i;
const SHORT_YEAR = /^\d{3,4} ?年$/;
const UNIT_GOES_ON = /^(?:[/·^] ?[\p{L}\d]|[⁰¹²³⁴-⁹⁻]| per [a-z])/u;
const NUMBER_STARTS_EARLIER = /\d[,，.:/×x*~～±^-]$/;

function doubtAbout(text: string, { quantity, quantity_span, unit: spelling, unit_id }: Quantity): Doubt | undefined {
  const [before, after] = around(text, quantity_span);
  if (UNIT_GOES_ON.test(after) || NUMBER_STARTS_EARLIER.test(before.slice(-2))) return "cut-short";
  if (NETWORK.test(quantity)) return "maybe-name";
  if (STOCK_PHRASE.test(quantity)) return "maybe-phrase";
  if (SHORT_YEAR.test(quantity) && !/^[前来之的历]/.test(after)) return "maybe-date";
  if (/^\d+[A-Za-z]$/.test(quantity) && AFTER_NAME.test(before.slice(-30))) return "maybe-name";
  const meanings = meaningsOf(spelling);
  const meaning = meanings.find(({ unit }) => unit.id === unit_id);
  if (!meaning) return undefined;
  if (keywordEvidence(meaning.unit, surroundings(text, before.length, text.length - after.length)) > 0)
    return undefined;
  if (CAPITAL_AFTER_DIGITS.test(narrow(quantity))) return "maybe-name";
  if (meaning.unit.commonness < RARE && spelling.length <= 2) return "rare-unit";
  const hasRival = meanings.some((other) => other !== meaning && other.unit.commonness >= RARE);
  return meaning.doubtful && hasRival ? "ambiguous-unit" : undefined;
}

const DIGITS = /\d+(?:[.,]\d+)*/g;
/** Letters that look like a symbol, and not like the next word or an ordinal's ending. */
const UNKNOWN_SYMBOL =
  /(?!(?:st|nd|rd|th|s|[ap]m|[xX×D])\b)[A-Za-zμΩ°′″]{1,8}(?![\w-])| [a-zμ]+[A-Z]\w*| in(?= (?:wide|long|tall|high|deep|thick))/y;
const SMALL_WORD = / (?:a|as|at|in|are|us) /y;
const CLOCK = / ?(?:[ap]\.?m\b|点)/iy;

/** Where the unit ends, if the number at a position has one that the extractor did not take. */
function endOfUnread(text: string, at: number): number | undefined {
  const amount = startsInsideName(text, at) ? undefined : readAmount(text, at);
  if (!amount || endOfMatch(CLOCK, text, amount.end) >= 0) return undefined;
  const name = nameAfter(text, amount.end);
  if (!name) return matchAt(UNKNOWN_SYMBOL, text, amount.end) ? UNKNOWN_SYMBOL.lastIndex : undefined;
  const isCount =
    name.meanings.every(({ unit }) => unit.counts) || (name.text !== "度" && countsThings(text, amount.end));
  const isWord = endOfMatch(SMALL_WORD, text, amount.end) >= 0;
  return isCount || isWord || onlyLooksLikeQuantity(text, at, amount, name) ? undefined : name.end;
}

function passedOver(original: string, found: readonly Mention[]): Mention[] {
  const text = narrow(original);
  const missed: Mention[] = [];
  for (const { index } of text.matchAll(DIGITS)) {
    const start = toCodePoints(text, index);
    const isTaken = (span: PointSpan): boolean => [...found, ...missed].some((other) => overlap(other.span, span));
    const end = isTaken([start, start + 1]) ? undefined : endOfUnread(text, index);
    if (end === undefined) continue;
    const span = [start, toCodePoints(text, end)] as const;
    if (!isTaken(span)) missed.push({ text: original.slice(index, end), span, doubt: "maybe-missed" });
  }
  return missed;
}

export function mentionOf(quantity: Quantity, doubt?: Doubt): Mention {
  return { text: quantity.quantity, span: quantity.quantity_span, quantity, doubt };
}

/** A sentence's quantities and what may be more of them, in order, each with the rules' doubt about it. */
export function findDoubts(text: string, quan: readonly Quantity[] = extractQuantities(text)): Mention[] {
  const found = quan.map((quantity) => mentionOf(quantity, doubtAbout(text, quantity)));
  return [...found, ...passedOver(text, found)].sort((a, b) => a.span[0] - b.span[0]);
}
