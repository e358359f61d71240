import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { asBuffer, mapRecords } from "../../corpus/batch.js";
import type { InputError, OutputError } from "../../corpus/errors.js";
import { JSON_LINES, Printout } from "../../corpus/layout.js";
import { openSpool } from "../../corpus/spool.js";
import type { TaskOptions } from "../../corpus/task.js";
import type { Job, Threads } from "../../corpus/threads.js";
import { type ProblemBatch, problemReader, type ReadOptions, readProblems } from "../../corpus/to-problem.js";
import { sourceIdOf } from "../../corpus/to-variant.js";

/** Gives these sources as JSON by id, leaving out those that the corpus lacks. */
export type SourceIndex = (ids: readonly string[]) => Map<string, string>;

interface Indexed {
  readonly ids: readonly string[];
  /** Where each record starts in `bytes`. */
  readonly starts: readonly number[];
  readonly bytes: Uint8Array;
}

export const indexJob: Job<ProblemBatch, Indexed> = {
  name: "index",
  run({ batch, names }) {
    const toProblem = problemReader(names);
    const printout = new Printout();
    const starts: number[] = [];
    const ids = mapRecords(batch, (row, position) => {
      const { id, original_text, equation, ans } = toProblem(row, position);
      starts.push(printout.length);
      printout.add({ id, original_text, equation, ans }, JSON_LINES);
      return id;
    });
    return { ids, starts, bytes: printout.bytes() };
  },
};

export const sourceIdsJob: Job<ProblemBatch, ProblemBatch & { readonly ids: readonly string[] }> = {
  name: "source-ids",
  run({ batch, names }) {
    const toProblem = problemReader(names);
    const ids = mapRecords(batch, (row, position) => sourceIdOf(toProblem(row, position)));
    return { batch, names, ids: ids.filter((id) => id !== undefined) };
  },
};

/** Parks a corpus on disk and keeps only its ids in memory. Of records with one id, the first counts, as in `augment`. */
export function indexSources(
  file: string,
  threads: Threads,
  options: ReadOptions & TaskOptions,
): Effect.Effect<SourceIndex, InputError | OutputError, Scope.Scope> {
  return Effect.gen(function* () {
    const spool = yield* openSpool();
    const numbers = new Map<string, number>();
    const offsets: number[] = [];
    let size = 0;
    yield* Stream.runForEach(threads.map(indexJob, readProblems(file, options)), ({ ids, starts, bytes }) => {
      ids.forEach((id, index) => {
        if (!numbers.has(id)) numbers.set(id, offsets.length);
        offsets.push(size + (starts[index] ?? 0));
      });
      size += bytes.length;
      options.onProgress?.({ step: "reading sources", done: offsets.length });
      return spool.append(bytes);
    });
    return (ids: readonly string[]) => {
      const found = new Map<string, string>();
      for (const id of ids) {
        const number = numbers.get(id);
        if (number === undefined || found.has(id)) continue;
        const start = offsets[number] ?? 0;
        found.set(id, asBuffer(spool.read(start, (offsets[number + 1] ?? size) - start)).toString());
      }
      return found;
    };
  });
}
