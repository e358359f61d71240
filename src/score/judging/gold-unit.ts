import { align } from "../../augment/analysis/align.js";
import { analyse } from "../../augment/analysis/analyse.js";
import { typeFigures } from "../../augment/analysis/figures.js";
import { sameScale, typeOfMention } from "../../augment/analysis/unit-type.js";
import { attempt } from "../../equation/calculate.js";
import { parseEquation } from "../../equation/parse.js";
import { EquationError } from "../../equation/syntax.js";
import { ONE, same } from "../../numbers/exact.js";
import { findMentions, isChinese } from "../../quantity/find.js";
import type { Measure } from "../../quantity/mention.js";
import { powerOf, problemUnits } from "../../units/table.js";
import type { Kind } from "../../units/unit.js";
import { toPlain } from "../reading/plain.js";
import { findValues } from "../reading/values.js";
import type { Question } from "./question.js";

/** The unit that the gold answer counts in. Where it is only a guess, the bare digits are accepted too. */
export interface GoldUnit extends Measure {
  readonly certain: boolean;
}

const CONVERSION = /(?<![\d.])(?:10+|60|3600|12|16|24|7|0\.0*1)(?![\d.%])/;

function distinct(measures: readonly Measure[]): Measure[] {
  return measures.filter(
    (a, index) =>
      measures.findIndex((b) => a.unit === b.unit && a.per === b.per && same(a.magnitude, b.magnitude)) === index,
  );
}

/** The unit that the equation's result has when its givens keep theirs. */
function unitByEquation({ problem }: Question): Measure | undefined {
  const text = problem.original_text;
  const mentions = findMentions(text);
  const result = attempt(() => align(parseEquation(problem.equation), typeFigures(text, mentions))?.result);
  if (!result || result instanceof EquationError || result.dimension === 0) return undefined;
  const candidates = [...mentions, ...problemUnits().map((unit) => ({ unit, per: undefined, magnitude: ONE }))];
  return candidates.find((measure) => {
    const { dimension, scale } = typeOfMention(measure);
    return dimension === result.dimension && sameScale(scale, result.scale);
  });
}

/** GSM8K's worked solution ends by stating the answer with its unit. */
function unitBySolution({ problem, gold }: Question): Measure | undefined {
  const lastStep = typeof problem.answer === "string" ? problem.answer.split("\n").at(-2) : undefined;
  const values = lastStep ? findValues(toPlain(lastStep.slice(-400)).text, problem.original_text) : [];
  return values.findLast(({ stated }) => stated?.unit && stated.magnitude === ONE && same(stated.value, gold))?.stated;
}

/** The one unit of this kind that the givens use, or the square or cube of their one length. */
function unitByGivens({ problem }: Question, kind: Kind | undefined): Measure | undefined {
  const text = problem.original_text;
  const givens: Measure[] = isChinese(text)
    ? findMentions(text)
    : findValues(text, "").flatMap(({ stated }) => stated ?? []);
  const ofKind = (wanted: Kind | undefined): Measure[] =>
    distinct(
      givens
        .filter(({ unit, magnitude }) => unit?.kind === wanted && (unit || magnitude !== ONE))
        .map((given) => ({ ...given, per: undefined })),
    );
  const [direct, lengths] = [ofKind(kind), ofKind("length")];
  if (direct.length > 0) return direct.length === 1 ? direct[0] : undefined;
  const length = lengths.length === 1 && (kind === "area" || kind === "volume") ? lengths[0]?.unit : undefined;
  const unit = length && powerOf(length, kind === "area" ? 2 : 3);
  return unit && { unit, per: undefined, magnitude: ONE };
}

/** The gold's unit, for an answer that states a unit of this kind, or only 万. Undefined if there is no telling. */
export function goldUnitOf(question: Question, kind: Kind | undefined): GoldUnit | undefined {
  const { problem } = question;
  const ask = question.ask();
  if (ask.unit || ask.magnitude !== ONE) {
    // A key that contradicts its own question's unit can only be compared by its digits.
    const analysis = isChinese(problem.original_text) ? analyse(problem) : undefined;
    return { ...ask, certain: !(analysis && "reason" in analysis && analysis.reason === "wrong-unit") };
  }
  if (ask.thing || ask.share) return undefined;
  const proven = unitBySolution(question) ?? unitByEquation(question);
  if (proven) return { ...proven, certain: proven.unit?.kind === kind };
  const implied = unitByGivens(question, kind);
  // An equation that may convert, or none at all, leaves open whether the answer keeps the givens' unit.
  const ownNumbers = problem.equation.replace(/\d+(?:\.\d+)?/g, (number) =>
    problem.original_text.includes(number) ? "" : number,
  );
  return implied && { ...implied, certain: problem.equation !== "" && !CONVERSION.test(ownNumbers) };
}
