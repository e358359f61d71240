import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { checkDistinct } from "../corpus/output.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../corpus/task.js";
import { readTexts, type TextOptions, textIn } from "../corpus/texts.js";
import { type Transform, tally, transform, transformFile } from "../corpus/transform.js";
import { writeRecords } from "../corpus/write.js";
import { findQuantities } from "../quantity/extract.js";
import { frequenciesOf } from "../units/frequency.js";
import { allUnits } from "../units/table.js";

export interface RecountOptions extends TextOptions, TaskOptions {
  readonly inputs: readonly string[];
  /** Where to write the frequencies, in a layout that `useUnits` reads. */
  readonly output?: string | undefined;
}

export interface UnitFrequency {
  readonly unit_id: string;
  readonly occurrences: number;
  readonly frequency: number;
}

export const countUnitsJob: Transform<string | undefined> = transform("counting units", (row, _, textField, counts) => {
  for (const { unit } of findQuantities(textIn(row, textField))) tally(counts, unit.id);
  return [];
});

/** Every unit's frequency with its occurrences counted in these texts. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function recountUnits(options: RecountOptions): Promise<UnitFrequency[]> {
  decodeOptions(SharedOptions, options);
  const { inputs, output, textField } = options;
  const task = Effect.gen(function* () {
    yield* checkDistinct(inputs, [output]);
    const batches = Stream.flatMap(Stream.fromIterable(inputs), (file) => readTexts(file, options));
    const counts = yield* transformFile(
      { job: countUnitsJob, settings: textField, batches, output: undefined, columns: () => [] },
      options,
    );
    const signals = allUnits().map(({ id, commonness }) => ({ id, commonness, occurrences: counts[id] ?? 0 }));
    const frequencies = frequenciesOf(signals);
    const rows = signals
      .map(({ id, occurrences }, index) => ({ unit_id: id, occurrences, frequency: frequencies[index] ?? 0 }))
      .sort((a, b) => b.frequency - a.frequency);
    if (output !== undefined) yield* writeRecords(output, ["unit_id", "occurrences", "frequency"], rows);
    return rows;
  });
  return runTask(task, options);
}
