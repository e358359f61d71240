import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { layOver, overlayRows } from "../units/table.js";
import { InputError, readingRecords } from "./errors.js";

/** Pure work on one batch, which gives the same result on any thread. `src/worker.ts` lists the jobs. */
export interface Job<In, Out> {
  readonly name: string;
  run(input: In): Out;
}

/** Runs jobs on worker threads once there is enough work to repay starting them. */
export interface Threads {
  /** Runs a job on each item, keeping their order. */
  map<In, Out, E>(job: Job<In, Out>, inputs: Stream.Stream<In, E>): Stream.Stream<Out, E | InputError>;
}

type Reply =
  | { readonly result: unknown }
  | { readonly badInput: ConstructorParameters<typeof InputError>[0] }
  | { readonly defect: unknown };

/** More threads than this only wait for the one that reads and writes, and each has its own heap. */
const MAX_THREADS = 6;
/** An input of no more batches than this starts no worker. */
const JOBS_BEFORE_THREADS = 2;
/** Jobs that wait at a worker, so that it stays busy while this thread is. */
const QUEUE_LENGTH = 3;

/** Nearly all that a job allocates dies at once, so a larger nursery saves most collections. */
const YOUNG_HEAP_MB = 64;

class Lane {
  readonly waiting: ((reply: Reply) => void)[] = [];
  readonly worker = new Worker(new URL("./worker.js", import.meta.url), {
    execArgv: [],
    workerData: overlayRows(),
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });

  constructor() {
    this.worker.on("message", (reply: Reply) => this.waiting.shift()?.(reply));
    this.worker.on("error", (defect) => {
      for (const resume of this.waiting.splice(0)) resume({ defect });
    });
  }

  run<In, Out>({ name }: Job<In, Out>, input: In): Effect.Effect<Out, InputError> {
    return Effect.async((resume) => {
      this.waiting.push((reply) => {
        if ("result" in reply) resume(Effect.succeed(reply.result as Out));
        else resume("badInput" in reply ? Effect.fail(new InputError(reply.badInput)) : Effect.die(reply.defect));
      });
      this.worker.postMessage({ name, input });
    });
  }
}

export function openThreads(
  count = Math.min(availableParallelism(), MAX_THREADS),
): Effect.Effect<Threads, never, Scope.Scope> {
  const lanes: Lane[] = [];
  const run = <In, Out>(job: Job<In, Out>, input: In, position: number): Effect.Effect<Out, InputError> => {
    if (position >= JOBS_BEFORE_THREADS) while (lanes.length < count - 1) lanes.push(new Lane());
    const [idlest] = lanes.toSorted((a, b) => a.waiting.length - b.waiting.length);
    // This thread takes its share too: one more worker would have to compile the same code all over again.
    return idlest && idlest.waiting.length < QUEUE_LENGTH
      ? idlest.run(job, input)
      : readingRecords(() => job.run(input));
  };
  // Failures travel as values until they are in order, so that the first bad record is the one reported.
  const map: Threads["map"] = (job, inputs) =>
    Stream.mapEffect(
      Stream.zipWithIndex(inputs),
      ([input, position]) => Effect.either(Effect.suspend(() => run(job, input, position))),
      {
        concurrency: 2 * QUEUE_LENGTH * count,
      },
    ).pipe(Stream.mapEffect((outcome) => outcome));
  return Effect.as(
    Effect.addFinalizer(() => Effect.promise(() => Promise.all(lanes.map(({ worker }) => worker.terminate())))),
    { map },
  );
}

/** The body of a worker thread. */
export function serve(jobs: readonly Job<never, unknown>[]): void {
  layOver(workerData);
  parentPort?.on("message", ({ name, input }: { name: string; input: never }) => {
    let reply: Reply;
    try {
      reply = { result: jobs.find((job) => job.name === name)?.run(input) };
    } catch (error) {
      const bad = error instanceof InputError && { file: error.file, place: error.place, problem: error.problem };
      reply = bad ? { badInput: bad } : { defect: error };
    }
    parentPort?.postMessage(reply);
  });
}
