import { BOM, printCells } from "../corpus/layout.js";
import type { Measure, TaskResult } from "../dimeval/judge/measures.js";
import type { Estimate } from "../score/statistics/intervals.js";
import { type Result, type Scores, signatureOf } from "../tasks/scoring/scores.js";

const COLUMNS = ["model", "set", "eta", "measure", "group", "n", "value", "low", "high", "p", "signature"];

type Figure = readonly [measure: string, group: string, figure: Partial<Estimate> & { readonly p?: number }];

function taskFigures({ task, items: n, precision, recall, f1, abstentions, parts }: TaskResult): Figure[] {
  const byPart = Object.entries<Measure>(parts ?? {}).map(([part, measure]) => [`${part} f1`, measure.f1] as const);
  return [...Object.entries({ precision, recall, f1, abstentions }), ...byPart].map(([measure, value]) => [
    measure,
    task,
    { n, value },
  ]);
}

function figuresOf(result: Result, { comparisons }: Scores): Figure[] {
  const { model, set, accuracy, samples, drop, majorityVote, passAtK = {}, errors, breakdowns } = result;
  const against = comparisons.filter((each) => each.set === set && each.models[0] === model);
  return [
    ["accuracy", "", accuracy],
    ...(drop ? [["drop", "", drop] as const] : []),
    ...Object.entries(result.traps ?? {}).flatMap(([measure, rate]) =>
      rate ? [["traps", measure, rate] as const] : [],
    ),
    ...(majorityVote ? [["majority vote", "", majorityVote] as const] : []),
    ...Object.entries(passAtK).map(([k, estimate]) => ["pass@k", k, estimate] as const),
    ...Object.entries(errors).map(([error, value]) => ["errors", error, { n: accuracy.n * samples, value }] as const),
    ...(result.tasks ?? []).flatMap(taskFigures),
    ...against.map((each) => ["difference from", each.models[1], each] as const),
    ...Object.entries(breakdowns).flatMap(([facet, groups]) =>
      groups.map((each) => [`accuracy by ${facet}`, each.group, each] as const),
    ),
  ];
}

function rounded(value: number | undefined): number | undefined {
  return value === undefined ? undefined : Number(value.toFixed(6));
}

/** One figure a row, ready for a pivot table. */
export function toCsv(scores: Scores): string {
  const rows = scores.results.flatMap((result) =>
    figuresOf(result, scores).map(([measure, group, { n, value, low, high, p }]) => {
      const figures = [n, ...[value, low, high].map(rounded), p?.toPrecision(3)];
      return [result.model, result.set, result.eta?.value, measure, group, ...figures, signatureOf(scores, result.set)];
    }),
  );
  return BOM + [COLUMNS, ...rows].map((row) => printCells(row, "csv")).join("");
}
