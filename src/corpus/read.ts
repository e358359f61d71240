import * as Stream from "effect/Stream";
import type { Batch } from "./batch.js";
import { openBytes, type Peeked, startsWith, toUtf8 } from "./bytes.js";
import { type InputError, inputError } from "./errors.js";
import { jsonBatches } from "./json-records.js";
import { lineBatches } from "./line-records.js";

const TABLE_NAME = /\.[ct]sv(?:\.gz)?$/i;
const JSON_NAME = /\.(?:jsonl?|ndjson)(?:\.gz)?$/i;
const JSON_START = /^\s*(?:\[\s*[{\]]|\{\s*["}])/;

/**
 * What a file is taken for when it is neither JSON nor named as a table. `lines` go into the first known field.
 * A function reads all that is not JSON, whatever its name.
 */
type Fallback = "table" | "lines" | ((file: string, text: Peeked) => AsyncIterable<Batch>);

async function* batchesOf(
  file: string,
  known: readonly string[],
  encoding: string | undefined,
  fallback: Fallback,
): AsyncGenerator<Batch> {
  const bytes = await openBytes(file);
  if (startsWith(bytes.head, "PAR1")) {
    yield* (await import("./parquet-records.js")).parquetBatches(file, bytes.chunks);
    return;
  }
  if (startsWith(bytes.head, "PK\x03\x04")) throw new Error("it is a zip archive or an Excel workbook; save it as CSV");
  const { head, chunks } = await toUtf8(file, bytes, encoding);
  const isJson = JSON_NAME.test(file) || (!TABLE_NAME.test(file) && JSON_START.test(head.toString("latin1", 0, 4096)));
  if (isJson) yield* jsonBatches(file, chunks);
  else if (typeof fallback === "function") yield* fallback(file, { head, chunks });
  else if (fallback === "lines" && !TABLE_NAME.test(file)) yield* lineBatches(file, chunks, known[0] ?? "text");
  else yield* (await import("./csv-records.js")).csvBatches(file, chunks, known);
}

async function* nonEmpty(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  let isEmpty = true;
  for await (const batch of batches) {
    if (batch.places.length === 0) continue;
    isEmpty = false;
    yield batch;
  }
  if (isEmpty) throw new Error("it holds no records");
}

/** A generator cannot be closed in mid-read, and standard input may stay silent for ever, so closing does not wait. */
function abandonable<A>(generator: AsyncGenerator<A>): AsyncIterable<A> {
  const abandon = async (): Promise<IteratorResult<A>> => {
    generator.return(undefined).catch(() => {});
    return { done: true, value: undefined };
  };
  return { [Symbol.asyncIterator]: () => ({ next: () => generator.next(), return: abandon }) };
}

/**
 * The records of a JSON, JSON Lines, CSV, TSV or Parquet file, gzipped or not, or of standard input for `-`.
 * `known` column names tell a table's header from a title above it.
 */
export function readBatches(
  file: string,
  known: readonly string[],
  encoding?: string,
  fallback: Fallback = "table",
): Stream.Stream<Batch, InputError> {
  return Stream.suspend(() =>
    Stream.fromAsyncIterable(abandonable(nonEmpty(batchesOf(file, known, encoding, fallback))), (cause) =>
      inputError(file, cause),
    ),
  );
}
