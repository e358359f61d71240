import type { Command } from "commander";
import * as Either from "effect/Either";
import { resolveCorpus } from "../corpus/catalogue.js";
import { UsageError } from "../corpus/errors.js";
import { valueOrNone } from "../equation/calculate.js";
import { lintUnits } from "../knowledge/lint.js";
import { exportUnits, unitRecord } from "../knowledge/records.js";
import { type RecountOptions, recountUnits } from "../knowledge/recount.js";
import { loadWordVectors } from "../knowledge/vectors.js";
import { parseExact } from "../numbers/exact.js";
import { printRounded } from "../numbers/real.js";
import { table } from "../report/columns.js";
import { count } from "../report/format.js";
import { convert } from "../units/convert.js";
import { kindName, printRelation } from "../units/describe.js";
import { linkUnit } from "../units/link.js";
import { parseUnit, unitsNamed } from "../units/resolve.js";
import { rankKinds, searchUnits } from "../units/search.js";
import type { Unit } from "../units/unit.js";
import { asCount, JSON_OPTION, readsTexts, type SummaryFlags, subcommand } from "./options.js";
import { attended, print, printAsJson, printSummary } from "./terminal.js";

type ListFlags = SummaryFlags & { readonly limit: number };

const NAME_COLUMNS = ["id", "Chinese", "English", "symbol", "kind"];

function namesOf({ id, zh, en, symbol, quantityKinds: [kind] }: Unit): string[] {
  return [id, zh[0] ?? "", en[0] ?? "", symbol ?? "", kind ? kindName(kind, "en") : ""];
}

function orFail<A>(result: Either.Either<A, { readonly message: string }>): A {
  return Either.getOrThrowWith(result, ({ message }) => new UsageError({ message }));
}

function show(name: string, flags: SummaryFlags): void {
  const unit = orFail(parseUnit(name));
  const record = unitRecord(unit);
  const others = unitsNamed(name)
    .filter((meaning) => meaning.unit.id !== unit.id)
    .map((meaning) => meaning.unit.id);
  const rows = Object.entries({ ...record, "may also mean": others.join(", ") }).map(([field, value]) => [
    field,
    String(value),
  ]);
  printSummary(
    flags,
    record,
    table(
      rows.filter(([, value]) => value !== ""),
      "l",
    ),
  );
}

function search(query: string, flags: ListFlags): void {
  const all = searchUnits(query);
  const units = all.slice(0, flags.limit);
  const rows = units.map((unit) => [...namesOf(unit), unit.frequency.toFixed(2)]);
  const more = all.length > units.length ? `\n… and ${count(all.length - units.length)} more; see --limit` : "";
  printSummary(
    flags,
    units.map(unitRecord),
    all.length === 0 ? "No unit matches." : table([[...NAME_COLUMNS, "frequency"], ...rows], "lllllr") + more,
  );
}

function kinds(flags: ListFlags): void {
  const ranked = rankKinds().slice(0, flags.limit);
  const rows = ranked.map(({ en, zh, frequency, units }) => [
    en,
    zh,
    frequency.toFixed(2),
    units.map((unit) => unit.symbol ?? unit.zh[0] ?? unit.id).join(", "),
  ]);
  const figures = ranked.map(({ id, zh, en, frequency, units }) => ({
    id,
    zh,
    en,
    frequency,
    units: units.map((unit) => unit.id),
  }));
  printSummary(flags, figures, table([["kind", "Chinese", "frequency", "top units"], ...rows], "llrl"));
}

function convertValue(number: string, source: string, target: string, flags: SummaryFlags): void {
  const given = parseExact(number) ?? valueOrNone(number);
  if (!given) throw new UsageError({ message: `${JSON.stringify(number)} is not a number` });
  const { value, exact, from, to } = orFail(convert(given, source, target));
  const figures = {
    value: printRounded(value, 20),
    fraction: exact ? value.toFraction() : null,
    exact,
    from: from.id,
    to: to.id,
  };
  printSummary(
    flags,
    figures,
    `${number} ${source} ${printRelation(value, exact)} ${target}  (${from.id} to ${to.id})`,
  );
}

