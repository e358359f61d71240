import { evaluate } from "../../equation/evaluate.js";
import type { Expression } from "../../equation/syntax.js";
import { type Exact, ONE, same } from "../../numbers/exact.js";
import { endOfMatch, matchAt } from "../../numbers/reading.js";
import { LIQUID, type UnitWord, unitWordsIn } from "../../quantity/english/unit-words.js";
import type { Mention } from "../../quantity/mention.js";
import { speaksOf } from "../../quantity/senses.js";
import { sharesUnit } from "../analysis/figures.js";
import { basesOfUnit, isDays, typeOfUnit } from "../analysis/unit-type.js";
import { isBare, isCalendar, judgeCalendar } from "./english-calendar.js";
import { nameIn, respell, restate } from "./english-spelling.js";
import { isTidy, targetsFor } from "./english-targets.js";
import type { ProblemLanguage } from "./language.js";

const ABOUT_NUMBERS =
  /\bdigits?\b|\b(?:whole|even|odd|prime) numbers?\b|\bintegers?\b(?<!nearest integer)|\bdivisible\b|\bformula\b|\b(?:multiply|divide) (?:it|that|this|the \w+) by\b/i;
const ABOUT_ANSWER =
  /\bround(?:ed|ing)?\b(?! ?-?trip)|\bnearest\b|\b(?:full|whole|complete) (?:hour|minute|dollar|mile|pound|gallon)s/i;
const NAMED_AMOUNT = / (?:bills?|notes?|coins?|stamps?|gift cards?|dash|race|sprint|relay|freestyle|marathon)\b/y;
const PART_GAP = /^,? (?:and )?$/;
const METRIC = /metric|kilo|\bk[gm]\b|met(?:er|re)s\b|lit(?:er|re)s\b/;
const EXTREME = /\b(?:at least|at most|minimum|maximum|least|fewest|greatest)\b/;
const BEFORE_VERB =
  /^how (?:\w+ ){1,4}?(?=(?:does|did|do|will|would|is|was|are|were|can|could|should|must|has|have|had) )/i;
const PLAIN_QUESTION = /^(?:what|find|calculate|determine)\b[^,?.]*?(?= ?[?.]? *$)/i;

/** The unit's count itself is spoken of: "the number of miles", "2 of those minutes". */
const COUNTED_BEFORE = /(?<=\b(?:number of|there (?:are|were)|those|these) )/y;

function straysIn(text: string, mentions: readonly Mention[]): UnitWord[] {
  return unitWordsIn(text).filter(
    (word) => !mentions.some(({ start, end }) => start <= word.start && word.start < end),
  );
}

function countedIn(text: string, mentions: readonly Mention[]): UnitWord[] {
  return straysIn(text, mentions).filter(({ start }) => endOfMatch(COUNTED_BEFORE, text, start) >= 0);
}

function areParts(text: string, first: Mention | undefined, next: Mention | undefined): boolean {
  const isSmaller =
    first?.unit && next?.unit && first.unit.kind === next.unit.kind && next.unit.size.lt(first.unit.size);
  return !!isSmaller && next.role !== "per" && PART_GAP.test(text.slice(first.end, next.start));
}

/** Composed steps cannot tell a given 4 from an earlier step's result of 4. */
function isAlsoResult(node: Expression, value: Exact): boolean {
  const inner = node.kind === "literal" ? node.asDivision : node;
  if (inner?.kind !== "operation") return false;
  return [inner.left, inner.right].some((part) => {
    const isStep = part.kind === "operation" || (part.kind === "literal" && part.asDivision && part.value.gte(1));
    return (isStep && same(evaluate(part), value)) || isAlsoResult(part, value);
  });
}

