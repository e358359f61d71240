import type { Command } from "commander";
import { type VerifyFileOptions, type VerifySummary, verifyFile } from "../augment/verify/verify-file.js";
import { resolveCorpus } from "../corpus/catalogue.js";
import { count } from "../report/format.js";
import { readsProblems, type SummaryFlags, withExamples } from "./options.js";
import { attended, printSummary } from "./terminal.js";

function describe({ read, variants, faulty, firstFaulty }: VerifySummary): string {
  const lines = firstFaulty.flatMap(({ id, ori_id, faults }) => [
    `${id} (from ${ori_id})`,
    ...faults.map(({ kind, message }) => `  ${kind}: ${message}`),
  ]);
  if (faulty > firstFaulty.length)
    lines.push(`… and ${count(faulty - firstFaulty.length)} more; --verdicts lists them all`);
  const sources = read > variants ? ` The other ${count(read - variants)} records are sources.` : "";
  return [...lines, `${count(variants - faulty)} of ${count(variants)} variants are sound.${sources}`].join("\n");
}

async function run(input: string, flags: Omit<VerifyFileOptions, "input"> & SummaryFlags): Promise<void> {
  const source = flags.source === undefined ? undefined : resolveCorpus(flags.source);
  const summary = await attended((task) => verifyFile({ ...flags, ...task, input, source }));
  printSummary({ ...flags, output: flags.verdicts }, summary, describe(summary));
  if (summary.faulty > 0) process.exitCode = 1;
}

export function addVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("re-derive each variant from its finished text and equation; exit 1 if any is faulty")
    .argument("<file>", "variants, or - for standard input")
    .option("--source <corpus>", "the corpus they were made from; needed for files that have only an ori_id")
    .option("--verdicts <file>", "write a verdict for each variant")
    .action(run);
  withExamples(readsProblems(command), "verify augmented/sample.q.jsonl", "verify theirs.json --source ape210k-test");
}
