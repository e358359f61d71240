import * as Effect from "effect/Effect";
import { findField, idOf } from "../../corpus/fields.js";
import { checkDistinct } from "../../corpus/output.js";
import { readBatches } from "../../corpus/read.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { type Transform, tally, transform, transformFile } from "../../corpus/transform.js";
import { ITEM_COLUMNS, readPosed } from "../read-item.js";
import { solveItem } from "./solve.js";

export interface SolveFileOptions extends TaskOptions {
  readonly input: string;
  readonly output: string;
  readonly encoding?: string | undefined;
}

export const solveJob: Transform<undefined> = transform("solving", (row, position, _, counts) => {
  const prediction = solveItem(readPosed(row));
  if (prediction === "") tally(counts, "abstained");
  return [{ id: idOf(row, findField(row, ["id"]), position), prediction }];
});

/** Writes a prediction for each DimEval item of a file. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function solveFile(
  options: SolveFileOptions,
): Promise<{ readonly read: number; readonly abstained: number }> {
  decodeOptions(SharedOptions, options);
  const { input, output, encoding } = options;
  const batches = readBatches(input, ITEM_COLUMNS, encoding);
  const task = transformFile(
    { job: solveJob, settings: undefined, batches, output, columns: () => ["id", "prediction"] },
    options,
  );
  const { read = 0, abstained = 0 } = await runTask(Effect.andThen(checkDistinct([input], [output]), task), options);
  return { read, abstained };
}
