import { readFileSync } from "node:fs";
import { type Dimension, powersKey } from "./dimension.js";
import { listOf, splitRow, toUnit, type UnitRow } from "./row.js";
import type { QuantityKind, Unit } from "./unit.js";

/** Made by `tools/units`. Blank lines part its sections, and a section is decoded only when it is needed. */
const TABLE = readFileSync(new URL("./table.tsv", import.meta.url));
const SECTIONS = ["credit", "kinds", "problem units", "other units"] as const;

function linesOf(section: (typeof SECTIONS)[number]): string[] {
  let start = 0;
  for (let skipped = 0; skipped < SECTIONS.indexOf(section); skipped++) start = TABLE.indexOf("\n\n", start) + 2;
  const end = TABLE.indexOf("\n\n", start);
  return TABLE.toString("utf8", start, end < 0 ? TABLE.length - 1 : end).split("\n");
}

/** The common quantity kinds. A unit may also name rarer ones of QUDT's, which have only an id. */
export const QUANTITY_KINDS: ReadonlyMap<string, QuantityKind> = new Map(
  linesOf("kinds").map((line) => {
    const [id = "", unit = "", zh = "", en = "", keywords = ""] = line.split("\t");
    return [id, { id, unit, zh, en, keywords: listOf(keywords) }];
  }),
);

const rows = new Map<string, UnitRow>();
const units = new Map<string, Unit>();
const overlay: UnitRow[] = [];
let hasAll = false;

/** A unit that is defined again stays the same object, since other modules hold on to it. */
function define(row: UnitRow): void {
  const unit = toUnit(row, QUANTITY_KINDS);
  rows.set(row.id, row);
  units.set(row.id, Object.assign(units.get(row.id) ?? unit, unit));
}

for (const line of linesOf("problem units")) define(splitRow(line));

/** Word problems need a thirtieth of the table, so the rest is unpacked only when something asks for it. */
function unpackAll(): void {
  if (hasAll) return;
  hasAll = true;
  for (const row of linesOf("other units").map(splitRow)) if (!rows.has(row.id)) define(row);
}

/** Something worked out from the table on first use, and again after units are laid over it. */
export function fromTable<A>(derive: () => A): () => A {
  let known: A;
  let version = -1;
  return () => {
    if (version !== overlay.length) [known, version] = [derive(), overlay.length];
    return known;
  };
}

/** Adds or replaces units, for this whole thread. */
export function layOver(more: readonly UnitRow[]): void {
  for (const row of more) {
    define(row);
    overlay.push(row);
  }
}

/** What has been laid over the table, for another thread to do the same. */
export function overlayRows(): readonly UnitRow[] {
  return overlay;
}

export function findUnit(id: string): Unit | undefined {
  if (!units.has(id)) unpackAll();
  return units.get(id);
}

export function rowOf(id: string): UnitRow | undefined {
  return findUnit(id) && rows.get(id);
}

/** Throws `RangeError` at an unknown id. */
export function unitById(id: string): Unit {
  const unit = findUnit(id);
  if (!unit) throw new RangeError(`No unit has the id ${id}`);
  return unit;
}

/** The first of the common quantity kinds that has this dimension. */
export function kindOfDimension(dimension: Dimension): QuantityKind | undefined {
  const key = powersKey(dimension);
  return [...QUANTITY_KINDS.values()].find(({ unit }) => powersKey(unitById(unit).dimension) === key);
}

/** Every unit, the most frequent first. */
export const allUnits: () => readonly Unit[] = fromTable(() => {
  unpackAll();
  return [...units.values()].sort((a, b) => b.frequency - a.frequency || (a.id < b.id ? -1 : 1));
});

/** The units that word problems know. */
export const problemUnits: () => readonly Unit[] = fromTable(() =>
  [...units.values()].filter(({ kind }) => kind !== "other"),
);

function problemUnit(id: string): Unit | undefined {
  const unit = units.get(id);
  return unit?.kind === "other" ? undefined : unit;
}

/** The square or cube of a length, if word problems know it. */
export function powerOf(length: Unit, exponent: number): Unit | undefined {
  return problemUnit(`${length.id}${exponent}`);
}

/** The length and the time of a speed. Undefined for one that is not named after them. */
export function partsOfSpeed(speed: Unit): readonly [length: Unit, time: Unit] | undefined {
  const [length, time] = speed.id.split("-PER-").map(problemUnit);
  return length && time && [length, time];
}

/** The speed that is this length per this time, if word problems know it. */
export function speedOf(length: Unit, time: Unit): Unit | undefined {
  return problemUnit(`${length.id}-PER-${time.id}`);
}
