import * as Effect from "effect/Effect";
import { findField, idOf } from "../../corpus/fields.js";
import { checkDistinct } from "../../corpus/output.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { readTexts, type TextOptions, textIn } from "../../corpus/texts.js";
import { type Transform, tally, transform, transformFile } from "../../corpus/transform.js";
import { writeRecords } from "../../corpus/write.js";
import { buildTranslationTests, TEST_COLUMNS, TestOptions, testsFrom } from "./build.js";

export interface BuildTestsOptions extends TestOptions, TextOptions, TaskOptions {
  /** Your own sentences, in either language. Without it, ours are used. */
  readonly input?: string | undefined;
  readonly output: string;
}

export const testsJob: Transform<typeof TestOptions.Type & TextOptions> = transform(
  "building tests",
  (row, position, { textField, direction, types }, counts) => {
    const all = testsFrom(idOf(row, findField(row, ["id"]), position), textIn(row, textField));
    const tests = all.filter((test) => types.includes(test.type) && test.direction === (direction ?? test.direction));
    tally(counts, tests.length > 0 ? "tests" : "withoutNumber", tests.length || 1);
    return tests;
  },
);

/** Writes a test set. `withoutNumber` counts the sentences that gave none. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function buildTranslationSet(
  options: BuildTestsOptions,
): Promise<{ readonly tests: number; readonly withoutNumber: number }> {
  decodeOptions(SharedOptions, options);
  const { input, output, textField } = options;
  const settings = { ...decodeOptions(TestOptions, options), textField };
  if (input === undefined) {
    await runTask(writeRecords(output, TEST_COLUMNS, buildTranslationTests(settings)), options);
    return { tests: settings.perType * new Set(settings.types).size * (settings.direction ? 1 : 2), withoutNumber: 0 };
  }
  const task = transformFile(
    { job: testsJob, settings, batches: readTexts(input, options), output, columns: () => TEST_COLUMNS },
    options,
  );
  const { tests = 0, withoutNumber = 0 } = await runTask(
    Effect.andThen(checkDistinct([input], [output]), task),
    options,
  );
  return { tests, withoutNumber };
}
