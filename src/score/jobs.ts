import { sourceOf } from "../augment/edits.js";
import { type Batch, mapRecords } from "../corpus/batch.js";
import type { Variant } from "../corpus/problem.js";
import type { Job } from "../corpus/threads.js";
import { type ProblemBatch, problemReader } from "../corpus/to-problem.js";
import { sourceIdOf } from "../corpus/to-variant.js";
import type { Exact } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { hashText } from "../numbers/random.js";
import { BASELINES } from "./baselines.js";
import { type Groups, type OpenGroups, sortProblem } from "./groups.js";
import { type ErrorClass, judgeOutput, type Rule, type Status } from "./judging/judge.js";
import { checkedGold, Question } from "./judging/question.js";
import { type Packed, pack, unpacker } from "./packed.js";

/** Some consecutive problems of a test set. */
export interface GoldPart {
  readonly origin: Pick<Batch, "file" | "placeName" | "places">;
  readonly packed: Packed;
  readonly ids: readonly string[];
  readonly sourceIds: readonly (string | undefined)[];
  /** For each of qmwp's own variants, a hash of its source's text. */
  readonly sourceHashes: readonly (number | undefined)[];
  readonly groups: Groups;
}

export const goldJob: Job<ProblemBatch & { readonly detailed: boolean }, GoldPart> = {
  name: "gold",
  run({ batch, names, detailed }) {
    const toProblem = problemReader(names, false);
    const sourceIds: (string | undefined)[] = [];
    const sourceHashes: (number | undefined)[] = [];
    const groups: OpenGroups = {};
    const problems = mapRecords(batch, (row, position) => {
      const problem = checkedGold(toProblem(row, position));
      const source = problem.edits ? sourceOf(problem as Variant) : undefined;
      sourceIds.push(sourceIdOf(problem));
      sourceHashes.push(source && hashText(source.original_text, 0));
      sortProblem(groups, problem, position, detailed);
      return problem;
    });
    const { file, placeName, places } = batch;
    const ids = problems.map(({ id }) => id);
    return { origin: { file, placeName, places }, packed: pack(problems), ids, sourceIds, sourceHashes, groups };
  },
};

/** Outputs to judge, a column for each field. */
export interface Hearing {
  readonly gold: Packed;
  readonly rule: Rule;
  /** The position of each output's problem. */
  readonly indices: readonly number[];
  /** The outputs, or the name of the baseline that is to make them. */
  readonly outputs: readonly string[] | string;
  readonly statuses: readonly Status[];
  /** Which sample each output is. Empty if none is numbered. */
  readonly samples: readonly (number | undefined)[];
  /** Whether the answers that were read and the wrong outputs are wanted back. */
  readonly detailed: boolean;
}

export interface Heard extends Pick<Hearing, "indices" | "samples"> {
  readonly errors: readonly (ErrorClass | undefined)[];
  readonly answers: readonly (string | null)[];
  readonly wrongOutputs: readonly string[];
}

const [OUTPUT_HEAD, OUTPUT_TAIL] = [200, 800];
const MAX_ANSWER_LENGTH = 24;

function clip(output: string): string {
  if (output.length <= OUTPUT_HEAD + OUTPUT_TAIL) return output;
  // Joining makes a copy; a slice alone would keep the whole output in memory.
  return [output.slice(0, OUTPUT_HEAD), "[…]", output.slice(-OUTPUT_TAIL)].join("\n");
}

function printAnswer(value: Exact | undefined): string | null {
  const exact = value && printExact(value);
  return exact && exact.length > MAX_ANSWER_LENGTH ? `≈${Number(value.valueOf().toPrecision(12))}` : (exact ?? null);
}

export const judgeJob: Job<Hearing, Heard> = {
  name: "judge",
  run({ gold, rule, indices, outputs, statuses, samples, detailed }) {
    const problemAt = unpacker(gold);
    const answers: (string | null)[] = [];
    const wrongOutputs: string[] = [];
    const errors = indices.map((index, at) => {
      const question = new Question(problemAt(index));
      const output = (typeof outputs === "string" ? BASELINES[outputs]?.(question) : outputs[at]) ?? "";
      const { error, value } = judgeOutput(question, output, rule, statuses[at] ?? "ok");
      if (detailed || samples.length > 0) answers.push(printAnswer(value));
      if (detailed) wrongOutputs.push(error ? clip(output) : "");
      return error;
    });
    return { indices, samples, errors, answers, wrongOutputs };
  },
};
