import type { Command } from "commander";
import { type CheckFileOptions, checkTranslations } from "../numtrans/check/check-file.js";
import { type BuildTestsOptions, buildTranslationSet } from "../numtrans/sets/build-file.js";
import { count } from "../report/format.js";
import { asCount, asList, asNumber, readsRecords, readsTexts, type SummaryFlags, subcommand } from "./options.js";
import { attended, printSummary } from "./terminal.js";

async function check(
  input: string,
  translations: string | undefined,
  flags: Omit<CheckFileOptions, "input"> & SummaryFlags,
): Promise<void> {
  const summary = await attended((task) => checkTranslations({ ...flags, ...task, input, translations }));
  const [read, faulty, wrong, repaired, missing, added] = (
    ["read", "faulty", "wrong", "repaired", "missing", "added"] as const
  ).map((name) => count(summary[name]));
  printSummary(
    flags,
    summary,
    `${faulty} of ${read} pairs have a fault: ${wrong} wrong numbers (${repaired} repaired), ${missing} missing, ${added} added.`,
  );
  if (summary.faulty > 0) process.exitCode = 1;
}

async function build(input: string | undefined, flags: BuildTestsOptions & SummaryFlags): Promise<void> {
  const summary = await attended((task) => buildTranslationSet({ ...flags, ...task, input }));
  const rest =
    summary.withoutNumber > 0
      ? ` ${count(summary.withoutNumber)} sentences have no number of the types asked for.`
      : "";
  printSummary(flags, summary, `Wrote ${count(summary.tests)} tests.${rest}`);
}

export function addNumtrans(program: Command): void {
  const example = "numtrans check pairs.jsonl -o checked.jsonl";
  const numtrans = subcommand(
    program,
    "numtrans",
    "check, repair and test the numbers of Chinese-English translations",
    example,
  );
  const about = 'check {"source", "translation"} records, or two files line by line; exit 1 on a fault';
  readsRecords(
    subcommand(
      numtrans,
      "check <file> [translations]",
      about,
      example,
      "numtrans check news.zh news.en -o checked.csv",
    ).option("-o, --output <file>", ".jsonl, .json, .csv or .tsv, or -", "-"),
  )
    .option("--source-field <name>", "the field or column that holds the source")
    .option("--translation-field <name>", "… the translation")
    .action(check);
  readsTexts(
    subcommand(
      numtrans,
      "build [sentences]",
      "write a test set, from your sentences or from ours",
      "numtrans build --per-type 50 -o tests.jsonl",
    )
      .requiredOption("-o, --output <file>", ".jsonl, .json, .csv or .tsv, or -")
      .option("--per-type <n>", "tests of our own for each type and direction (default: 20)", asCount)
      .option("--seed <n>", "default: 0", asNumber)
      .option("--direction <name>", "zh-en or en-zh (default: both)")
      .option("--types <names>", "only these, such as large-unit,range", asList),
  ).action(build);
}
