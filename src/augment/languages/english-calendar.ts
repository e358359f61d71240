import { type Expression, type Literal, literalsIn } from "../../equation/syntax.js";
import { same } from "../../numbers/exact.js";
import type { Mention } from "../../quantity/mention.js";
import { speaksOf } from "../../quantity/senses.js";
import type { Reason } from "../reasons.js";

/** With these, a week is not seven of the days that are counted. */
const WORKING_DAYS =
  /\bwork|\bjob\b|\bshifts?\b|\bschool|\bclass|week(?:day|end)|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day|days? (?:a|per|each|every|of the|in a|in the) week|other day|\bopen\b|\bday (?:\d|one|two)|(?:first|second|third|last|next) day/i;
const DAYS_OR_WEEKS = /\b(?:day|week|night)s?\b|daily|weekly/i;
const MONTHS_OR_YEARS =
  /\b(?:month|year)s?\b|monthly|yearly|annual|january|february|march|april|june|july|august|september|october|november|december/i;
const AGES = /\bold(?:er|est)?\b|\byoung|\bages?\b|\bborn\b|birthday|\binterest\b|\bschool\b|\bsemester/i;
const STEPS_BY_ONE = /\bbefore\b.*\b(?:start|begin)/;
/** The equation may have these for a reason that the text gives in other words. */
const SPOKEN: Readonly<Record<number, RegExp>> = {
  1: /./,
  2: /twice|half|doubl|pair|both|couple/i,
  3: /thrice|tripl|third/i,
  4: /quarter|fourth/i,
  7: /week/i,
  12: /dozen|year/i,
};

/** A number with neither a unit nor a noun, which may be borrowing a unit. */
export function isBare({ role, unit, pure, value }: Mention): boolean {
  return role === "given" && !unit && !pure && !!value?.gte(1);
}

export function isCalendar({ unit }: Mention): boolean {
  return unit !== undefined && ["DAY", "WK", "MO", "YR"].includes(unit.id);
}

/**
 * Days turn into weeks and months into years, never one pair into the other: a solver may take a month for 30 days or
 * for 4 weeks. The type check counts these as plain numbers, so a given's literal must be the only one that it can be.
 */
export function judgeCalendar(
  text: string,
  mentions: readonly Mention[],
  mention: Mention,
  equation: Expression,
): Reason | readonly Literal[] {
  const { unit, value, role } = mention;
  const isDays = unit?.kind === "time";
  if (speaksOf(isDays ? WORKING_DAYS : AGES, text) || speaksOf(isDays ? MONTHS_OR_YEARS : DAYS_OR_WEEKS, text))
    return isDays ? "days" : "no-exact-factor";
  if (mentions.some(isBare)) return "half-stated-unit";
  const ask = mentions.find((other) => other.role === "asked");
  if (!ask || !(ask.unit || ask.pure || (ask.impliedKind && ask.impliedKind !== "time"))) return "implied-answer-unit";
  // Money comes in a lump each week or month, so the day on which a sum is reached is not pro rata.
  if (role === "asked" && mentions.some((other) => other.role === "given" && other.unit?.kind === "dollars"))
    return "number-matters";
  // "In which year" is a count plus one, which no factor carries into months.
  if (role !== "given" || !value)
    return STEPS_BY_ONE.test(text) || literalsIn(equation).some((each) => each.value.equals(1)) ? "number-matters" : [];
  const literals = literalsIn(equation)
    .flatMap((literal) => (literal.asDivision ? literalsIn(literal.asDivision) : [literal]))
    .filter((literal) => same(literal.value, value));
  const hasTwin =
    mentions.some((other) => other !== mention && other.value && same(other.value, value)) ||
    SPOKEN[value.valueOf()]?.test(text);
  return literals.length === 0 ? "not-in-equation" : hasTwin ? "unclear-literal" : literals;
}
