import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { InputError } from "../../corpus/errors.js";
import { layoutOf } from "../../corpus/layout.js";
import { checkDistinct } from "../../corpus/output.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { openThreads } from "../../corpus/threads.js";
import { type ReadOptions, readProblems } from "../../corpus/to-problem.js";
import { finishAll, openRecords } from "../../corpus/write.js";
import { SHOWN_FAULTY, type VariantVerdict, VERDICT_COLUMNS, type VerifyInput, verifyJob } from "./job.js";
import { indexSources, sourceIdsJob } from "./source-index.js";

export interface VerifyFileOptions extends ReadOptions, TaskOptions {
  readonly input: string;
  /** The corpus that the variants were made from. Needed for those that have only an `ori_id`. */
  readonly source?: string | undefined;
  /** Where to write a verdict for each variant. */
  readonly verdicts?: string | undefined;
}

export interface VerifySummary {
  /** Records read. Those with no `ori_id` are sources, and have nothing to verify. */
  readonly read: number;
  readonly variants: number;
  readonly faulty: number;
  /** The first 20 faulty variants. */
  readonly firstFaulty: readonly VariantVerdict[];
}

/** Verifies every variant in a file. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function verifyFile(options: VerifyFileOptions): Promise<VerifySummary> {
  decodeOptions(SharedOptions, options);
  const { input, source, verdicts } = options;
  const task = Effect.gen(function* () {
    yield* checkDistinct([input, source], [verdicts]);
    const threads = yield* openThreads(options.threads);
    const layout = verdicts === undefined ? undefined : layoutOf(verdicts, VERDICT_COLUMNS);
    const output = layout && (yield* openRecords(verdicts, layout));
    const lookUp = source === undefined ? undefined : yield* indexSources(source, threads, options);
    const batches = readProblems(input, options);
    const inputs: Stream.Stream<VerifyInput, InputError> = lookUp
      ? Stream.map(threads.map(sourceIdsJob, batches), ({ ids, ...part }) => ({
          ...part,
          layout,
          sources: lookUp(ids),
        }))
      : Stream.map(batches, (part) => ({ ...part, layout, sources: undefined }));

    const summary = { read: 0, variants: 0, faulty: 0, firstFaulty: [] as VariantVerdict[] };
    yield* Stream.runForEach(threads.map(verifyJob, inputs), (part) => {
      summary.read += part.read;
      summary.variants += part.variants;
      summary.faulty += part.faulty;
      summary.firstFaulty = [...summary.firstFaulty, ...part.firstFaulty].slice(0, SHOWN_FAULTY);
      options.onProgress?.({ step: "verifying", done: summary.read });
      return output?.write(part.verdicts) ?? Effect.void;
    });
    if (summary.variants === 0) {
      return yield* new InputError({
        file: input,
        place: undefined,
        problem: 'no record has an "ori_id", so there is no variant to verify',
      });
    }
    yield* finishAll([output]);
    return summary;
  });
  return runTask(task, options);
}
