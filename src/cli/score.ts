import type { Command } from "commander";
import { count } from "../report/format.js";
import type { ScoreFilesOptions } from "../report/score-files.js";
import type { SetFiles } from "../tasks/scoring/score-sets.js";
import type { Result } from "../tasks/scoring/scores.js";
import { readsProblems, type SummaryFlags, withExamples } from "./options.js";
import { attended, print, printAsJson, summaryStream, warn } from "./terminal.js";

export type ScoreFlags = Omit<ScoreFilesOptions, "sets"> & SummaryFlags;

function warnOfStrays({ model, set, errors, unknownIds, repeatedIds }: Result): void {
  const some = ({ count: total, ids }: Result["unknownIds"]): string =>
    `(${ids.join(", ")}${total > ids.length ? ", …" : ""})`;
  const say = (number: number | undefined, what: string): void => {
    if (number) warn(`${model} on ${set}: ${count(number)} ${what}`);
  };
  say(errors.missing, "missing, counted as wrong");
  say(unknownIds.count, `with an id that is not in the set, left out ${some(unknownIds)}`);
  say(
    repeatedIds.count,
    `with a repeated id, left out ${some(repeatedIds)}; give several outputs a "sample" number each`,
  );
}

export async function runScoring(sets: readonly SetFiles[], flags: ScoreFlags): Promise<void> {
  const [{ reportFiles, scoreFiles }, { toTerminal }] = await Promise.all([
    import("../report/score-files.js"),
    import("../report/terminal.js"),
  ]);
  const scores = await attended((task) => scoreFiles({ ...flags, ...task, sets }));
  scores.results.forEach(warnOfStrays);
  const stream = summaryStream(flags.verdicts);
  if (flags.json) return printAsJson(scores, stream);
  const [page, ...others] = reportFiles(flags);
  const written = page
    ? `\n\nWrote ${page[1]}, and beside it ${others.map(([format]) => `.${format}`).join(", ")}`
    : "";
  print(toTerminal(scores) + written, stream);
}

/** The options that `score` and `report` share. */
export function scoresPredictions(command: Command): Command {
  command
    .option("--rule <name>", "qmwp (default), or math23k for the literature's absolute 1e-4")
    .option("--baselines", "also score the built-in baselines, which need no model")
    .option("--verdicts <file>", "write a verdict for each prediction")
    .option("--name <name>", "the name of the report's files (default: report)");
  return readsProblems(command).option("--prediction-field <name>", "… a model's output");
}

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("judge models' outputs, and print a table for each model")
    .argument("<gold>", "the problems: a file, or a name from `qmwp corpora list`")
    .argument("[predictions...]", 'a file of {"id", "prediction"} for each model; NAME=FILE names the model')
    .option("--out <folder>", "also write a report there, as HTML, Markdown, CSV, LaTeX and JSON")
    .action((gold: string, predictions: string[], flags: ScoreFlags) => runScoring([{ gold, predictions }], flags));
  withExamples(
    scoresPredictions(command),
    "score q.jsonl llama.jsonl qwen.jsonl --out reports",
    "score math23k-test gts.jsonl --rule math23k",
  );
}
