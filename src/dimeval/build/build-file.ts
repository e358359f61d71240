import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { loadRecords } from "../../corpus/load.js";
import { checkDistinct } from "../../corpus/output.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { readTexts } from "../../corpus/texts.js";
import { writeRecords } from "../../corpus/write.js";
import type { DimEvalItem } from "../item.js";
import { ITEM_COLUMNS } from "../read-item.js";
import { type BuildOptions, buildItems } from "./build.js";
import { readSentence } from "./sentences.js";

export interface BuildFileOptions extends BuildOptions, TaskOptions {
  readonly output: string;
  /** Outputs of `annotate` or `bootstrap`, to draw from beside our own sentences. */
  readonly sentences?: readonly string[] | undefined;
  readonly encoding?: string | undefined;
}

/** Writes a DimEval set, and gives the number of items. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function buildDimEval(options: BuildFileOptions): Promise<{ readonly items: number }> {
  decodeOptions(SharedOptions, options);
  const { output, sentences: files = [], onProgress } = options;
  let done = 0;
  function* counted(items: Iterable<DimEvalItem>): Generator<DimEvalItem> {
    for (const item of items) {
      done++;
      onProgress?.({ step: "building", done });
      yield item;
    }
  }
  const task = Effect.gen(function* () {
    yield* checkDistinct(files, [output]);
    const batches = Stream.flatMap(Stream.fromIterable(files), (file) => readTexts(file, options));
    const sentences = yield* loadRecords(batches, readSentence);
    yield* writeRecords(output, ITEM_COLUMNS, counted(buildItems(options, sentences)));
  });
  await runTask(task, options);
  return { items: done };
}
