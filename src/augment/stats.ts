import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { mapRecords } from "../corpus/batch.js";
import type { Problem } from "../corpus/problem.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../corpus/task.js";
import { type Job, openThreads } from "../corpus/threads.js";
import { type ProblemBatch, problemReader, type ReadOptions, readProblems } from "../corpus/to-problem.js";
import { attempt } from "../equation/calculate.js";
import { countOperations } from "../equation/operations.js";
import { parseEquation } from "../equation/parse.js";
import { EquationError } from "../equation/syntax.js";
import { findMentions } from "../quantity/find.js";

/** The buckets of the paper's Table VI, and one for equations that are absent or cannot be parsed. */
export const OPERATION_BUCKETS = ["0-3", "4-5", "6-8", "9+", "unknown"] as const;
export type OperationBucket = (typeof OPERATION_BUCKETS)[number];

export interface CorpusStats {
  readonly problems: number;
  /** The ids of the distinct units. 千克, 公斤 and kg are one. */
  readonly units: readonly string[];
  readonly operations: Readonly<Record<OperationBucket, number>>;
}

export function operationBucket({ equation, original_text: text }: Problem): OperationBucket {
  const count = equation ? attempt(() => countOperations(parseEquation(equation), equation, text)) : undefined;
  if (count === undefined || count instanceof EquationError) return "unknown";
  return count <= 3 ? "0-3" : count <= 5 ? "4-5" : count <= 8 ? "6-8" : "9+";
}

function noOperations(): Record<OperationBucket, number> {
  return { "0-3": 0, "4-5": 0, "6-8": 0, "9+": 0, unknown: 0 };
}

/** The paper's Table VI for problems in memory. */
export function statsOf(problems: readonly Problem[]): CorpusStats {
  const units = new Set<string>();
  const operations = noOperations();
  for (const problem of problems) {
    operations[operationBucket(problem)]++;
    for (const { role, unit, per } of findMentions(problem.original_text)) {
      if (unit && role !== "clock") units.add(unit.id);
      if (per) units.add(per.id);
    }
  }
  return { problems: problems.length, units: [...units].sort(), operations };
}

function addStats(a: CorpusStats, b: CorpusStats): CorpusStats {
  const operations = noOperations();
  for (const bucket of OPERATION_BUCKETS) operations[bucket] = a.operations[bucket] + b.operations[bucket];
  return { problems: a.problems + b.problems, units: [...new Set([...a.units, ...b.units])].sort(), operations };
}

export const statsJob: Job<ProblemBatch, CorpusStats> = {
  name: "stats",
  run: ({ batch, names }) => statsOf(mapRecords(batch, problemReader(names, false))),
};

/** The paper's Table VI for a file. Rejects with `InputError` or `UsageError`. */
export async function statsOfFile(file: string, options: ReadOptions & TaskOptions = {}): Promise<CorpusStats> {
  decodeOptions(SharedOptions, options);
  const task = Effect.flatMap(openThreads(options.threads), (threads) =>
    Stream.runFold(threads.map(statsJob, readProblems(file, options)), statsOf([]), (total, part) => {
      options.onProgress?.({ step: "counting", done: total.problems + part.problems });
      return addStats(total, part);
    }),
  );
  return runTask(task, options);
}