export const ENGLISH: ProblemLanguage = {
  hazards(text, mentions) {
    if (ABOUT_NUMBERS.test(text)) return { all: "number-matters" };
    const stray = countedIn(text, mentions).reduce((bases, { unit }) => bases | basesOfUnit(unit), 0);
    return ABOUT_ANSWER.test(text) ? { stray, answer: "number-matters" } : { stray };
  },
  lock: (text, mentions, index) =>
    areParts(text, mentions[index - 1], mentions[index]) || areParts(text, mentions[index], mentions[index + 1])
      ? "compound"
      : undefined,
  localHazard(text, mentions, index, equation) {
    const mention = mentions[index] as Mention;
    const { unit, role, value, end } = mention;
    if (!unit || !typeOfUnit(unit)) return unit && isDays(unit) ? "days" : "no-exact-factor";
    // A ton is 2,000 pounds only where nothing is metric.
    if (unit.id === "TON_SHORT" && speaksOf(METRIC, text)) return "no-exact-factor";
    // Gold has its own ounce, and an ounce of a drink that is weighed may be either kind.
    if (unit.id === "OZ" && (speaksOf(LIQUID, text) || speaksOf(/\bgold\b|\bsilver\b|\bvolume\b|\bsauce\b/, text)))
      return "no-exact-factor";
    // "How many more cups of flour than cups of salt" names the unit twice, and "how many minutes over 200" lends it.
    if (role !== "given")
      return mentions.some((other) => other.start > end && isBare(other)) ||
        straysIn(text, mentions).some((word) => word.start > end && word.unit === unit)
        ? "half-stated-unit"
        : undefined;
    if (sharesUnit(text, mentions[index - 1], mention)) return "shared-unit";
    // Beside "a gallon jar", "10-gallon jars" may be ten of those.
    const noun = matchAt(/ [a-z]{3}/y, text, end)?.[0];
    const namesThing =
      noun &&
      text[mention.numberEnd] === "-" &&
      mentions.some(
        (other) =>
          other !== mention && other.unit === unit && other.value?.equals(1) && text.startsWith(noun, other.end),
      );
    if (namesThing || endOfMatch(NAMED_AMOUNT, text, end) >= 0) return "denomination";
    return value && isAlsoResult(equation, value) ? "unclear-literal" : undefined;
  },
  judgeUntracked(text, mentions, index, equation) {
    const mention = mentions[index] as Mention;
    if (!isCalendar(mention)) return undefined;
    if (sharesUnit(text, mentions[index - 1], mention)) return "shared-unit";
    const isCounted = countedIn(text, mentions).some(({ unit }) => unit === mention.unit);
    return isCounted ? "half-stated-unit" : judgeCalendar(text, mentions, mention, equation);
  },
  // English often leaves a rate unsaid ("3 pounds at $2 each"), so only a result of the dimension asked will do.
  trusts: ({ proven, askKnown, resultBases }) => proven && (askKnown || (resultBases & (resultBases - 1)) === 0),
  // "How much does he pay?" is answered in dollars while the largest sum that it needs, and the answer, are dollars.
  keepsAnswerUnit(mention, mentions, alignment, answer) {
    const sums = mentions.filter(({ role, unit }) => role === "given" && unit?.kind === "dollars");
    const needed = sums.filter((sum) => alignment.literalsOf(sum)?.length !== 0);
    const largest = needed.find((each) => needed.every((other) => !other.value?.gt(each.value ?? 0)));
    const asksMoney = mentions.some(({ impliedKind }) => impliedKind === "dollars");
    return (
      asksMoney &&
      answer.gte(1) &&
      sums.includes(mention) &&
      sums.every(({ unit }) => unit?.id === "CCY_USD") &&
      mention !== largest
    );
  },
  seeksPureNumber: () => false,
  seeksExtreme: (text) => EXTREME.test(text),
  targets: targetsFor,
  isTidy,
  restate,
  respell,
  stateUnit(text, { start }, { unit, magnitude }) {
    const question = text.slice(start);
    const lead = matchAt(BEFORE_VERB, question, 0)?.[0].trimEnd();
    const head = lead ?? (/ (?:if|when|after|given) /.test(question) ? undefined : PLAIN_QUESTION.exec(question)?.[0]);
    if (!unit || magnitude !== ONE || head === undefined || unit.kind === "speed") return undefined;
    const at = start + head.length;
    return { start: at, end: at, to: `, in ${nameIn(text, unit, true)}${lead ? "," : ""}` };
  },
  noAnswer: "The units have different dimensions, so the problem cannot be solved.",
};
