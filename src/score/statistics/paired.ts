import jStat from "jstat";
import { clusteredMean, type Estimate, type Observations } from "./intervals.js";

/** A mean difference of paired scores, with a two-sided test that it is zero. */
export interface Difference extends Estimate {
  readonly p: number;
  readonly test: "mcnemar" | "clustered-t" | "sign";
}

function binomialTest(wins: number, losses: number): number {
  const fewer = Math.min(wins, losses);
  return wins === losses ? 1 : Math.min(1, 2 * jStat.ibeta(0.5, wins + losses - fewer, fewer + 1));
}

/**
 * McNemar's exact test where the pairs are independent and right-or-wrong, and otherwise a cluster-robust t test.
 * The interval is always the cluster-robust t interval.
 */
export function differenceOf(differences: Observations): Difference {
  const values = Array.from(differences.values);
  const n = values.length;
  const { mean, variance, clusterCount } = clusteredMean(differences);
  const freedom = clusterCount - 1;
  const error = freedom > 0 ? Math.sqrt((variance * clusterCount) / freedom) : 0;
  const varies = error > 1e-12;
  // With no spread to go by, the bound is how many unseen exceptions would still give this sample one time in twenty.
  const half = varies ? error * jStat.studentt.inv(0.975, freedom) : 1 - 0.05 ** (1 / clusterCount);
  const estimate = { n, value: mean, low: Math.max(-1, mean - half), high: Math.min(1, mean + half) };
  if (clusterCount === n && values.every(Number.isInteger)) {
    const count = (value: number): number => values.filter((each) => each === value).length;
    return { ...estimate, p: binomialTest(count(1), count(-1)), test: "mcnemar" };
  }
  if (!varies) return { ...estimate, p: Math.abs(mean) < 1e-12 ? 1 : binomialTest(clusterCount, 0), test: "sign" };
  return {
    ...estimate,
    p: jStat.ibeta(freedom / (freedom + (mean / error) ** 2), freedom / 2, 0.5),
    test: "clustered-t",
  };
}

/** Holm's correction for making several comparisons at once. */
export function holm(pValues: readonly number[]): number[] {
  const order = [...pValues.keys()].sort((a, b) => (pValues[a] ?? 0) - (pValues[b] ?? 0));
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach((index, rank) => {
    highest = Math.max(highest, Math.min(1, (pValues.length - rank) * (pValues[index] ?? 0)));
    adjusted[index] = highest;
  });
  return adjusted;
}
