import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import { Failures } from "../../client/failures.js";
import { RequestOptions, WebAddress } from "../../client/server.js";
import { UsageError } from "../../corpus/errors.js";
import { layoutOf, printRecords } from "../../corpus/layout.js";
import { checkDistinct } from "../../corpus/output.js";
import { decodeOptions, must, runTask, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { readTexts, type TextOptions } from "../../corpus/texts.js";
import { openThreads } from "../../corpus/threads.js";
import { addCounts, type Counts, tally } from "../../corpus/transform.js";
import { finishAll, openRecords } from "../../corpus/write.js";
import { annotateJob, type Draft } from "./job.js";
import { filterByModel } from "./model-filter.js";
import type { AnnotatedSentence } from "./sentences.js";
import { readSheet, SHEET_COLUMNS, sheetRows } from "./sheet.js";

export interface AnnotateOptions extends TextOptions, TaskOptions, RequestOptions {
  /** Records with a `text`, or plain text. With `reviewed`, an edited review sheet. */
  readonly input: string;
  readonly output: string;
  /** Where to write the sentences that are in doubt. */
  readonly review?: string | undefined;
  /** Puts every sentence on the sheet, and none in the output. */
  readonly reviewAll?: boolean | undefined;
  readonly reviewed?: boolean | undefined;
  /** The address of a fill-mask model. */
  readonly fillMask?: string | undefined;
  readonly maskToken?: string | undefined;
}

const FIGURES = {
  /** Texts, or a sheet's rows. */
  read: 0,
  /** Each sentence counts under one of these four. */
  written: 0,
  toReview: 0,
  withoutQuantity: 0,
  tooLong: 0,
  /** In the sentences written. */
  quantities: 0,
  /** Mentions that the model or the reviewer removed. */
  dropped: 0,
};

export type AnnotateSummary = Readonly<typeof FIGURES> & {
  /** Mentions in doubt, by reason. */
  readonly doubts: Counts;
  readonly failedRequests: number;
  readonly firstFailure: string | undefined;
};

const Options = Schema.Struct({
  ...SharedOptions.fields,
  ...RequestOptions.fields,
  fillMask: Schema.optional(WebAddress),
  maskToken: Schema.optionalWith(must("a token such as <mask>", Schema.NonEmptyString), { default: () => "[MASK]" }),
});

function toSentence({ id, text, mentions }: Draft): AnnotatedSentence {
  return { id, text, quan: mentions.flatMap(({ quantity }) => quantity ?? []) };
}

/** The paper's Algorithm 1. Rejects with `InputError`, `OutputError`, `UsageError` or `RequestError`. */
export async function annotateFile(options: AnnotateOptions): Promise<AnnotateSummary> {
  const { fillMask, maskToken, ...patience } = decodeOptions(Options, options);
  const { input, output, review, reviewAll, reviewed, textField } = options;
  if (reviewAll && review === undefined)
    throw new UsageError({ message: "--review-all needs a sheet, named by --review" });
  if (reviewed && fillMask) throw new UsageError({ message: "a reviewed sheet is final, so it takes no --fill-mask" });
  const model = fillMask === undefined ? undefined : { endpoint: { ...patience, baseUrl: fillMask }, maskToken };
  const [totals, doubts, failures] = [{ ...FIGURES }, {} as Counts, new Failures()];
  const [layout, sheetLayout] = [layoutOf(output, ["id", "text", "quan"]), layoutOf(review, SHEET_COLUMNS)];

  const sort = (drafts: readonly Draft[]): [settled: AnnotatedSentence[], unsettled: Draft[]] => {
    const [settled, unsettled]: [AnnotatedSentence[], Draft[]] = [[], []];
    for (const draft of drafts) {
      for (const { doubt } of draft.mentions) if (doubt) tally(doubts, doubt);
      if (draft.mentions.length === 0) totals.withoutQuantity++;
      else if (reviewAll || draft.mentions.some(({ doubt }) => doubt)) unsettled.push(draft);
      else settled.push(toSentence(draft));
    }
    totals.written += settled.length;
    totals.toReview += unsettled.length;
    for (const { quan } of settled) totals.quantities += quan.length;
    return [settled, unsettled];
  };
  let done = 0;
  const showProgress = (more: number): void => {
    done += more;
    options.onProgress?.({ step: annotateJob.name, done });
  };

  const task = Effect.gen(function* () {
    yield* checkDistinct([input], [output, review]);
    const [sentences, sheet] = [yield* openRecords(output, layout), yield* openRecords(review, sheetLayout)];
    const threads = yield* openThreads(options.threads);
    const batches = reviewed
      ? Stream.fromEffect(readSheet(input, options.encoding))
      : threads.map(
          annotateJob,
          Stream.map(readTexts(input, options), (batch) => ({ batch, textField })),
        );
    yield* Stream.runForEach(batches, ({ drafts, counts }) =>
      Effect.gen(function* () {
        addCounts(totals, counts);
        const filtered = model
          ? yield* Effect.forEach(
              drafts,
              (draft) => Effect.tap(filterByModel(model, draft, totals, failures), () => showProgress(1)),
              { concurrency: patience.concurrency },
            )
          : drafts;
        if (!model) showProgress(drafts.length);
        const [settled, unsettled] = sort(filtered);
        if (sentences) yield* sentences.write(printRecords(settled, layout));
        if (sheet) yield* sheet.write(printRecords(unsettled.flatMap(sheetRows), sheetLayout));
      }),
    );
    yield* finishAll([sentences, sheet]);
  });
  await runTask(task, options);
  return { ...totals, doubts, failedRequests: failures.count, firstFailure: failures.first };
}
