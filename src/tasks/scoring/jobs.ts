import { sourceOf } from "../../augment/edits.js";
import { type Batch, mapRecords } from "../../corpus/batch.js";
import type { Variant } from "../../corpus/problem.js";
import type { Job } from "../../corpus/threads.js";
import { sourceIdOf } from "../../corpus/to-variant.js";
import type { Counts } from "../../corpus/transform.js";
import { hashText } from "../../numbers/random.js";
import type { ErrorClass, Rule, Status } from "../../score/judging/judge.js";
import type { KindName } from "../item.js";
import { ITEM_KINDS, type ItemBatch } from "../kinds.js";
import { addToGroup, type Facet, type Groups, type OpenGroups, sortProblem } from "./groups.js";
import { type Packed, pack, unpacker } from "./packed.js";

/** Some consecutive problems of a test set. */
export interface GoldPart {
  readonly origin: Pick<Batch, "file" | "placeName" | "places">;
  readonly kind: KindName;
  readonly packed: Packed;
  readonly ids: readonly string[];
  readonly sourceIds: readonly (string | undefined)[];
  /** For each of qmwp's own variants, a hash of its source's text. */
  readonly sourceHashes: readonly (number | undefined)[];
  readonly groups: Groups;
  readonly counts: Counts;
}

export const goldJob: Job<ItemBatch & { readonly detailed: boolean }, GoldPart> = {
  name: "gold",
  run({ batch, names, kind, detailed }) {
    const { reader, survey } = ITEM_KINDS[kind];
    const toItem = reader(names);
    const sourceIds: (string | undefined)[] = [];
    const sourceHashes: (number | undefined)[] = [];
    const groups: OpenGroups = {};
    const counts: Counts = {};
    const problems = mapRecords(batch, (row, position) => {
      const problem = toItem(row, position);
      const source = problem.edits ? sourceOf(problem as Variant) : undefined;
      sourceIds.push(sourceIdOf(problem));
      sourceHashes.push(source && hashText(source.original_text, 0));
      sortProblem(groups, problem, position, detailed);
      for (const [facet, label] of survey ? Object.entries(survey(problem, counts)) : [])
        addToGroup(groups, facet as Facet, label, position);
      return problem;
    });
    const { file, placeName, places } = batch;
    const [ids, packed] = [problems.map(({ id }) => id), pack(problems, kind)];
    return { origin: { file, placeName, places }, kind, packed, ids, sourceIds, sourceHashes, groups, counts };
  },
};

/** Outputs to judge, a column for each field. */
export interface Hearing {
  readonly gold: Packed;
  readonly kind: KindName;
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
  readonly counts: Counts;
}

const [OUTPUT_HEAD, OUTPUT_TAIL] = [200, 800];

function clip(output: string): string {
  if (output.length <= OUTPUT_HEAD + OUTPUT_TAIL) return output;
  // Joining makes a copy; a slice alone would keep the whole output in memory.
  return [output.slice(0, OUTPUT_HEAD), "[…]", output.slice(-OUTPUT_TAIL)].join("\n");
}

export const judgeJob: Job<Hearing, Heard> = {
  name: "judge",
  run({ gold, kind, rule, indices, outputs, statuses, samples, detailed }) {
    const [itemAt, { judge, baselines }] = [unpacker(gold), ITEM_KINDS[kind]];
    const answers: (string | null)[] = [];
    const wrongOutputs: string[] = [];
    const counts: Counts = {};
    const errors = indices.map((index, at) => {
      const item = itemAt(index);
      const output = (typeof outputs === "string" ? baselines[outputs]?.(item) : outputs[at]) ?? "";
      const { error, answer } = judge(item, output, { rule, status: statuses[at] ?? "ok" }, counts);
      if (detailed || samples.length > 0) answers.push(answer());
      if (detailed) wrongOutputs.push(error ? clip(output) : "");
      return error;
    });
    return { indices, samples, errors, answers, wrongOutputs, counts };
  },
};
