import { setImmediate } from "node:timers/promises";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import { mapRecords } from "../corpus/batch.js";
import { resolveCorpus } from "../corpus/catalogue.js";
import { type InputError, type OutputError, readingRecords, UsageError } from "../corpus/errors.js";
import { type Layout, Printout } from "../corpus/layout.js";
import { readBatches } from "../corpus/read.js";
import { decodeOptions, must, SharedOptions, type TaskOptions } from "../corpus/task.js";
import { type ReadOptions, readProblems } from "../corpus/to-problem.js";
import type { RecordOutput } from "../corpus/write.js";
import { BASELINES } from "./baselines.js";
import { GoldSet } from "./gold.js";
import { RULES, type Rule } from "./judging/judge.js";
import { predictionColumns, predictionReader } from "./predictions.js";
import { Run, type RunOptions } from "./run.js";
import { etaTagOf, type Labelled, labelAll, modelNameOf, type NamedFile } from "./run-names.js";

/** A test set and the models' outputs on it. Any file may be given as `NAME=FILE`. */
export interface SetFiles {
  readonly gold: NamedFile;
  readonly predictions: readonly NamedFile[];
}

export interface ScoreOptions extends ReadOptions, Omit<TaskOptions, "threads"> {
  readonly sets: readonly SetFiles[];
  /** Default `qmwp`. */
  readonly rule?: Rule | undefined;
  /** Also score the two built-in baselines on each set. */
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
    const runs: Run[] = [];
    for (const { name, file, models } of sets) {
      const gold = new GoldSet(name);
      yield* Stream.runForEach(readProblems(file, options), (part) => {
        options.onProgress?.({ step: `reading ${name}`, done: part.batch.firstIndex });
        return readingRecords(() => gold.add(part));
      });
      for (const model of models) {
        const run = new Run(model.name, gold, etaTagOf(model.name).eta, runOptions);
        const toPredictions = predictionReader(options.predictionField);
        yield* Stream.runForEach(
          readBatches(model.file, predictionColumns(options.predictionField), options.encoding),
          (batch) => {
            options.onProgress?.({ step: `scoring ${model.name}`, done: batch.firstIndex });
            return step(() => {
              for (const predictions of mapRecords(batch, toPredictions)) for (const each of predictions) run.add(each);
            });
          },
        );
        yield* step(() => run.finish());
        runs.push(run);
      }
      for (const [model, solve] of options.baselines ? Object.entries(BASELINES) : []) {
        const run = new Run(model, gold, undefined, runOptions);
        for (let done = 0; done < gold.questions.length; done += BASELINE_STEP) {
          options.onProgress?.({ step: `scoring ${model}`, done, total: gold.questions.length });
          const questions = gold.questions.slice(done, done + BASELINE_STEP);
          yield* step(() => {
            for (const question of questions) run.add({ id: question.problem.id, prediction: solve(question) });
          });
          yield* Effect.promise(() => setImmediate());
        }
        runs.push(run);
      }
    }
    return runs;
  });
}
