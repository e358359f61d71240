import * as Either from "effect/Either";
import { BadRecord } from "../corpus/batch.js";
import { decodeOptions, runTask, SharedOptions } from "../corpus/task.js";
import { ONE, parseExact } from "../numbers/exact.js";
import { powersKey } from "../units/dimension.js";
import { parseUnit } from "../units/resolve.js";
import { listOf, splitRow, type UnitRow, unmarked } from "../units/row.js";
import { findUnit, kindOfDimension, layOver, rowOf } from "../units/table.js";
import { KINDS, type Magnitude } from "../units/unit.js";
import { unitRecord } from "./records.js";
import { loadSheet, type SheetRow } from "./sheet.js";

const NEW_UNIT = { commonness: "0.3", frequency: "0.5" } as const;
const ID = /^[^\s,]{1,100}$/;

function fromDefinition({ id }: SheetRow, definition: string): Magnitude {
  const [, number = "", rest = definition] = /^(\d[\d./]*(?:e[+-]?\d+)?) ?(.*)$/i.exec(definition) ?? [];
  const factor = number ? parseExact(number) : ONE;
  const unit = Either.getOrThrowWith(
    parseUnit(rest || "ONE"),
    ({ message }) => new BadRecord(`the definition of ${id}: ${message}`),
  );
  if (!factor || unit.scale !== "ratio")
    throw new BadRecord(`the definition of ${id} must be a number times a unit, such as "50 kg"`);
  return { ...unit, size: unit.size.mul(factor) };
}

/** Undefined if the row leaves the size of a known unit as it is. */
function magnitudeOf(row: SheetRow): Magnitude | undefined {
  const old = findUnit(row.id);
  const definition = row.text("definition");
  if (definition) return fromDefinition(row, definition);
  // An exported size is rounded, so only one that has been edited counts.
  const exported = old && unitRecord(old);
  const edited = ["fraction", "conversionVal"].find(
    (column) => row.text(column) && row.text(column) !== exported?.[column],
  );
  const [size, dimension] = [edited && row.number(edited), row.dimension() ?? old?.dimension];
  const isResaved = old && size && Math.abs(size.div(old.size).valueOf() - 1) < 1e-9;
  if (old && (!size || isResaved)) return undefined;
  if (!size || !dimension)
    throw new BadRecord(
      `${row.id} is new, so it needs a definition such as "50 kg", or a dimensionVec and a conversionVal`,
    );
  return { size, dimension, inexact: row.text("exact").toLowerCase() === "false" ? { [row.id]: 1 } : {} };
}

function cellsOf(magnitude: Magnitude, id: string): Partial<UnitRow> {
  if (!magnitude.size.gt(0)) throw new BadRecord(`the size of ${id} must be more than 0`);
  const dimension = powersKey(magnitude.dimension);
  const cells = {
    dimension,
    size: magnitude.size.toFraction(),
    inexact: powersKey(magnitude.inexact),
    provenance: "user",
  };
  if (dimension === rowOf(id)?.dimension) return cells;
  const kind = Object.entries(KINDS).find(([, each]) => powersKey(each) === dimension)?.[0];
  const quantityKind = kindOfDimension(magnitude.dimension);
  return { ...cells, kind: kind === "other" ? "" : (kind ?? ""), quantityKinds: quantityKind?.id ?? "" };
}

function share(row: SheetRow, column: string): string | undefined {
  const value = row.number(column);
  if (value && (value.gt(1) || !value.gt(0)))
    throw new BadRecord(`the ${column} of ${row.id} must be more than 0 and at most 1`);
  return value && String(value.valueOf());
}

function toRow(row: SheetRow): UnitRow {
  if (!ID.test(row.id)) throw new BadRecord(`the unit_id ${JSON.stringify(row.id.slice(0, 40))} must be one word`);
  const old = rowOf(row.id) ?? { ...splitRow(row.id), ...NEW_UNIT };
  const known = [old.zh, old.en, old.symbol, old.aliases].flatMap(listOf).map(unmarked);
  const labelled = (cell: string, column: string): string =>
    [...row.list(column).filter((name) => name !== unmarked(listOf(cell)[0] ?? "")), ...listOf(cell)].join();
  const magnitude = magnitudeOf(row);
  const register = row.text("register").toLowerCase();
  const merged = {
    ...old,
    ...(magnitude && cellsOf(magnitude, row.id)),
    zh: labelled(old.zh, "label_zh"),
    en: labelled(old.en, "label_en"),
    symbol: listOf(labelled(old.symbol, "symbol"))[0] ?? "",
    aliases: [...listOf(old.aliases), ...row.list("alias").filter((name) => !known.includes(name))].join(),
    keywords: [...row.list("keywords_zh"), ...row.list("keywords_en")].join() || old.keywords,
    register: register === "none" ? "" : register || old.register,
    commonness: share(row, "commonness") ?? old.commonness,
    occurrences: row.number("occurrences")?.toString() ?? old.occurrences,
    frequency: share(row, "frequency") ?? old.frequency,
    offset: row.number("offset")?.toFraction() ?? old.offset,
  };
  if (!["", "everyday", "wide"].includes(merged.register))
    throw new BadRecord(`the register of ${row.id} must be everyday, wide or none`);
  if (merged.register && (!merged.kind || !merged.zh || merged.inexact || merged.offset)) {
    throw new BadRecord(
      `to be written into problems, ${row.id} needs a label_zh and an exact size of a kind that problems use`,
    );
  }
  const quantityKinds = row.list("quantitykind").join() || merged.quantityKinds;
  return { ...merged, quantityKinds, scale: merged.offset ? "offset" : merged.scale };
}

/**
 * Lays a file of units over the knowledge base, for this whole process. A known id keeps whatever its row leaves empty.
 * Rejects with `InputError` at a bad row, having laid the rows before it.
 */
export async function useUnits(file: string, options: { readonly encoding?: string | undefined } = {}): Promise<void> {
  decodeOptions(SharedOptions, options);
  // One at a time, so that a row may be defined by an earlier one.
  await runTask(
    loadSheet(file, options.encoding, (row) => layOver([toRow(row)])),
    {},
  );
}