async function link(mention: string, flags: ListFlags & { context?: string; vectors?: string }): Promise<void> {
  const { context = "", vectors: file, limit } = flags;
  const vectors = file === undefined ? undefined : await attended((task) => loadWordVectors(file, [context], task));
  const candidates = linkUnit(mention, { context, vectors, limit });
  const rows = candidates.map(({ unit, ...figures }) => [
    ...namesOf(unit),
    ...Object.values(figures).map((figure) => figure.toFixed(3)),
  ]);
  const text =
    rows.length === 0
      ? "No unit is like it."
      : table([[...NAME_COLUMNS, "score", "prior", "similarity", "context"], ...rows], "lllllr");
  printSummary(
    flags,
    candidates.map(({ unit, ...figures }) => ({ unit_id: unit.id, ...figures })),
    text,
  );
}

async function lint(file: string | undefined, flags: SummaryFlags & { readonly encoding?: string }): Promise<void> {
  const result = await lintUnits(file, flags);
  const lines = result.faults.map(({ id, kind, message }) => `${id}: ${kind}: ${message}`);
  printSummary(flags, result, [...lines, `${count(lines.length)} faults in ${count(result.units)} units.`].join("\n"));
  if (lines.length > 0) process.exitCode = 1;
}

async function frequency(
  inputs: readonly string[],
  flags: Omit<RecountOptions, "inputs"> & SummaryFlags,
): Promise<void> {
  const rows = await attended((task) =>
    recountUnits({ ...flags, ...task, inputs: inputs.map((file) => resolveCorpus(file)) }),
  );
  const found = rows.filter(({ occurrences }) => occurrences > 0);
  if (flags.output === "-") return;
  if (flags.json) return printAsJson(found);
  const top = found.slice(0, 15).map((row) => [row.unit_id, count(row.occurrences), row.frequency.toFixed(2)]);
  print(
    `${table([["unit", "occurrences", "frequency"], ...top])}\n\nFound ${count(found.length)} units. Use them with --kb ${flags.output}`,
  );
}

export function addUnits(program: Command): void {
  const units = subcommand(program, "units", "look up, convert and link units", "units convert 60 mph km/h");
  const limited = (command: Command, limit: number): Command =>
    command.option("--limit <n>", "how many to list", asCount, limit).option(...JSON_OPTION);
  subcommand(units, "show <unit>", "show a unit by its id, its name or an expression", "units show mPa·s")
    .option(...JSON_OPTION)
    .action(show);
  limited(
    subcommand(
      units,
      "search <query>",
      "find units by name, quantity kind, keyword or dimension vector",
      "units search 压强",
    ),
    20,
  ).action(search);
  limited(
    subcommand(units, "kinds", "rank quantity kinds by the frequency of their top five units", "units kinds"),
    14,
  ).action(kinds);
  subcommand(units, "convert <value> <from> <to>", "convert exactly, offsets included", "units convert -40 °F ℃")
    .option(...JSON_OPTION)
    .action(convertValue);
  limited(
    subcommand(
      units,
      "link <mention>",
      "rank the units that a mention may mean",
      "units link 度 --context 今天气温25度",
    ),
    5,
  )
    .option("--context <text>", "the text around it")
    .option("--vectors <file>", "compare the context by word vectors, in word2vec's text format")
    .action(link);
  subcommand(units, "export", "write the knowledge base", "units export -o units.csv")
    .requiredOption("-o, --output <file>", ".csv, .tsv, .jsonl or .json, or -")
    .option(...JSON_OPTION)
    .action(async (flags: SummaryFlags & { readonly output: string }) => {
      const written = await exportUnits(flags.output);
      printSummary(flags, { units: written }, `Wrote ${count(written)} units to ${flags.output}`);
    });
  subcommand(
    units,
    "lint [file]",
    "check factors and names, ours or a file's; exit 1 on a fault",
    "units lint DimUnitKB.csv",
  )
    .option("--encoding <name>", "the file's encoding if it is not UTF-8")
    .option(...JSON_OPTION)
    .action(lint);
  readsTexts(
    subcommand(
      units,
      "frequency <files...>",
      "recompute frequencies from your own texts",
      "units frequency news.txt -o frequencies.csv",
    ).requiredOption("-o, --output <file>", "a file for --kb"),
  ).action(frequency);
}
