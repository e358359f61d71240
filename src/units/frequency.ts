import type { Unit } from "./unit.js";

/** The paper's weights for its human score and its corpus count. We have no third signal to stand for Google Trends. */
const [COMMONNESS_WEIGHT, CORPUS_WEIGHT] = [0.3, 0.4];
const FLOOR = 0.1;
const LEAST_COMMONNESS = 0.001;

/** The paper's equations 1 and 2: a weighted sum of logarithms, spread from 0.1 to 1. */
export function frequenciesOf(signals: readonly Pick<Unit, "commonness" | "occurrences">[]): number[] {
  const scores = signals.map(
    ({ commonness, occurrences }) =>
      COMMONNESS_WEIGHT * Math.log(Math.max(commonness, LEAST_COMMONNESS)) + CORPUS_WEIGHT * Math.log1p(occurrences),
  );
  const lowest = scores.reduce((a, b) => Math.min(a, b));
  const range = scores.reduce((a, b) => Math.max(a, b)) - lowest || 1;
  return scores.map((score) => Number((((1 - FLOOR) * (score - lowest)) / range + FLOOR).toFixed(3)));
}
