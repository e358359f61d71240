import { type Exact, isZero, parseExact, ratio, same } from "../../numbers/exact.js";
import { extractQuantities } from "../../quantity/extract.js";
import { convertBetween, sameDimension } from "../../units/convert.js";
import { type Dimension, dimensionVector, powersKey, timesPowers } from "../../units/dimension.js";
import { LETTERS, MASK, type Posed, printWritten } from "../item.js";
import { kindsHintedAt } from "./hints.js";
import { dimensionsOfKind } from "./kinds.js";
import { dimensionsCalled, readMeasure, unitsCalled } from "./names.js";
import { type Asked, readQuestion } from "./question.js";

/** An option within this share of the true value is that value, rounded. */
const ROUNDING = ratio(1, 1000);
/** Names that may each mean several units multiply up; a real question has far fewer readings. */
const MAX_READINGS = 64;

function positions<A>(options: readonly A[], fits: (option: A, index: number) => boolean): number[] {
  return options.flatMap((option, index) => (fits(option, index) ? [index] : []));
}

function vectorKey(dimension: Dimension): string {
  return Object.keys(dimension).some((base) => base.length === 3 && base !== "bit")
    ? "money"
    : dimensionVector(dimension);
}

/** The options of one of these dimensions. If there is none, those that are unknown, since one must be right. */
export function optionsOfDimension(dimensions: readonly Dimension[], choices: readonly string[]): number[] {
  if (dimensions.length === 0) return [];
  const options = choices.map(dimensionsCalled);
  // The paper's vectors ignore angles and currencies, so they are tried when our finer dimensions find nothing.
  for (const keyOf of [powersKey, vectorKey]) {
    for (const key of dimensions.map(keyOf)) {
      const found = positions(options, (readings) => readings.some((dimension) => keyOf(dimension) === key));
      if (found.length > 0) return found;
    }
  }
  return positions(options, (readings) => readings.length === 0);
}

function productDimensions(factors: readonly (readonly [string, number])[]): Dimension[] {
  return factors.reduce<Dimension[]>(
    (products, [name, exponent]) =>
      products
        .flatMap((product) => dimensionsCalled(name).map((dimension) => timesPowers(product, dimension, exponent)))
        .slice(0, MAX_READINGS),
    [{}],
  );
}

function optionsOfRank(rank: number, choices: readonly string[]): number[] {
  const measures = choices.map(readMeasure);
  const shared = measures[0]?.units.find((unit) =>
    measures.every((each) => each?.units.some((other) => sameDimension(unit, other))),
  );
  if (!shared) return [];
  const sizes = measures.map((measure) => {
    const unit = measure?.units.find((each) => sameDimension(each, shared)) ?? shared;
    return convertBetween(measure?.value as Exact, unit, shared).value;
  });
  const wanted = sizes.toSorted((a, b) => b.compare(a))[rank] as Exact;
  return positions(sizes, (size) => same(size, wanted));
}

function optionsOfValue(from: string, to: string, choices: readonly string[]): number[] {
  const given = readMeasure(from);
  const [right] = (given?.units ?? []).flatMap((source) =>
    unitsCalled(to).flatMap((target) =>
      given && sameDimension(source, target) ? [convertBetween(given.value, source, target).value] : [],
    ),
  );
  if (!right || isZero(right)) return [];
  const errors = choices.map((choice) => parseExact(choice)?.sub(right).div(right).abs());
  return positions(errors, (error) => !!error?.lt(ROUNDING) && errors.every((other) => !other?.lt(error)));
}

function fittingOptions(asked: Asked, choices: readonly string[]): number[] {
  switch (asked.task) {
    case "quantity-kind-match":
      return optionsOfDimension(dimensionsOfKind(asked.kind), choices);
    case "comparable-analysis":
      return optionsOfDimension(productDimensions([[asked.unit, 1]]), choices);
    case "dimension-arithmetic":
      return optionsOfDimension(productDimensions(asked.factors), choices);
    case "dimension-prediction": {
      const start = asked.sentence.indexOf(MASK);
      return optionsOfDimension(kindsHintedAt(asked.sentence, start, start + MASK.length), choices);
    }
    case "magnitude-comparison":
      return optionsOfRank(asked.rank, choices);
    case "unit-conversion":
      return optionsOfValue(asked.from, asked.to, choices);
  }
}

/** Answers from the item's text and the knowledge base alone: a letter, a JSON list of quantities, or "" to abstain. */
export function solveItem({ question, choices, text }: Posed): string {
  if (!choices) return text === undefined ? "" : printWritten(extractQuantities(text));
  const asked = readQuestion(question);
  const [only, ...others] = asked ? fittingOptions(asked, choices) : [];
  return only === undefined || others.length > 0 ? "" : LETTERS.charAt(only);
}
