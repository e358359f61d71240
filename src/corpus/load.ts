import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { type Batch, mapRecords, type Row } from "./batch.js";
import { type InputError, readingRecords } from "./errors.js";
import type { Problem } from "./problem.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "./task.js";
import { problemReader, type ReadOptions, readProblems } from "./to-problem.js";

/** All the problems of a file, in any layout that the commands read. Rejects with `InputError` or `UsageError`. */
export async function loadProblems(
  file: string,
  options: ReadOptions & Pick<TaskOptions, "signal"> = {},
): Promise<Problem[]> {
  decodeOptions(SharedOptions, options);
  const batches = Stream.map(readProblems(file, options), ({ batch }) => batch);
  return runTask(loadRecords(batches, problemReader(options, false)), options);
}

/** All the records of a file, each read by a function that may throw `BadRecord`. */
export function loadRecords<A>(
  batches: Stream.Stream<Batch, InputError>,
  read: (row: Row, position: number) => A,
): Effect.Effect<A[], InputError> {
  const parts = Stream.mapEffect(batches, (batch) => readingRecords(() => mapRecords(batch, read)));
  return Effect.map(Stream.runCollect(parts), (chunk) => [...chunk].flat(1) as A[]);
}
