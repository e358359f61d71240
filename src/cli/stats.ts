import type { Command } from "commander";
import { type CorpusStats, OPERATION_BUCKETS, statsOfFile } from "../augment/stats.js";
import { resolveCorpus } from "../corpus/catalogue.js";
import type { ReadOptions } from "../corpus/to-problem.js";
import { table } from "../report/columns.js";
import { count } from "../report/format.js";
import { readsProblems, type SummaryFlags, withExamples } from "./options.js";
import { attended, print, printAsJson } from "./terminal.js";

async function run(files: readonly string[], flags: ReadOptions & SummaryFlags): Promise<void> {
  const results: (CorpusStats & { readonly file: string })[] = [];
  for (const file of files) {
    results.push({ file, ...(await attended((task) => statsOfFile(resolveCorpus(file), { ...flags, ...task }))) });
  }
  if (flags.json) return printAsJson(results);
  const buckets = OPERATION_BUCKETS.filter(
    (bucket) => bucket !== "unknown" || results.some(({ operations }) => operations.unknown),
  );
  const rows = results.map(({ file, problems, units, operations }) => [
    file,
    ...[problems, units.length, ...buckets.map((bucket) => operations[bucket])].map(count),
  ]);
  print(table([["file", "problems", "units", ...buckets.map((bucket) => `${bucket} ops`)], ...rows]));
}

export function addStats(program: Command): void {
  const command = program
    .command("stats")
    .description("count problems, distinct units and operations, as in the paper's Table VI")
    .argument("<files...>", "files, or names from `qmwp corpora list`")
    .action(run);
  withExamples(readsProblems(command), "stats sample augmented/sample.q.jsonl");
}
