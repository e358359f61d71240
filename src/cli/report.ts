import type { Command } from "commander";
import { UsageError } from "../corpus/errors.js";
import type { SetFiles } from "../tasks/scoring/score-sets.js";
import { withExamples } from "./options.js";
import { runScoring, type ScoreFlags, scoresPredictions } from "./score.js";

const NEXT_SET = "--set";

/** The argument parser would merge the lists of a repeated option, so `--set` is read here. */
function splitSets(words: readonly string[]): SetFiles[] {
  const unknown = words.find((word) => word.startsWith("--") && word !== NEXT_SET);
  if (unknown) throw new UsageError({ message: `unknown option '${unknown}'` });
  const groups: string[][] = [[]];
  for (const word of words) {
    if (word === NEXT_SET) groups.push([]);
    else groups.at(-1)?.push(word);
  }
  return groups.flatMap(([gold, ...predictions]) => (gold === undefined ? [] : [{ gold, predictions }]));
}

export function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("score many models on many sets, and write a report")
    .usage("[options] --set GOLD PREDICTIONS... [--set GOLD PREDICTIONS...]")
    .argument("<sets...>", "each --set starts a set: its gold, then a file for each model; NAME=FILE names either")
    .allowUnknownOption()
    .option("--out <folder>", "where to write it", "reports")
    .action((words: string[], flags: ScoreFlags) => runScoring(splitSets(words), flags));
  withExamples(
    scoresPredictions(command),
    "report --set n.jsonl runs/n/*.jsonl --set q.jsonl runs/q/*.jsonl",
    "report --set augmented/sample.q.jsonl --baselines",
  );
}
