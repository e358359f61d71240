import { isUtf8 } from "node:buffer";
import { describe, InputError } from "./errors.js";
import { parseJson } from "./json.js";

export type Row = Record<string, unknown>;

interface Origin {
  readonly file: string;
  /** The zero-based position of its first record in the file. */
  readonly firstIndex: number;
  /** What `places` count. */
  readonly placeName: "line" | "row" | "index";
  readonly places: Int32Array;
}

/** JSON records not yet parsed, so that they can be handed to another thread cheaply. */
export interface JsonBatch extends Origin {
  readonly bytes: Uint8Array;
  /** The start and end of each record in `bytes`, in turn. */
  readonly bounds: Int32Array;
}

export interface RowBatch extends Origin {
  readonly rows: readonly Row[];
}

/** Some consecutive records of a file. */
export type Batch = JsonBatch | RowBatch;

export const NOT_UTF8 = "the text is not UTF-8; name its encoding with --encoding (Chinese Excel saves gb18030)";

export function placeOf(batch: Omit<Origin, "firstIndex">, index: number): string {
  return `${batch.placeName} ${batch.places[index]}`;
}

export function recordError(batch: Omit<Origin, "firstIndex">, index: number, problem: string): InputError {
  return new InputError({ file: batch.file, place: placeOf(batch, index), problem });
}

/** Records that a program holds, as a batch whose errors name their position. */
export function rowsInMemory(rows: readonly Row[]): RowBatch {
  return { file: "the records given", firstIndex: 0, placeName: "index", places: Int32Array.from(rows.keys()), rows };
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function bytesAt({ bytes, bounds }: JsonBatch, index: number): Uint8Array {
  return bytes.subarray(bounds[2 * index], bounds[2 * index + 1]);
}

/** A function from a position in the batch to its record. It throws `InputError` at a record that is not JSON. */
export function rowReader(batch: Batch): (index: number) => Row {
  if ("rows" in batch) return (index) => batch.rows[index] as Row;
  const buffer = asBuffer(batch.bytes);
  const allText = isUtf8(buffer);
  return (index) => {
    if (!allText && !isUtf8(bytesAt(batch, index))) throw recordError(batch, index, NOT_UTF8);
    try {
      return parseJson(buffer.toString("utf8", batch.bounds[2 * index], batch.bounds[2 * index + 1])) as Row;
    } catch (cause) {
      throw recordError(batch, index, `not valid JSON: ${describe(cause)}`);
    }
  };
}

/** Thrown by a function that reads one record, to be given the record's place. */
export class BadRecord extends Error {}

/** Reads each record with a function of the row and its position in the file. */
export function mapRecords<A>(batch: Batch, read: (row: Row, position: number, index: number) => A): A[] {
  const rowAt = rowReader(batch);
  const results: A[] = [];
  try {
    for (let index = 0; index < batch.places.length; index++) {
      results.push(read(rowAt(index), batch.firstIndex + index, index));
    }
  } catch (error) {
    throw error instanceof BadRecord ? recordError(batch, results.length, error.message) : error;
  }
  return results;
}
