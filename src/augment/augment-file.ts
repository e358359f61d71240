import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { InputError, OutputError } from "../corpus/errors.js";
import { layoutOf } from "../corpus/layout.js";
import { checkDistinct } from "../corpus/output.js";
import { VARIANT_FIELDS, type Variant } from "../corpus/problem.js";
import { openSpool, type Spool } from "../corpus/spool.js";
import { runTask, type TaskOptions } from "../corpus/task.js";
import { openThreads, type Threads } from "../corpus/threads.js";
import { type ProblemBatch, type ReadOptions, readProblems } from "../corpus/to-problem.js";
import { finishAll, openRecords } from "../corpus/write.js";
import { type DraftedBatch, emitJob, SKIP_COLUMNS, surveyJob } from "./jobs.js";
import { type AugmentOptions, type Settings, settingsOf } from "./options.js";
import { type Plan, planVariants } from "./plan.js";
import { type AugmentSummary, addTally, countSkip, emptyTally, summarise } from "./summary.js";
import { joinSurveys, type Survey, skipReasonAt } from "./survey.js";

export interface AugmentFileOptions extends AugmentOptions, ReadOptions, TaskOptions {
  /** A file, or `-` for standard input. */
  readonly input: string;
  /** A `.jsonl`, `.json`, `.csv` or `.tsv` file, or `-` for standard output. */
  readonly output: string;
  /** Where to write the sample, or without `sample` the problems that got a variant. */
  readonly sources?: string | undefined;
  /** Where to list the problems that can take no variant. */
  readonly skips?: string | undefined;
}

export interface AugmentFileSummary extends AugmentSummary {
  /** The first few variants written. */
  readonly examples: readonly Variant[];
}

/** A batch that waits in the spool. */
type Parked = () => DraftedBatch;

interface Context {
  readonly options: AugmentFileOptions;
  readonly settings: Settings;
  readonly threads: Threads;
  readonly spool: Spool;
}

interface Planned {
  readonly parked: readonly Parked[];
  readonly fields: readonly string[];
  readonly survey: Survey;
  readonly plan: Plan;
}

function unpark(parked: readonly Parked[]): Stream.Stream<DraftedBatch> {
  return Stream.fromIterable(parked).pipe(
    Stream.rechunk(1),
    Stream.map((load) => load()),
  );
}

/** Surveys the input and parks it. Most problems need one variant, so capacities are counted further only if η needs it. */
function planCorpus(
  context: Context,
  batches: Stream.Stream<ProblemBatch, InputError>,
  limit: number,
  earlier?: readonly Parked[],
): Effect.Effect<Planned, InputError | OutputError> {
  const { options, settings, threads, spool } = context;
  return Effect.gen(function* () {
    const parked: Parked[] = [...(earlier ?? [])];
    const surveys: Survey[] = [];
    const fields = new Set<string>();
    const inputs = Stream.map(batches, (part) => ({ ...part, settings, limit }));
    yield* Stream.runForEach(threads.map(surveyJob, inputs), (part) => {
      const { bytes, ...rest } = part.batch;
      const { length } = bytes;
      surveys.push(part.survey);
      for (const field of part.fields) fields.add(field);
      options.onProgress?.({ step: "analysing", done: rest.firstIndex + rest.places.length });
      return earlier
        ? Effect.void
        : Effect.map(spool.append(bytes), (position) => parked.push(parkedAt(spool, position, length, rest)));
    });
    const survey = joinSurveys(surveys);
    const plan = planVariants(survey.capacities, survey.ranks, limit, settings);
    if (!plan.nextLimit) return { parked, fields: [...fields], survey, plan };
    return yield* planCorpus(
      context,
      Stream.map(unpark(parked), (batch) => ({ batch, names: {} })),
      plan.nextLimit,
      parked,
    );
  });
}

/** A function of its own, so that the closure does not keep the batch's bytes alive. */
function parkedAt(spool: Spool, position: number, length: number, rest: Omit<DraftedBatch, "bytes">): Parked {
  return () => ({ ...rest, bytes: spool.read(position, length) });
}

function writeCorpus(context: Context, planned: Planned): Effect.Effect<AugmentFileSummary, InputError | OutputError> {
  const { options, settings, threads } = context;
  const { parked, fields, survey, plan } = planned;
  const layouts = {
    output: layoutOf(options.output, [...new Set([...fields, ...VARIANT_FIELDS])]),
    sources: options.sources === undefined ? undefined : layoutOf(options.sources, fields),
    skips: options.skips === undefined ? undefined : layoutOf(options.skips, SKIP_COLUMNS),
  };
  return Effect.gen(function* () {
    const output = yield* openRecords(options.output, layouts.output);
    const sources = layouts.sources && (yield* openRecords(options.sources, layouts.sources));
    const skips = layouts.skips && (yield* openRecords(options.skips, layouts.skips));
    const tally = emptyTally();
    let examples: readonly Variant[] = [];
    let done = 0;
    const inputs = Stream.map(unpark(parked), (batch) => {
      const [start, end] = [batch.firstIndex, batch.firstIndex + batch.places.length];
      const reasons = Array.from(batch.places, (_, index) => skipReasonAt(survey, plan, start + index));
      for (const reason of reasons) if (reason) countSkip(tally, reason);
      const share = { counts: plan.counts.slice(start, end), included: plan.included.slice(start, end) };
      return { batch, settings, layouts, ...share, reasons: skips ? reasons : [] };
    });
    yield* Stream.runForEach(threads.map(emitJob, inputs), (part) => {
      addTally(tally, part.tally);
      if (examples.length === 0) examples = part.examples;
      done += part.read;
      options.onProgress?.({ step: "writing", done, total: plan.counts.length });
      const writes = [output?.write(part.output), sources?.write(part.sources), skips?.write(part.skips)];
      return Effect.all(writes.filter((write) => write !== undefined));
    });
    yield* finishAll([output, sources, skips]);
    return { ...summarise(plan, tally), examples };
  }).pipe(Effect.scoped);
}

/** Turns a corpus into Q-MWP. Rejects with `InputError`, `OutputError` or `UsageError`, leaving old outputs untouched. */
export async function augmentFile(options: AugmentFileOptions): Promise<AugmentFileSummary> {
  const settings = settingsOf(options);
  const task = Effect.gen(function* () {
    yield* checkDistinct([options.input], [options.output, options.sources, options.skips]);
    const context = { options, settings, threads: yield* openThreads(options.threads), spool: yield* openSpool() };
    return yield* writeCorpus(context, yield* planCorpus(context, readProblems(options.input, options), 1));
  });
  return runTask(task, options);
}
