import { Decimal } from "decimal.js";
import * as Either from "effect/Either";
import { BadRecord, type Row } from "./batch.js";
import { INPUT_LIMITS } from "./limits.js";

/** Names are matched whatever their case, and with spaces or hyphens for underscores. */
export function fieldKey(name: string): string {
  return name.trim().toLowerCase().replace(/[ -]/g, "_");
}

/** The records of a file nearly always have the same fields, so their keys are worked out once. */
let last: { readonly own: readonly string[]; readonly keys: readonly string[] } = { own: [], keys: [] };

function fieldsOf(row: Row): typeof last {
  const own = Object.keys(row);
  if (own.length !== last.own.length || own.some((name, index) => name !== last.own[index]))
    last = { own, keys: own.map(fieldKey) };
  return last;
}

/** The row's own name for the first of these fields that it has. `names` are in `fieldKey` form. */
export function findField(row: Row, names: readonly string[]): string | undefined {
  const [usual = ""] = names;
  if (Object.hasOwn(row, usual)) return usual;
  const { own, keys } = fieldsOf(row);
  for (const name of names) if (keys.includes(name)) return own[keys.indexOf(name)];
  return undefined;
}

/** A field that holds text or a number, as text. Undefined if it is absent or null. */
export function textOf(row: Row, field: string | undefined): string | undefined {
  const value = field === undefined ? undefined : row[field];
  if (value === undefined || value === null || typeof value === "string") return value ?? undefined;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return String(value);
  if (typeof value === "number" && Number.isFinite(value)) return new Decimal(value).toFixed();
  throw new BadRecord(`the field "${field}" must be text or a number`);
}

/** The first of these fields that the row has, as text. Undefined if it is absent or empty. */
export function textNamed(row: Row, ...names: readonly string[]): string | undefined {
  return textOf(row, findField(row, names)) || undefined;
}

/** Throws `BadRecord` past the limit. */
export function checkLength(text: string): void {
  if (text.length > INPUT_LIMITS.textLength)
    throw new BadRecord(`the text is longer than the limit of ${INPUT_LIMITS.textLength} characters`);
}

export function missingField(row: Row, name: string, flag?: string): BadRecord {
  const found = Object.keys(row).slice(0, 12).join(", ").slice(0, 200) || "none";
  const hint = flag ? `; name another with ${flag}` : "";
  return new BadRecord(`the field "${name}" is missing or null (the record has: ${found})${hint}`);
}

/** A record's id, or its position if it has none. */
export function idOf(row: Row, field: string | undefined, position: number): string {
  return textOf(row, field)?.trim() || String(position);
}

/** A table holds a list as JSON. */
export function listIn(row: Row, name: string): readonly unknown[] | undefined {
  const value = row[findField(row, [name]) ?? name] || undefined;
  const list =
    typeof value === "string"
      ? Either.getOrElse(
          Either.try(() => JSON.parse(value)),
          () => value,
        )
      : value;
  if (list !== undefined && !Array.isArray(list)) throw new BadRecord(`the field "${name}" must be a JSON list`);
  return list;
}
