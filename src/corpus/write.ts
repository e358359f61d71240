import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type OutputError, outputError } from "./errors.js";
import { BOM, type Layout, layoutOf, Printout, printCells } from "./layout.js";
import { commitAll, type Output, openOutput } from "./output.js";

/** An output of records printed by `printRecord`. `finish` ends the file's text, ahead of `commit`. */
export interface RecordOutput extends Output {
  readonly finish: Effect.Effect<void, OutputError>;
}

const UNWRITABLE = /\.(?:parquet|xlsx?)$/i;

/** Opens a file of records, or nothing if no file is named. */
export function openRecords(
  file: string | undefined,
  layout: Layout,
): Effect.Effect<RecordOutput | undefined, OutputError, Scope.Scope> {
  return Effect.gen(function* () {
    if (file === undefined) return undefined;
    if (UNWRITABLE.test(file)) return yield* outputError(file, "qmwp writes .jsonl, .json, .csv and .tsv");
    const output = yield* openOutput(file);
    const isArray = layout.format === "json";
    if (isArray) yield* output.write(Buffer.from("["));
    if ("columns" in layout) yield* output.write(Buffer.from(BOM + printCells(layout.columns, layout.format)));
    let commaToDrop = isArray;
    const write = (bytes: Uint8Array): Effect.Effect<void, OutputError> => {
      if (bytes.length === 0) return Effect.void;
      const start = commaToDrop ? 1 : 0;
      commaToDrop = false;
      return output.write(bytes.subarray(start));
    };
    return { write, finish: output.write(Buffer.from(isArray ? "\n]\n" : "")), commit: output.commit };
  });
}

/** Ends all the files and then commits them together, so that neither a full disk nor Ctrl-C can part them. */
export function finishAll(outputs: readonly (RecordOutput | undefined)[]): Effect.Effect<void, OutputError> {
  const open = outputs.filter((output) => output !== undefined);
  return Effect.all(open.map((output) => output.finish)).pipe(Effect.andThen(commitAll(open)));
}

const RECORDS_PER_WRITE = 2000;

/** Writes records that are made as they are needed. */
export function writeRecords(
  file: string,
  columns: readonly string[],
  records: Iterable<object>,
): Effect.Effect<void, OutputError, Scope.Scope> {
  return Effect.gen(function* () {
    const layout = layoutOf(file, columns);
    const output = (yield* openRecords(file, layout)) as RecordOutput;
    let [printout, count] = [new Printout(), 0];
    for (const record of records) {
      printout.add(record, layout);
      if (++count % RECORDS_PER_WRITE > 0) continue;
      yield* output.write(printout.bytes());
      printout = new Printout();
    }
    yield* output.write(printout.bytes());
    yield* finishAll([output]);
  });
}
