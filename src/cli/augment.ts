import { join } from "node:path";
import type { Command } from "commander";
import { type AugmentFileOptions, type AugmentFileSummary, augmentFile } from "../augment/augment-file.js";
import { ALL_METHODS } from "../augment/augmenters/index.js";
import { sourceOf } from "../augment/edits.js";
import { REASONS, type Reason } from "../augment/reasons.js";
import { resolveCorpus } from "../corpus/catalogue.js";
import { nameOf } from "../corpus/names.js";
import type { Problem, Variant } from "../corpus/problem.js";
import { table } from "../report/columns.js";
import { count } from "../report/format.js";
import { asList, asNumber, readsProblems, type SummaryFlags, withExamples } from "./options.js";
import { attended, print, printAsJson, summaryStream, warn } from "./terminal.js";

type Flags = Omit<AugmentFileOptions, "input" | "output"> & SummaryFlags & { readonly output?: string };

const SHOWN_EXAMPLES = 3;

function showPair(variant: Variant): string {
  const show = (label: string, problem: Problem | undefined): string =>
    `${label}  ${problem?.original_text}\n         ${problem?.equation} → ${problem?.ans}`;
  return `${show("source ", sourceOf(variant))}\n${show("variant", variant)}`;
}

/** The summary as a person reads it. */
export function describeAugmenting(summary: AugmentFileSummary, written: string): string {
  const { examples, read, variants, eta, byMethod, skips } = summary;
  const rescaled = (variant: Variant): number => variant.edits.filter(({ factor }) => factor).length;
  const shown = examples.toSorted((a, b) => rescaled(b) - rescaled(a)).slice(0, SHOWN_EXAMPLES);
  const methodRows = Object.entries(byMethod).map(([method, made]) => [`  ${method}`, count(made)]);
  const skipRows = Object.entries(skips).map(([reason, skipped]) => [
    `  ${reason}`,
    count(skipped),
    REASONS[reason as Reason],
  ]);
  const sections = [
    ...shown.map(showPair),
    methodRows.length > 0 && `Variants with an edit by each method:\n${table(methodRows)}`,
    skipRows.length > 0 && `Problems that can take no variant (--skips lists them):\n${table(skipRows, "lrl")}`,
    `Read ${count(read)} problems and made ${count(variants)} verified variants (η = ${Number(eta.toFixed(4))}).\nWrote ${written}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

async function run(corpus: string, flags: Flags): Promise<void> {
  const output = flags.output ?? join("augmented", `${nameOf(corpus)}.q.jsonl`);
  const summary = await attended((task) => augmentFile({ ...flags, ...task, input: resolveCorpus(corpus), output }));
  const { examples: _, ...figures } = summary;
  if (flags.sample !== undefined && summary.problems < flags.sample) {
    warn(`only ${count(summary.problems)} problems can take a variant, not the ${count(flags.sample)} of --sample`);
  }
  if (summary.variants < summary.wanted) {
    warn(
      `η cannot be reached: made ${count(summary.variants)} of ${count(summary.wanted)} variants, a rate of ${summary.eta.toFixed(4)}`,
    );
  }
  const files = [output, flags.sources, flags.skips].filter((file) => file !== undefined);
  const written = files.map((file) => (file === "-" ? "standard output" : file)).join(", ");
  if (flags.json) printAsJson({ ...figures, output }, summaryStream(...files));
  else print(describeAugmenting(summary, written), summaryStream(...files));
}

export function addAugment(program: Command): void {
  const command = program
    .command("augment")
    .description("turn word problems into Q-MWP by substituting units")
    .argument("[corpus]", "a file, - for standard input, or a name from `qmwp corpora list`", "sample")
    .option("-o, --output <file>", ".jsonl, .json, .csv or .tsv, or - (default: augmented/CORPUS.q.jsonl)")
    .option("--eta <rate>", "variants per problem (default: 0.5)", asNumber)
    .option("--mode <mode>", "append (default), replace or only")
    .option("--methods <list>", `any of ${ALL_METHODS.join(", ")} (default: the first four)`, asList)
    .option("--units <set>", "everyday (default), or wide to add rare units")
    .option("--seed <n>", "the same seed gives the same bytes (default: 0)", asNumber)
    .option("--sample <n>", "first draw this many problems that can take a variant", asNumber)
    .option("--sources <file>", "write the originals of the sample, or of the variants")
    .option("--skips <file>", "list the problems that can take no variant, with reasons")
    .action(run);
  withExamples(
    readsProblems(command),
    "augment math23k --eta 0.5 -o train.jsonl",
    "augment ape210k-test --sample 225 --mode replace --eta 1 -o q.jsonl --sources n.jsonl",
  );
}
