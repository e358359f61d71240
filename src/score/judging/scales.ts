import { type Exact, HUNDRED, integer, ONE } from "../../numbers/exact.js";
import { isChinese } from "../../quantity/find.js";
import type { Measure } from "../../quantity/mention.js";
import { partsOfSpeed } from "../../units/table.js";
import type { Kind, Unit } from "../../units/unit.js";
import type { Stated } from "../reading/stated.js";
import { goldUnitOf } from "./gold-unit.js";
import type { Question } from "./question.js";

/** Kinds whose mix-up is a real mistake. 度 and the like are too loosely written to hold against a model. */
const STRICT_KINDS: ReadonlySet<Kind> = new Set([
  "length",
  "area",
  "volume",
  "mass",
  "time",
  "money",
  "dollars",
  "calendar",
]);
/** English uses one word for both of each pair. */
const NAMESAKES: readonly (readonly string[])[] = [
  ["TON_SHORT", "TONNE"],
  ["OZ", "OZ_VOL_US"],
];
const CENTS = /\bcents?\b/;
const AS_IS: readonly Exact[] = [ONE];
const TIMES_HUNDRED = /\*\(?100(?![\d.%])|(?<![\d./])100\*/;

function split({ unit, per }: Measure): readonly [Unit | undefined, Unit | undefined] {
  return (unit?.kind === "speed" && partsOfSpeed(unit)) || [unit, per];
}

/** What a number in `from` is multiplied by to be in `to`. Undefined if they measure different things. */
function factorBetween(from: Measure, to: Measure): Exact | undefined {
  const [[fromUnit, fromPer], [toUnit, toPer]] = [split(from), split(to)];
  const magnitudes = from.magnitude.div(to.magnitude);
  if (!fromUnit || !toUnit || NAMESAKES.some((ids) => ids.includes(fromUnit.id) && ids.includes(toUnit.id)))
    return magnitudes;
  if (fromUnit.kind !== toUnit.kind)
    return STRICT_KINDS.has(fromUnit.kind) && STRICT_KINDS.has(toUnit.kind) ? undefined : magnitudes;
  const factor = magnitudes.mul(fromUnit.size).div(toUnit.size);
  // A denominator that only one side states is taken to be understood by the other.
  return fromPer && toPer && fromPer.kind === toPer.kind ? factor.mul(toPer.size).div(fromPer.size) : factor;
}

/** Some keys count in percent or in 折: GSM8K answers "what percentage" with 25. */
function shareScales(question: Question): readonly Exact[] {
  const { ans, equation, original_text: text } = question.problem;
  const solution = question.problem.answer;
  if (typeof solution === "string" && solution.includes(` ${ans}%`)) return [HUNDRED];
  if (ans.includes("%") || !question.ask().share) return AS_IS;
  if (/(?:几|多少)[折成]/.test(text)) return question.gold.gte(1) ? [integer(10)] : AS_IS;
  const inPercent = TIMES_HUNDRED.test(equation) || (isChinese(text) ? /多少[%％]/.test(text) : /percent/i.test(text));
  return inPercent && question.gold.abs().gte(1) ? [ONE, HUNDRED] : AS_IS;
}

/** Where a variant put some sums in cents and asks only "how much", a bare number may count either cents or dollars. */
function bareScales(question: Question): readonly Exact[] {
  const isOpen =
    question.variant?.edits.some(({ factor, to }) => factor === "100" && CENTS.test(to)) &&
    !question.ask().unit &&
    goldUnitOf(question, "dollars")?.unit?.id === "CCY_USD";
  return isOpen ? [ONE, HUNDRED.inverse()] : AS_IS;
}

/** The factors that may take a stated number into the gold's unit. None if its unit is of the wrong kind. */
export function scalesToGold(stated: Stated, question: Question): readonly Exact[] {
  if (stated.share) return shareScales(question);
  const { unit, magnitude, counted } = stated;
  if (!unit && magnitude === ONE)
    return counted && question.ask().thing ? [question.ask().magnitude.inverse()] : bareScales(question);
  const gold = goldUnitOf(question, unit?.kind);
  if (!gold) return [magnitude];
  const factor = factorBetween(stated, gold);
  if (gold.certain) return factor ? [factor] : [];
  return factor ? [factor, magnitude] : [magnitude];
}
