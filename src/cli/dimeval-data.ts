import type { Command } from "commander";
import { resolveCorpus } from "../corpus/catalogue.js";
import { type AnnotateOptions, annotateFile } from "../dimeval/annotate/annotate-file.js";
import { bootstrapFile } from "../dimeval/bootstrap/bootstrap-file.js";
import { BOOTSTRAP_DEFAULTS, type BootstrapOptions } from "../dimeval/bootstrap/options.js";
import { count } from "../report/format.js";
import { asCount, asksServer, asNumber, readsRecords, readsTexts, type SummaryFlags, subcommand } from "./options.js";
import { attended, printSummary, warn } from "./terminal.js";

/** A line for each figure that is not zero. */
function figureLines(figures: readonly (readonly [number, string])[]): string[] {
  return figures.filter(([figure]) => figure > 0).map(([figure, what]) => `  ${count(figure)} ${what}`);
}

function warnOfFailures(summary: { readonly failedRequests: number; readonly firstFailure: string | undefined }): void {
  if (summary.firstFailure)
    warn(`${count(summary.failedRequests)} requests failed; the first was to ${summary.firstFailure}`);
}

async function annotate(file: string, flags: Omit<AnnotateOptions, "input"> & SummaryFlags): Promise<void> {
  const summary = await attended((task) => annotateFile({ ...flags, ...task, input: resolveCorpus(file) }));
  warnOfFailures(summary);
  const lines = figureLines([
    [
      summary.toReview,
      flags.review ? `to review in ${flags.review}` : "in doubt and left out; --review FILE writes them to a sheet",
    ],
    [summary.withoutQuantity, "with no quantity"],
    [summary.tooLong, "too long to be a sentence"],
    [summary.dropped, "mentions dropped"],
  ]);
  const headline = `Wrote ${count(summary.written)} sentences with ${count(summary.quantities)} quantities.`;
  printSummary(
    { ...flags, output: flags.review === "-" ? "-" : flags.output },
    summary,
    [headline, ...lines].join("\n"),
  );
}

async function bootstrap(input: string, flags: Omit<BootstrapOptions, "input"> & SummaryFlags): Promise<void> {
  const summary = await attended((task) => bootstrapFile({ ...flags, ...task, input }));
  warnOfFailures(summary);
  const { predicates = 0, units = 0 } = summary.rounds.at(-1) ?? {};
  const lines = figureLines([
    [
      summary.quantitative - summary.triples,
      "more hold a quantity, under predicates that are below τ or were not reached",
    ],
    [summary.withoutSentence, "have no sentence, as none read back free of doubt"],
    [summary.fellBack, "fell back from the model to a template"],
    [summary.malformed, "malformed records skipped"],
  ]);
  const headline =
    `Kept ${count(summary.triples)} of ${count(summary.read)} triples, with ${count(predicates)} predicates and ` +
    `${count(units)} units, and wrote ${count(summary.sentences)} sentences.`;
  printSummary(
    { ...flags, output: flags.triples === "-" ? "-" : flags.output },
    summary,
    [headline, ...lines].join("\n"),
  );
}

export function addDataCommands(dimeval: Command): void {
  const annotating = subcommand(
    dimeval,
    "annotate <file>",
    "mark the quantities in a corpus, and set doubtful sentences aside for review",
    "dimeval annotate corpus.txt -o sentences.jsonl --review review.csv",
    "dimeval annotate review.csv --reviewed -o reviewed.jsonl",
  )
    .option("-o, --output <file>", "the sentences that are in no doubt", "-")
    .option("--review <file>", "a .csv sheet of the sentences in doubt, one mention a row")
    .option("--review-all", "put every sentence on the sheet instead")
    .option("--reviewed", "the file is an edited sheet")
    .option("--fill-mask <url>", "also ask this Hugging Face fill-mask endpoint; the key is HF_TOKEN")
    .option("--mask-token <token>", "that model's mask token (default: [MASK])");
  readsTexts(asksServer(annotating)).action(annotate);

  const { tau, iterations, seedUnits, seed } = BOOTSTRAP_DEFAULTS;
  const bootstrapping = subcommand(
    dimeval,
    "bootstrap <file>",
    "find the quantities among subject, predicate, object triples, and write masked sentences",
    "dimeval bootstrap baike_triples.txt -o masked.jsonl --triples quantitative.csv --tau 0.7",
  )
    .option("-o, --output <file>", "the masked sentences", "-")
    .option("--triples <file>", "also write the quantitative triples")
    .option("--tau <share>", "the share of a predicate's objects that must be quantities", asNumber, tau)
    .option("--iterations <n>", "the most rounds of growing predicates and units", asCount, iterations)
    .option("--seed-units <n>", "how many of the most frequent units to start from", asCount, seedUnits)
    .option("--seed <n>", "picks the templates", asNumber, seed)
    .option("--skip-malformed", "count a line that is no triple, and go on")
    .option("--base-url <url>", "an OpenAI-compatible server to write the sentences; the key is OPENAI_API_KEY")
    .option("--model <name>", "its model");
  readsRecords(asksServer(bootstrapping)).action(bootstrap);
}
