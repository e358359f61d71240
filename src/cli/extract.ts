import type { Command } from "commander";
import { resolveCorpus } from "../corpus/catalogue.js";
import { type ExtractFileOptions, extractFile } from "../knowledge/extract-file.js";
import { count } from "../report/format.js";
import { readsTexts, type SummaryFlags, subcommand } from "./options.js";
import { attended, printSummary } from "./terminal.js";

async function run(file: string, flags: Omit<ExtractFileOptions, "input"> & SummaryFlags): Promise<void> {
  const summary = await attended((task) => extractFile({ ...flags, ...task, input: resolveCorpus(file) }));
  printSummary(flags, summary, `Found ${count(summary.quantities)} quantities in ${count(summary.read)} texts.`);
}

export function addExtract(program: Command): void {
  const about = 'find the quantities in {"text"} records, or in plain text with a sentence a line';
  const command = subcommand(program, "extract <file>", about, "extract sentences.txt -o quantities.jsonl");
  readsTexts(command.option("-o, --output <file>", ".jsonl, .json, .csv or .tsv, or -", "-")).action(run);
}
