import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { BadRecord, type Batch, mapRecords, type Row, rowReader } from "./batch.js";
import { type InputError, type OutputError, readingRecords } from "./errors.js";
import { type Layout, layoutOf, Printout } from "./layout.js";
import type { TaskOptions } from "./task.js";
import { type Job, openThreads } from "./threads.js";
import { finishAll, openRecords, type RecordOutput } from "./write.js";

/** Named counts that add up over the batches of a file. */
export type Counts = Record<string, number>;

export interface Transformed {
  readonly bytes: Uint8Array;
  readonly read: number;
  readonly counts: Counts;
}

/** Turns each record of a file into any number of others, on any thread. */
export type Transform<Settings> = Job<
  { readonly batch: Batch; readonly layout: Layout; readonly settings: Settings },
  Transformed
>;

export function tally(counts: Counts, name: string, more = 1): void {
  counts[name] = (counts[name] ?? 0) + more;
}

export function addCounts(totals: Counts, counts: Counts): void {
  for (const [name, more] of Object.entries(counts)) tally(totals, name, more);
}

/** `each` may throw `BadRecord`. */
export function transform<Settings>(
  name: string,
  each: (row: Row, position: number, settings: Settings, counts: Counts) => readonly object[],
): Transform<Settings> {
  return {
    name,
    run({ batch, layout, settings }) {
      const printout = new Printout();
      const counts: Counts = {};
      mapRecords(batch, (row, position) => {
        for (const record of each(row, position, settings, counts)) {
          const lost =
            "columns" in layout ? Object.keys(record).find((field) => !layout.columns.includes(field)) : undefined;
          if (lost)
            throw new BadRecord(
              `the first record has no field "${lost}", so a table has no column for it; write .jsonl`,
            );
          printout.add(record, layout);
        }
      });
      return { bytes: printout.bytes(), read: batch.places.length, counts };
    },
  };
}

export interface TransformPlan<Settings> {
  readonly job: Transform<Settings>;
  readonly settings: Settings;
  readonly batches: Stream.Stream<Batch, InputError>;
  /** Absent if only the counts are wanted. */
  readonly output: string | undefined;
  /** A table's columns, from the fields of the first record read. */
  readonly columns: (fields: readonly string[]) => readonly string[];
}

/** Streams a file through a transform. The counts include `read`. */
export function transformFile<Settings>(
  { job, settings, batches, output, columns }: TransformPlan<Settings>,
  options: TaskOptions,
): Effect.Effect<Counts, InputError | OutputError, Scope.Scope> {
  return Effect.gen(function* () {
    const threads = yield* openThreads(options.threads);
    const totals: Counts = { read: 0 };
    let layout: Layout | undefined;
    let records: RecordOutput | undefined;
    const inputs = Stream.mapEffect(batches, (batch) =>
      readingRecords(() => {
        layout ??= layoutOf(output, [...new Set(columns(Object.keys(rowReader(batch)(0))))]);
        return { batch, settings, layout };
      }),
    );
    yield* Stream.runForEach(threads.map(job, inputs), ({ bytes, read, counts }) =>
      Effect.gen(function* () {
        addCounts(totals, { ...counts, read });
        options.onProgress?.({ step: job.name, done: totals.read ?? 0 });
        records ??= yield* openRecords(output, layout as Layout);
        if (records) yield* records.write(bytes);
      }),
    );
    yield* finishAll([records]);
    return totals;
  });
}
