import type * as Effect from "effect/Effect";
import { BadRecord, type Row } from "../corpus/batch.js";
import type { InputError } from "../corpus/errors.js";
import { fieldKey, findField, missingField, textOf } from "../corpus/fields.js";
import { loadRecords } from "../corpus/load.js";
import { readBatches } from "../corpus/read.js";
import { plainAnswer } from "../corpus/saved-numbers.js";
import { type Exact, parseExact } from "../numbers/exact.js";
import { type Dimension, parseDimensionVector, parsePowers } from "../units/dimension.js";

/** One record of a file in the layout of `units export` or the paper's DimUnitKB.csv. Its getters throw `BadRecord`. */
export class SheetRow {
  readonly id: string;

  constructor(private readonly row: Row) {
    this.id = this.text("unit_id");
    if (!this.id) throw missingField(row, "unit_id");
  }

  text(column: string): string {
    const field = findField(this.row, [fieldKey(column)]);
    const value = field === undefined ? undefined : this.row[field];
    const text = Array.isArray(value) || typeof value === "boolean" ? String(value) : textOf(this.row, field);
    return text?.trim().replace(/\s+/g, " ") ?? "";
  }

  list(column: string): string[] {
    return this.text(column)
      .split(/[,，、]/)
      .map((item) => item.trim())
      .filter(Boolean);
  }

  number(column: string): Exact | undefined {
    const text = this.text(column);
    const value = parseExact(text) ?? parseExact(plainAnswer(text, ""));
    if (text && !value)
      throw new BadRecord(`the ${column} of ${this.id} must be a number, not ${JSON.stringify(text.slice(0, 40))}`);
    return value;
  }

  dimension(): Dimension | undefined {
    const vector = this.text("dimensionVec");
    const dimension = parseDimensionVector(vector);
    if (vector && !dimension) throw new BadRecord(`the dimensionVec of ${this.id} must look like A0E0L1I0M0H0T-1D0`);
    return dimension && { ...dimension, ...parsePowers(this.text("extraBases")) };
  }
}

export function loadSheet<A>(
  file: string,
  encoding: string | undefined,
  read: (row: SheetRow) => A,
): Effect.Effect<A[], InputError> {
  const batches = readBatches(file, ["unit_id", "label_zh", "label_en", "definition", "frequency"], encoding);
  return loadRecords(batches, (row) => read(new SheetRow(row)));
}
