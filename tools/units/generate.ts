// Writes src/units/table.tsv, and lists where it departs from QUDT.
import { readFileSync, writeFileSync } from "node:fs";
import Papa from "papaparse";
import { parseExact } from "../../src/numbers/exact.js";
import { dimensionVector, powersKey } from "../../src/units/dimension.js";
import { frequenciesOf } from "../../src/units/frequency.js";
import { CELLS, listOf, type UnitRow, unmarked } from "../../src/units/row.js";
import { type Draft, draftOf } from "./drafts.js";
import { USUAL_PREFIXES } from "./prefixes.js";
import { DEFINITIONS, QUDT, readCells } from "./sources.js";

const CREDIT =
  "Made by tools/units from QUDT (qudt.org, CC BY 4.0; factors corrected and names added), Unicode CLDR 48 (Unicode License v3) and qmwp's own definitions. See NOTICE.md.";

const kinds = readCells("kinds").map(([, id = "", unit = "", zh = "", en = "", others = "", keywords = ""]) => ({
  id,
  ids: [id, ...listOf(others)],
  dimension: powersKey(draftOf(unit)?.dimension ?? {}),
  line: [id, unit, zh, en, keywords].join("\t"),
}));

function kindsOf(draft: Draft): string[] {
  const listed = QUDT.get(draft.id)?.kinds ?? [];
  const all = listed.length === 0 && draft.stem ? kindsOf(draft.stem) : listed;
  const dimension = powersKey(draft.dimension);
  const isMoney = /^[A-Z]{3}:1$/.test(dimension) && (listed.includes("Currency") || !QUDT.has(draft.id));
  const fitting = kinds.filter((kind) => kind.dimension === dimension || (isMoney && kind.id === "Currency"));
  const isGuessed = all.length === 0 && !draft.flags.includes("count") && (dimension !== "" || !draft.id.includes("-"));
  const main = fitting.find(({ ids }) => ids.some((id) => all.includes(id))) ?? (isGuessed ? fitting[0] : undefined);
  return main ? [main.id, ...all.filter((id) => id !== main.id)] : [...all];
}

function toRow(draft: Draft, occurrences: number, frequency: number): UnitRow {
  const { id, flags, size } = draft;
  const own = DEFINITIONS.get(id);
  const flag = (...names: string[]): string => flags.find((each) => names.includes(each)) ?? "";
  const offset = flags.find((each) => each.startsWith("offset="))?.slice("offset=".length) ?? "";
  const named = new Set([...draft.zh, ...draft.en, draft.symbol].map(unmarked));
  return {
    id,
    kind: own?.kind ?? "",
    quantityKinds: kindsOf(draft).join(),
    dimension: powersKey(draft.dimension),
    size: size.toFraction(),
    inexact: powersKey(draft.inexact),
    scale: offset ? "offset" : flag("logarithmic", "ordinal"),
    offset,
    zh: draft.zh.join(),
    en: draft.en.join(),
    symbol: draft.symbol,
    aliases: draft.aliases
      .filter((alias) => !alias.startsWith("+") || own?.aliases.includes(alias) || !named.has(unmarked(alias)))
      .join(),
    keywords: own?.keywords ?? "",
    register: flag("everyday", "wide"),
    counts: flag("count"),
    commonness: String(Number(draft.commonness.toPrecision(2))),
    occurrences: occurrences ? String(occurrences) : "",
    frequency: String(frequency),
    provenance: QUDT.has(id) && draft.provenance !== "QUDT" ? `QUDT+${draft.provenance}` : draft.provenance,
  };
}

/** A spelling that we did not write ourselves goes to the commonest unit that has it, unless the two are equal. */
function withoutClashes(drafts: readonly Draft[]): Draft[] {
  const worthOf = ({ dimension, size }: Draft): string => `${powersKey(dimension)} ${size.toFraction()}`;
  const written = (id: string): string[] => {
    const own = DEFINITIONS.get(id);
    return own ? [...own.zh, ...own.en, own.symbol, ...own.aliases] : [];
  };
  const owners = new Map(
    drafts.toReversed().flatMap((draft) => written(draft.id).map((name) => [unmarked(name), worthOf(draft)])),
  );
  return drafts.map((draft) => {
    const keeps = (name: string): boolean => {
      if (!owners.has(unmarked(name))) owners.set(unmarked(name), worthOf(draft));
      return owners.get(unmarked(name)) === worthOf(draft) || written(draft.id).includes(name);
    };
    const en = draft.en.filter(keeps);
    const names = {
      zh: draft.zh.filter(keeps),
      symbol: keeps(draft.symbol) ? draft.symbol : "",
      aliases: draft.aliases.filter(keeps),
    };
    return { ...draft, ...names, en: en.length > 0 || !draft.en[0] ? en : [`+${unmarked(draft.en[0])} (${draft.id})`] };
  });
}

function reportDeparture({ id, size, dimension, flags }: Draft): void {
  const qudt = QUDT.get(id);
  const theirs = parseExact(qudt?.multiplier ?? "")?.valueOf();
  if (!qudt?.vector || !theirs || "bit" in dimension || flags.includes("logarithmic")) return;
  const ours = dimensionVector(dimension);
  if (
    Math.abs(size.valueOf() / theirs - 1) < 1e-3 &&
    ours.slice(0, -2) === qudt.vector.replaceAll("dot", ".").slice(0, -2)
  )
    return;
  console.log(`${id}: ${size.valueOf()} ${ours}, where QUDT has ${theirs} ${qudt.vector}`);
}

const prefixed = [...DEFINITIONS].flatMap(([id, { flags }]) =>
  flags.includes("prefixes") ? USUAL_PREFIXES.map((prefix) => prefix + id) : [],
);
const listed = [...QUDT.values()].filter(({ isPlaceholder }) => !isPlaceholder).map(({ id }) => id);
const ids = [...new Set([...DEFINITIONS.keys(), ...listed.sort(), ...prefixed])];
const byCommonness = withoutClashes(
  ids
    .flatMap((id) => draftOf(id) ?? [])
    .filter(({ flags }) => !flags.includes("omit"))
    .sort((a, b) => b.commonness - a.commonness),
);
const drafts = byCommonness.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
drafts.forEach(reportDeparture);

const counted = Papa.parse<Record<string, string>>(readFileSync(new URL("occurrences.csv", import.meta.url), "utf8"), {
  header: true,
});
const occurrences = new Map(counted.data.map((row) => [row.unit_id, Number(row.occurrences)]));
const signals = drafts.map(({ id, commonness }) => ({ commonness, occurrences: occurrences.get(id) ?? 0 }));
const frequencies = frequenciesOf(signals);
const rows = drafts.map((draft, index) => toRow(draft, signals[index]?.occurrences ?? 0, frequencies[index] ?? 0));
const lines = (some: readonly UnitRow[]): string[] => some.map((row) => CELLS.map((cell) => row[cell]).join("\t"));
const sections = [
  [CREDIT],
  kinds.map(({ line }) => line),
  lines(rows.filter(({ kind }) => kind)),
  lines(rows.filter(({ kind }) => !kind)),
];
writeFileSync(
  new URL("../../src/units/table.tsv", import.meta.url),
  `${sections.map((section) => section.join("\n")).join("\n\n")}\n`,
);
console.log(
  `Wrote ${rows.length} units, with ${new Set(rows.map(({ zh }) => unmarked(listOf(zh)[0] ?? ""))).size - 1} Chinese labels.`,
);
