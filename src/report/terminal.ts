import { ERROR_CLASSES, type ErrorClass } from "../score/judging/judge.js";
import type { Estimate } from "../score/statistics/intervals.js";
import { type Result, type Scores, signatureOf } from "../tasks/scoring/scores.js";
import { table } from "./columns.js";
import { dimEvalTables } from "./dimeval-tables.js";
import { count, interval, percent, pValue } from "./format.js";
import { modelsOf } from "./tables.js";
import { translationTable } from "./translation-table.js";

function row(label: string, estimate: Estimate): string[] {
  return [label, count(estimate.n), `${percent(estimate.value)}%`, interval(estimate)];
}

function rowsOf({ set, accuracy, samples, breakdowns, passAtK = {}, majorityVote, traps }: Result): string[][] {
  return [
    row(samples > 1 ? `  ${set} (mean of ${samples} samples)` : `  ${set}`, accuracy),
    ...Object.entries(passAtK).flatMap(([k, estimate]) => (k === "1" ? [] : [row(`    pass@${k}`, estimate)])),
    ...(traps ? [row("    traps passed", traps.passed)] : []),
    ...(traps?.falseAlarms ? [row("    false alarms", traps.falseAlarms)] : []),
    ...(majorityVote ? [row("    majority vote", majorityVote)] : []),
    ...[...(breakdowns.part ?? []), ...(breakdowns.method ?? []), ...(breakdowns.task ?? [])].map((each) =>
      row(`    ${each.group}`, each),
    ),
  ];
}

function notesOf({ set, accuracy, samples, errors, drop }: Result): string[] {
  const classes = Object.entries(errors).map(
    ([error, number]) => `${ERROR_CLASSES[error as ErrorClass]} ${count(number)}`,
  );
  const total = accuracy.n * samples;
  const tally = `${count(Math.round(accuracy.value * total))} of ${count(total)} right`;
  const change =
    drop && `${percent(drop.value)} points ${interval(drop)} over ${count(drop.n)} pairs, p ${pValue(drop.p)}`;
  return [
    `  ${set}: ${[tally, ...classes].join("; ")}`,
    ...(change ? [`  ${set}: drop from source to variant ${change}`] : []),
  ];
}

/** A table for each model. */
export function toTerminal(scores: Scores): string {
  const sections = modelsOf(scores).map((model) => {
    const results = scores.results.filter((result) => result.model === model);
    const lines = table([[model, "problems", "accuracy", "95% interval"], ...results.flatMap(rowsOf)]);
    return [lines, ...results.flatMap(notesOf), `  ${signatureOf(scores)}`].join("\n");
  });
  const tasks = scores.sets
    .flatMap(({ name }) => [...dimEvalTables(scores, name).slice(0, 1), translationTable(scores, name)])
    .filter(({ rows }) => rows.length > 0);
  return [
    ...sections,
    ...tasks.map(
      ({ title, header, rows, nameColumns }) => `${title}\n${table([header, ...rows], `${"l".repeat(nameColumns)}r`)}`,
    ),
  ].join("\n\n");
}
