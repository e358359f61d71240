import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { mapRecords } from "./batch.js";
import { readingRecords } from "./errors.js";
import type { Problem } from "./problem.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "./task.js";
import { problemReader, type ReadOptions, readProblems } from "./to-problem.js";

/** All the problems of a file, in any layout that the commands read. Rejects with `InputError` or `UsageError`. */
export async function loadProblems(
  file: string,
  options: ReadOptions & Pick<TaskOptions, "signal"> = {},
): Promise<Problem[]> {
  decodeOptions(SharedOptions, options);
  const parts = Stream.mapEffect(readProblems(file, options), ({ batch, names }) =>
    readingRecords(() => mapRecords(batch, problemReader(names, false))),
  );
  return runTask(
    Effect.map(Stream.runCollect(parts), (chunk) => [...chunk].flat()),
    options,
  );
}
