import type { Span } from "../../equation/syntax.js";
import { type Exact, same } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import { endOfMatch } from "../../numbers/reading.js";
import { roundToDigits } from "../../numbers/real.js";
import { sizeOf } from "../../quantity/mention.js";
import { agrees } from "../judging/match.js";
import type { Question } from "../judging/question.js";
import type { Plain } from "./plain.js";
import type { Stated, Unanswered } from "./stated.js";
import { type Found, findValues } from "./values.js";

/** What makes one value of a statement likelier than the others to be its answer. The key is never consulted. */
const EVIDENCE = {
  rightAfterMarker: 3,
  afterEquals: 2,
  bold: 2,
  askedUnit: 2,
  otherKindOfUnit: -2,
  repeatsGiven: -4,
  inAside: -2,
  inWords: -2,
} as const;

const EQUALS_LATER =
  /(?:[^，,。；;\n.a-z\u4e00-\u9fff]|\.\d|[a-z\u4e00-\u9fff]{1,12}(?= ?[-+*/=≈)])|(?<=\d) [a-z]+(?= [a-z]+ [-+*/=])){0,60}?[=≈]/iy;
const AFTER_EQUALS = /(?<=[=≈] ?-?\$?)/y;
const AFTER_ARITHMETIC = /(?<=[\d)%] ?[=≈] ?)/y;
const DENIED = /(?<=(?:不是|而非|不等于|\bnot|n't|instead of|rather than) ?\$?)/iy;
const IN_ASIDE = /(?<=\([^()]{0,40})/y;
const LEAD_IN = /^[\s:：是为约$=*-]*(?:(?:about|approximately|[a-z] ?=) ?\$?)?$/i;
const OR = /^[^\d。\n]{0,10}?(?:或|还是|也可能|也许|\b(?:or|maybe|possibly|perhaps)\b)[^\d。\n]{0,10}$/i;
const RANGE = /^ ?(?:[~～到至]|to) ?\$?$/;
const BETWEEN = /(?<=between \$?)/iy;
const ABOUT = /^[ )]*≈ ?$/;

function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function matches(pattern: RegExp, text: string, at: number): boolean {
  return endOfMatch(pattern, text, at) >= 0;
}

/** Whether the problem prints the same number before the same word. */
function repeatsGiven(text: string, found: Found, problemText: string): boolean {
  const next = found.stated?.unit
    ? ""
    : (/^ ?(?:[a-z]+|[\u4e00-\u9fff])/i.exec(text.slice(found.end, found.end + 16))?.[0] ?? "");
  if (!next && !found.stated?.unit && !found.stated?.share) return false;
  const squeezed = (words: string): string => words.replaceAll(" ", "").toLowerCase();
  const [haystack, needle] = [squeezed(problemText), squeezed(text.slice(found.start, found.end) + next)];
  const at = haystack.indexOf(needle);
  return at >= 0 && !/[\d.]/.test(haystack.charAt(at - 1));
}

function evidenceFor(found: Found, { text, bold }: Plain, question: Question, afterMarker: boolean): number {
  const { unit, share } = found.stated ?? {};
  const ask = question.ask();
  const afterEquals = matches(AFTER_EQUALS, text, found.start);
  const countsAsked = ask.thing !== undefined && text.slice(found.end).trimStart().toLowerCase().startsWith(ask.thing);
  const fits = countsAsked || (share ? ask.share : unit !== undefined && unit.kind === ask.kind);
  const signs: Record<keyof typeof EVIDENCE, boolean> = {
    rightAfterMarker: afterMarker && LEAD_IN.test(text.slice(0, found.start)),
    afterEquals,
    bold: bold.some((span) => overlaps(span, found)),
    askedUnit: fits,
    otherKindOfUnit: !fits && unit !== undefined && (ask.kind !== undefined || ask.thing !== undefined),
    repeatsGiven: !afterEquals && repeatsGiven(text, found, question.problem.original_text),
    inAside: matches(IN_ASIDE, text, found.start),
    inWords: found.inWords,
  };
  return (Object.keys(signs) as (keyof typeof EVIDENCE)[]).reduce(
    (total, sign) => total + (signs[sign] ? EVIDENCE[sign] : 0),
    0,
  );
}

/** Whether two statements are one value, the second perhaps rounded or in another unit. */
export function sameAnswer(a: Stated, b: Stated): boolean {
  const convertible = a.unit?.kind === b.unit?.kind;
  const factor = convertible ? sizeOf(a).div(sizeOf(b)) : a.magnitude.div(b.magnitude);
  const roundsTo = ({ value, digits = 0 }: Stated, other: Exact): boolean =>
    digits >= 3 && a.unit !== b.unit && same(roundToDigits(other, Math.min(digits, 30)), value);
  const [aInB, bInA] = [a.value.mul(factor), b.value.div(factor)];
  return agrees(b, aInB, 1) || agrees(a, bInA, 1) || roundsTo(b, aInB) || roundsTo(a, bInA);
}

/** The chosen value with its restatements, or no answer if it is one of several or one end of a range. */
function withAlternatives(
  text: string,
  all: readonly Found[],
  chosen: Found,
): readonly [Stated, ...Stated[]] | Unanswered {
  const { stated } = chosen;
  if (!stated) return "invalid-equation";
  const forms: [Stated, ...Stated[]] = [stated];
  const index = all.indexOf(chosen);
  for (const [left, right] of [
    [all[index - 1], chosen],
    [chosen, all[index + 1]],
  ]) {
    const other = (left === chosen ? right : left)?.stated;
    if (!left || !right || !other) continue;
    const gap = text.slice(left.end, right.start);
    if (RANGE.test(gap) || (/^ and \$?$/.test(gap) && matches(BETWEEN, text, left.start))) return "no-answer";
    if (OR.test(gap) && !sameAnswer(stated, other)) return "no-answer";
    // "2/3 ≈ 0.67" gives the exact value too, but "12.5 ≈ 13" settles on 13.
    const isExactForm = ABOUT.test(gap) && decimalPlaces(other.value) === undefined && sameAnswer(stated, other);
    if (OR.test(gap) || isExactForm)
      forms.push({ ...other, unit: other.unit ?? stated.unit, per: other.per ?? stated.per });
  }
  return forms;
}

/** The answer that a statement gives. With `box`, it is the one in that part of the statement. Undefined if it has none. */
export function chooseAnswer(
  plain: Plain,
  question: Question,
  place: Span | "after-marker" | "anywhere",
): readonly [Stated, ...Stated[]] | Unanswered | undefined {
  const { text } = plain;
  const all = findValues(text, question.problem.original_text);
  const inBox = typeof place === "object";
  const inPlace = inBox ? all.filter((found) => overlaps(found, place)) : all;
  const within = inBox ? text.slice(0, place.end) : text;
  const results = inPlace.filter(
    ({ start, end }) => !matches(EQUALS_LATER, within, end) && !matches(DENIED, text, start),
  );
  if (results.length < 2) return results[0] && withAlternatives(text, all, results[0]);
  const scores = results.map((found) => evidenceFor(found, plain, question, place === "after-marker"));
  const best = results.filter((_, index) => scores[index] === Math.max(...scores));
  const last = best.at(-1) as Found;
  // A box that lists several values, such as A=1, B=9, does not say which is the answer.
  const isWorking = matches(AFTER_ARITHMETIC, text, last.start);
  if (inBox && !isWorking && best.some(({ stated }) => stated && last.stated && !sameAnswer(stated, last.stated)))
    return undefined;
  return withAlternatives(text, all, last);
}
