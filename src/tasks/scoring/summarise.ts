import { NO_ANSWER } from "../../corpus/problem.js";
import { VERSION } from "../../corpus/version.js";
import { blindResults, taskResults } from "../../dimeval/judge/measures.js";
import { ERROR_CLASSES, type ErrorClass, type Rule } from "../../score/judging/judge.js";
import { accuracyOf, type Estimate, type Observations, passAtK } from "../../score/statistics/intervals.js";
import { differenceOf, holm } from "../../score/statistics/paired.js";
import type { GoldSet } from "./gold.js";
import type { Groups } from "./groups.js";
import type { Run } from "./run.js";
import { etaTagOf } from "./run-names.js";
import type { Comparison, Drop, Result, Scores } from "./scores.js";

function observe(gold: GoldSet, valueAt: (index: number) => number, indices?: readonly number[]): Observations {
  const clusters = gold.clusters();
  if (!indices) return { values: new Float64Array(clusters.length).map((_, index) => valueAt(index)), clusters };
  return { values: indices.map(valueAt), clusters: indices.map((index) => clusters[index] ?? 0) };
}

/** The model's score on the source of a variant, in whichever of its runs has that source. */
function sourceScore(run: Run, index: number, siblings: readonly Run[]): number | undefined {
  if (run.gold.sourceIds[index] === undefined) return undefined;
  const scores = siblings.flatMap((sibling) => {
    const at = run.gold.sourceIn(sibling.gold, index);
    return at === undefined ? [] : [sibling.scoreAt(at)];
  });
  return scores.length > 1 && !run.gold.knowsSourceText(index) ? undefined : scores[0];
}

function dropOf(run: Run, runs: readonly Run[]): Drop | undefined {
  const siblings = [run, ...runs.filter((other) => other !== run && other.model === run.model)];
  const before = new Map<number, number>();
  for (let index = 0; index < run.correct.length; index++) {
    const score = sourceScore(run, index, siblings);
    const isTrap = run.gold.counts.traps && run.gold.problemAt(index).ans === NO_ANSWER;
    if (score !== undefined && !isTrap) before.set(index, score);
  }
  if (before.size === 0) return undefined;
  const paired = [...before.keys()];
  const difference = differenceOf(observe(run.gold, (index) => (before.get(index) ?? 0) - run.scoreAt(index), paired));
  const mean = (scoreAt: (index: number) => number): number =>
    paired.reduce((total, index) => total + scoreAt(index), 0) / paired.length;
  return {
    ...difference,
    sources: mean((index) => before.get(index) ?? 0),
    variants: mean((index) => run.scoreAt(index)),
  };
}

function trapsOf({ gold, counts, samples }: Run): Result["traps"] {
  const { traps = 0 } = gold.counts;
  const rate = (hits: number | undefined, n: number): Estimate =>
    accuracyOf({
      values: Array.from({ length: n }, () => (hits ?? 0) / samples / n),
      clusters: Array.from({ length: n }, (_, index) => index),
    });
  const sound = gold.size - traps;
  return traps === 0
    ? undefined
    : {
        passed: rate(counts["traps passed"], traps),
        falseAlarms: sound > 0 ? rate(counts["false alarms"], sound) : undefined,
      };
}

function sampling(run: Run): Pick<Result, "passAtK" | "majorityVote"> {
  const { gold, samples, correct } = run;
  if (samples === 1) return {};
  const ks = [...new Set([1, 2, 5, 10, 20, 50, 100, samples])].filter((k) => k <= samples).sort((a, b) => a - b);
  const pass = (k: number): Estimate => accuracyOf(observe(gold, (index) => passAtK(samples, correct[index] ?? 0, k)));
  return {
    passAtK: Object.fromEntries(ks.map((k) => [k, pass(k)])),
    majorityVote: accuracyOf(observe(gold, (index) => run.majorityAt(index))),
  };
}

function resultOf(run: Run, runs: readonly Run[], groups: Groups): Result {
  const { model, gold, samples, eta } = run;
  const accuracy = (indices?: readonly number[]): Estimate =>
    accuracyOf(observe(gold, (index) => run.scoreAt(index), indices));
  const classes = (Object.keys(ERROR_CLASSES) as ErrorClass[]).filter((error) => run.errors[error]);
  return {
    model,
    set: gold.name,
    eta: eta === undefined ? undefined : { value: eta, series: etaTagOf(model).series },
    samples,
    accuracy: accuracy(),
    ...sampling(run),
    errors: Object.fromEntries(classes.map((error) => [error, run.errors[error]])),
    unknownIds: run.unknown,
    repeatedIds: run.repeated,
    drop: dropOf(run, runs),
    traps: trapsOf(run),
    tasks: gold.kind === "DimEval items" ? taskResults(gold.counts, run.counts, samples) : undefined,
    breakdowns: Object.fromEntries(
      Object.entries(groups).map(([facet, members]) => [
        facet,
        [...members].map(([group, indices]) => ({ group, ...accuracy(indices) })),
      ]),
    ),
  };
}

function comparisonsOn(gold: GoldSet, runs: readonly Run[]): Comparison[] {
  const compared = runs.flatMap((first, position) =>
    runs.slice(position + 1).map((second) => ({
      set: gold.name,
      models: [first.model, second.model] as const,
      ...differenceOf(observe(gold, (index) => first.scoreAt(index) - second.scoreAt(index))),
    })),
  );
  const corrected = holm(compared.map(({ p }) => p));
  return compared.map((comparison, index) => ({ ...comparison, holmP: corrected[index] ?? 1 }));
}

export function summariseRuns(runs: readonly Run[], rule: Rule): Scores {
  const sets = [...new Set(runs.map(({ gold }) => gold))];
  const runsOn = (gold: GoldSet): Run[] => runs.filter((run) => run.gold === gold);
  return {
    version: VERSION,
    rule,
    sets: sets.map((gold) => ({
      name: gold.name,
      problems: gold.size,
      variants: gold.sourceIds.filter((id) => id !== undefined).length,
      hash: gold.hash(),
      blind: gold.kind === "DimEval items" ? blindResults(gold.counts) : undefined,
    })),
    results: sets.flatMap((gold) => {
      const groups = gold.groups();
      return runsOn(gold).map((run) => resultOf(run, runs, groups));
    }),
    comparisons: sets.flatMap((gold) => comparisonsOn(gold, runsOn(gold))),
  };
}
