import type { Command } from "commander";
import { type BuildFileOptions, buildDimEval } from "../dimeval/build/build-file.js";
import { type SolveFileOptions, solveFile } from "../dimeval/solve/solve-file.js";
import { count } from "../report/format.js";
import { addDataCommands } from "./dimeval-data.js";
import { asCount, asList, asNumber, JSON_OPTION, readsRecords, type SummaryFlags, subcommand } from "./options.js";
import { attended, printSummary } from "./terminal.js";

async function build(flags: BuildFileOptions & SummaryFlags): Promise<void> {
  const summary = await attended((task) => buildDimEval({ ...flags, ...task }));
  printSummary(flags, summary, `Wrote ${count(summary.items)} items to ${flags.output}`);
}

async function solve(input: string, flags: Omit<SolveFileOptions, "input"> & SummaryFlags): Promise<void> {
  const summary = await attended((task) => solveFile({ ...flags, ...task, input }));
  printSummary(flags, summary, `Answered ${count(summary.read - summary.abstained)} of ${count(summary.read)} items.`);
}

export function addDimEval(program: Command): void {
  const example = "dimeval build --per-task 200 --split test -o dimeval.jsonl";
  const dimeval = subcommand(program, "dimeval", "build and solve the seven tasks of dimension perception", example);
  subcommand(dimeval, "build", "write distinct items, each with one right option and a rationale", example)
    .requiredOption("-o, --output <file>", ".jsonl, .json, .csv or .tsv, or -")
    .option("--per-task <n>", "items for each task (default: 100)", asCount)
    .option("--seed <n>", "default: 0", asNumber)
    .option("--lang <language>", "zh or en (default: half of each)")
    .option("--tasks <names>", "only these, such as unit-conversion,comparable-analysis", asList)
    .option("--units <which>", "common (default) draws by frequency; rare draws evenly from all")
    .option("--split <name>", "train or test; the two share no question, whatever their seeds")
    .option("--disjoint-units", "with --split: the two share no unit either")
    .option("--sentences <files...>", "more sentences, from annotate or bootstrap")
    .option("--encoding <name>", "their encoding if it is not UTF-8")
    .option(...JSON_OPTION)
    .action(build);
  readsRecords(
    subcommand(
      dimeval,
      "solve <file>",
      "answer from the knowledge base alone, or abstain",
      "dimeval solve dimeval.jsonl -o solver.jsonl",
    ).requiredOption("-o, --output <file>", "the predictions"),
  ).action(solve);
  addDataCommands(dimeval);
}
