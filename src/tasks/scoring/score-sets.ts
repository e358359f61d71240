import { setImmediate } from "node:timers/promises";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import { type Batch, mapRecords } from "../../corpus/batch.js";
import { resolveCorpus } from "../../corpus/catalogue.js";
import { type InputError, type OutputError, readingRecords, UsageError } from "../../corpus/errors.js";
import { type Layout, Printout } from "../../corpus/layout.js";
import { readBatches } from "../../corpus/read.js";
import { decodeOptions, must, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { openThreads } from "../../corpus/threads.js";
import type { ReadOptions } from "../../corpus/to-problem.js";
import type { RecordOutput } from "../../corpus/write.js";
import { RULES, type Rule } from "../../score/judging/judge.js";
import { ITEM_KINDS, readItems } from "../kinds.js";
import { GoldSet } from "./gold.js";
import { goldJob, type Hearing, judgeJob } from "./jobs.js";
import { predictionColumns, predictionReader } from "./predictions.js";
import { Run, type RunOptions } from "./run.js";
import { etaTagOf, type Labelled, labelAll, modelNameOf, type NamedFile } from "./run-names.js";

/** A test set and the models' outputs on it. Any file may be given as `NAME=FILE`. */
export interface SetFiles {
  readonly gold: NamedFile;
  readonly predictions: readonly NamedFile[];
}

export interface ScoreOptions extends ReadOptions, TaskOptions {
  readonly sets: readonly SetFiles[];
  /** Default `qmwp`. */
  readonly rule?: Rule | undefined;
  /** Also score the built-in baselines on each set. */
  readonly baselines?: boolean | undefined;
  /** The field or column that holds a model's output, if it is not `prediction`. */
  readonly predictionField?: string | undefined;
}

export interface Plan {
  readonly rule: Rule;
  readonly sets: readonly (Labelled & { readonly models: readonly Labelled[] })[];
}

export const RuleOption = Schema.Struct({
  ...SharedOptions.fields,
  rule: Schema.optionalWith(must(RULES.join(" or "), Schema.Literal(...RULES)), { default: () => "qmwp" as const }),
});

/** Checks the options and names the sets and models. Throws `UsageError` or `InputError`. */
export function planScoring(options: ScoreOptions): Plan {
  const { rule } = decodeOptions(RuleOption, options);
  if (options.sets.length === 0) throw new UsageError({ message: "name at least one set to score" });
  const sets = labelAll(options.sets.map(({ gold }) => gold)).map(({ name, file }, index) => {
    const models = labelAll(options.sets[index]?.predictions ?? [], (predictions) => modelNameOf(predictions, name));
    if (models.length === 0 && !options.baselines) {
      throw new UsageError({ message: `no predictions are named for ${file}; name some, or ask for --baselines` });
    }
    return { name, file: resolveCorpus(file), models };
  });
  return { rule, sets };
}

/** Baselines read no file, so they pause after this many problems to let Ctrl-C through. */
const BASELINE_STEP = 5000;

/** Where verdicts go. */
export interface VerdictSink {
  readonly output: RecordOutput;
  readonly layout: Layout;
}

/** Judges every prediction of every set. Prediction files are streamed; only the gold is held in memory. */
export function judgeSets(
  { rule, sets }: Plan,
  options: ScoreOptions,
  keptMisses: number,
  sink: VerdictSink | undefined,
): Effect.Effect<Run[], InputError | OutputError> {
  let verdicts = new Printout();
  const runOptions: RunOptions = {
    rule,
    keptMisses,
    onVerdict: sink && ((verdict) => verdicts.add(verdict, sink.layout)),
  };
  const step = (work: () => void): Effect.Effect<void, InputError | OutputError> =>
    Effect.andThen(readingRecords(work), () => {
      const bytes = verdicts.bytes();
      verdicts = new Printout();
      return sink?.output.write(bytes) ?? Effect.void;
    });

  return Effect.gen(function* () {
    const threads = yield* openThreads(options.threads);
    const runs: Run[] = [];
    const judgeAll = (
      run: Run,
      hearings: Stream.Stream<Hearing, InputError>,
    ): Effect.Effect<void, InputError | OutputError> => {
      let done = 0;
      runs.push(run);
      return Stream.runForEach(threads.map(judgeJob, hearings), (heard) => {
        done += heard.indices.length;
        options.onProgress?.({ step: `scoring ${run.model}`, done });
        return step(() => run.record(heard));
      }).pipe(Effect.andThen(step(() => run.finish())));
    };
    for (const { name, file, models } of sets) {
      const gold = new GoldSet(name);
      const parts = Stream.map(readItems(file, options), (part) => ({ ...part, detailed: keptMisses > 0 }));
      yield* Stream.runForEach(threads.map(goldJob, parts), (part) => {
        options.onProgress?.({ step: `reading ${name}`, done: gold.size });
        return readingRecords(() => gold.add(part));
      });
      for (const model of models) {
        const run = new Run(model.name, gold, etaTagOf(model.name).eta, runOptions);
        const toPredictions = predictionReader(options.predictionField);
        const batches = readBatches(model.file, predictionColumns(options.predictionField), options.encoding);
        const admit = (batch: Batch): Hearing => run.admit(mapRecords(batch, toPredictions).flat());
        yield* judgeAll(
          run,
          Stream.mapEffect(batches, (batch) => readingRecords(() => admit(batch))),
        );
      }
      for (const model of options.baselines ? Object.keys(ITEM_KINDS[gold.kind].baselines) : []) {
        const run = new Run(model, gold, undefined, runOptions);
        const hearings = Stream.range(0, Math.floor(gold.size / BASELINE_STEP), 1).pipe(
          Stream.tap(() => Effect.promise(() => setImmediate())),
          Stream.map((part) => run.admitBaseline(part * BASELINE_STEP, BASELINE_STEP)),
        );
        yield* judgeAll(run, hearings);
      }
    }
    return runs;
  }).pipe(Effect.scoped);
}
