import * as Effect from "effect/Effect";
import { checkDistinct } from "../corpus/output.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../corpus/task.js";
import { readTexts, type TextOptions, textIn } from "../corpus/texts.js";
import { type Transform, tally, transform, transformFile } from "../corpus/transform.js";
import { extractQuantities } from "../quantity/extract.js";

export interface ExtractFileOptions extends TextOptions, TaskOptions {
  /** Records with a `text`, or plain text with a sentence a line. */
  readonly input: string;
  readonly output: string;
}

export const extractJob: Transform<string | undefined> = transform("extracting", (row, _, textField, counts) => {
  const quan = extractQuantities(textIn(row, textField));
  tally(counts, "quantities", quan.length);
  return [{ ...row, quan }];
});

/** Adds `quan` to each record of a file. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function extractFile(
  options: ExtractFileOptions,
): Promise<{ readonly read: number; readonly quantities: number }> {
  decodeOptions(SharedOptions, options);
  const { input, output, textField } = options;
  const plan = { job: extractJob, settings: textField, batches: readTexts(input, options), output };
  const task = transformFile({ ...plan, columns: (fields) => [...fields, "quan"] }, options);
  const { read = 0, quantities = 0 } = await runTask(Effect.andThen(checkDistinct([input], [output]), task), options);
  return { read, quantities };
}
