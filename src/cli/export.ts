import type { Command } from "commander";
import { resolveCorpus } from "../corpus/catalogue.js";
import { table } from "../report/columns.js";
import { count } from "../report/format.js";
import { type ExportSummary, exportFile } from "../tasks/export/export-file.js";
import { DROPS, type Drop } from "../tasks/export/format.js";
import { type ExportOptions, FORMAT_NAMES, SPLITS } from "../tasks/export/options.js";
import { asList, asNumber, readsProblems, type SummaryFlags, subcommand } from "./options.js";
import { attended, printSummary, warn } from "./terminal.js";

function describeExport({ read, kind, name, splits, dropped, files }: ExportSummary, folder: string): string {
  const splitRows = Object.entries(splits).flatMap(([split, { items, records }]) =>
    items === 0 ? [] : [[`  ${split}`, count(items), records === items ? "" : `as ${count(records)} pairs`]],
  );
  const dropRows = Object.entries(dropped).map(([drop, items]) => [`  ${drop}`, count(items), DROPS[drop as Drop]]);
  const sections = [
    `Read ${count(read)} ${kind} for ${name}:\n${table(splitRows, "lrl")}`,
    dropRows.length > 0 && `Left out:\n${table(dropRows, "lrl")}`,
    `Wrote ${folder}: ${files.join(", ")}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

async function run(file: string, flags: Omit<ExportOptions, "input"> & SummaryFlags): Promise<void> {
  const files = { input: resolveCorpus(file), exclude: flags.exclude?.map((name) => resolveCorpus(name)) };
  const summary = await attended((task) => exportFile({ ...flags, ...task, ...files }));
  for (const [index, split] of SPLITS.entries()) {
    if (summary.shares[index] && summary.splits[split].items === 0) warn(`no item fell in the ${split} split`);
  }
  printSummary(flags, summary, describeExport(summary, flags.output));
}

export function addExport(program: Command): void {
  const command = subcommand(
    program,
    "export <file>",
    "write a folder that a trainer or an evaluation harness loads",
    "export train.jsonl --format trl --split 95,5,0 --exclude math23k-test -o sft",
    "export train.jsonl --format trl --preferences -o dpo",
    "export q.jsonl --format lm-eval -o task",
  )
    .requiredOption("--format <name>", FORMAT_NAMES.join(", "))
    .requiredOption("-o, --output <folder>", "its files are replaced together")
    .option("--style <name>", "direct, equation or cot (default: as in run; for seq2seq, equation where there is one)")
    .option(
      "--split <percentages>",
      "train,valid,test (default: 100,0,0; for mwptoolkit 80,10,10; for lm-eval 0,0,100)",
      (text: string) => asList(text).map(asNumber),
    )
    .option("--seed <n>", "the same seed gives the same splits (default: 0)", asNumber)
    .option(
      "--exclude <file>",
      "leave out this test set's problems, with their sources and variants; may be repeated",
      (name: string, others: readonly string[] = []) => [...others, name],
    )
    .option("--preferences", "trl, llama-factory: pairs whose rejected reply ignores or inverts a conversion")
    .option("--tokenise", "seq2seq: set each digit and operator of an equation apart")
    .option("--name <name>", "what the tool calls the data set or task (default: qmwp_FILE)")
    .option("--model <name>", "the model in a trainer's config (default: Qwen/Qwen2.5-0.5B-Instruct)");
  readsProblems(command).action(run);
}
