import { expect, test } from "vitest";
import { accuracyOf, passAtK } from "../../src/score/statistics/intervals.js";
import { differenceOf, holm } from "../../src/score/statistics/paired.js";

// The expected values are those of statsmodels: proportion_confint, mcnemar, clustered OLS and multipletests.
const independent = (values) => ({ values, clusters: [...values.keys()] });
const near = (value) => expect.closeTo(value, 6);
const DIFFERENCES = [1, 1, 0, 0, -1, 0, 1, 1, 1, 0, 0, 1, 0, -1, 1, 1];
const CLUSTERS = [0, 0, 1, 1, 2, 3, 4, 4, 4, 5, 6, 6, 7, 8, 9, 9];

test.each([
  [745, 998, 0.7185938, 0.7725019],
  [3, 20, 0.0523687, 0.3604189],
  [0, 12, 0, 0.242494],
  [12, 12, 0.757506, 1],
])("%i of %i independent answers have Wilson's interval", (right, total, low, high) => {
  const values = Array.from({ length: total }, (_, n) => Number(n < right));
  expect(accuracyOf(independent(values))).toMatchObject({ low: near(low), high: near(high) });
});

test("answers that share a source count for less", () => {
  const values = DIFFERENCES.map((each) => Number(each === 1));
  expect(accuracyOf({ values, clusters: CLUSTERS })).toMatchObject({ low: near(0.2351169), high: near(0.7648831) });
});

test.each([
  [15, 5, 0.0413895],
  [3, 4, 1],
  [120, 90, 0.0451141],
  [0, 7, 0.015625],
])("%i wins and %i losses have McNemar's exact p", (wins, losses, p) => {
  const values = [...Array(wins).fill(1), ...Array(losses).fill(-1), ...Array(18).fill(0)];
  expect(differenceOf(independent(values))).toMatchObject({ test: "mcnemar", p: near(p) });
});

test("clustered pairs have the cluster-robust t test", () => {
  expect(differenceOf({ values: DIFFERENCES, clusters: CLUSTERS })).toMatchObject({
    test: "clustered-t",
    low: near(-0.1297073),
    high: near(0.8797073),
    p: near(0.1271026),
  });
});

test("Holm's correction keeps the order of its inputs", () => {
  expect(holm([0.01, 0.04, 0.03, 0.005, 0.6])).toEqual([0.04, 0.09, 0.09, 0.025, 0.6].map(near));
});

test("pass@k is the share of k-subsets that hold a right sample", () => {
  expect([passAtK(5, 2, 1), passAtK(5, 2, 2), passAtK(5, 2, 4), passAtK(5, 0, 5)]).toEqual([0.4, 0.7, 1, 0].map(near));
});
