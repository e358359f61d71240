import { type Exact, parseExact, ZERO } from "../numbers/exact.js";
import { parsePowers } from "./dimension.js";
import type { Kind, QuantityKind, Register, Scale, Unit } from "./unit.js";

/** The cells of a line of `table.tsv`, between tabs. Spellings carry the marks of `tools/units/definitions`. */
export const CELLS = [
  "id",
  "kind",
  "quantityKinds",
  "dimension",
  "size",
  "inexact",
  "scale",
  "offset",
  "zh",
  "en",
  "symbol",
  "aliases",
  "keywords",
  "register",
  "counts",
  "commonness",
  "occurrences",
  "frequency",
  "provenance",
] as const;
export type UnitRow = Readonly<Record<(typeof CELLS)[number], string>>;

export function splitRow(line: string): UnitRow {
  const cells = line.split("\t");
  return Object.fromEntries(CELLS.map((name, index) => [name, cells[index] ?? ""])) as UnitRow;
}

export function listOf(cell: string): string[] {
  return cell === "" ? [] : cell.split(",");
}

export function unmarked(spelling: string): string {
  return spelling.slice(spelling.startsWith("+") ? 1 : 0, spelling.endsWith("?") ? -1 : undefined);
}

function plain(spellings: readonly string[]): string[] {
  return [...new Set(spellings.map(unmarked))];
}

function forProblems(spellings: readonly string[]): string[] {
  return plain(spellings.filter((spelling) => !spelling.startsWith("+")));
}

export function plural(name: string): string {
  const [, head = name, tail = ""] =
    /^(.+?)((?: per | of | by |-force| Celsius| Fahrenheit| Rankine| sterling).*)$/.exec(name) ?? [];
  if (/[^u]s$|[xz]$|yuan$|yen$|horsepower$/.test(head)) return name;
  if (head.endsWith("foot")) return `${head.slice(0, -3)}eet${tail}`;
  return (
    (/[^aeiou]y$/.test(head) ? `${head.slice(0, -1)}ies` : head + (/(?:[cs]h|us)$/.test(head) ? "es" : "s")) + tail
  );
}

export function toUnit(row: UnitRow, kinds: ReadonlyMap<string, QuantityKind>): Unit {
  const [zh, en, symbol, aliases] = [listOf(row.zh), listOf(row.en), listOf(row.symbol), listOf(row.aliases)];
  const all = [...zh, ...en, ...symbol, ...aliases];
  const safe = row.kind ? forProblems : (): string[] => [];
  const quantityKinds = listOf(row.quantityKinds);
  return {
    id: row.id,
    kind: (row.kind || "other") as Kind,
    quantityKinds,
    dimension: parsePowers(row.dimension),
    size: parseExact(row.size) as Exact,
    inexact: parsePowers(row.inexact),
    scale: (row.scale || "ratio") as Scale,
    offset: parseExact(row.offset) ?? ZERO,
    zh: plain(zh),
    en: plain(en),
    symbol: plain(symbol)[0],
    aliases: plain(aliases),
    doubtful: plain(all.filter((spelling) => spelling.endsWith("?"))),
    keywords: row.keywords ? listOf(row.keywords) : (kinds.get(quantityKinds[0] ?? "")?.keywords ?? []),
    inProblems: { zh: safe(zh), symbol: safe(symbol)[0], read: [...new Set([...safe(all), ...safe(en).map(plural)])] },
    register: (row.register || undefined) as Register | undefined,
    counts: row.counts !== "",
    commonness: Number(row.commonness),
    occurrences: Number(row.occurrences),
    frequency: Number(row.frequency),
    provenance: row.provenance,
  };
}
