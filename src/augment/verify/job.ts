import { BadRecord, mapRecords } from "../../corpus/batch.js";
import { type Layout, Printout } from "../../corpus/layout.js";
import type { Problem } from "../../corpus/problem.js";
import type { Job } from "../../corpus/threads.js";
import { type ProblemBatch, problemReader } from "../../corpus/to-problem.js";
import { asVariant, sourceIdOf } from "../../corpus/to-variant.js";
import { sourceOf } from "../edits.js";
import type { Fault } from "./fault.js";
import { verifyVariant } from "./verify.js";

export interface VariantVerdict {
  readonly id: string;
  readonly ori_id: string;
  readonly ok: boolean;
  readonly faults: readonly Fault[];
}

export const VERDICT_COLUMNS: readonly string[] = ["id", "ori_id", "ok", "faults"];
/** How many faulty variants a summary shows. */
export const SHOWN_FAULTY = 20;

export interface VerifyInput extends ProblemBatch {
  /** The sources that the batch names, as JSON by id. Absent if the variants are to stand alone. */
  readonly sources: ReadonlyMap<string, string> | undefined;
  readonly layout: Layout | undefined;
}

export interface Verified {
  readonly read: number;
  readonly variants: number;
  readonly faulty: number;
  readonly firstFaulty: readonly VariantVerdict[];
  readonly verdicts: Uint8Array;
}

function sameProblem(a: Problem, b: Problem): boolean {
  return a.original_text === b.original_text && a.equation === b.equation && a.ans === b.ans;
}

function faultsOfRecord(problem: Problem, sourceId: string, sources: VerifyInput["sources"]): Fault[] {
  const variant = asVariant(problem);
  if (!variant && !sources)
    throw new BadRecord("this variant has no edits; name the corpus it was made from with --source");
  const listed = sources?.get(sourceId);
  if (sources && !listed) return [{ kind: "source", message: `the source corpus has no problem ${sourceId}` }];
  const named = listed === undefined ? undefined : (JSON.parse(listed) as Problem);
  const carried = variant && sourceOf(variant);
  if (named && carried && !sameProblem(named, carried)) {
    return [{ kind: "source", message: `it was not made from problem ${sourceId} as the source corpus has it` }];
  }
  const source = named ?? carried;
  if (!source) return [{ kind: "edits", message: "the text does not hold what the edits say" }];
  const { edits: _, ...foreign } = problem;
  return verifyVariant(variant ?? foreign, source);
}

export const verifyJob: Job<VerifyInput, Verified> = {
  name: "verify",
  run({ batch, names, sources, layout }) {
    const toProblem = problemReader(names);
    const printout = new Printout();
    const faulty: VariantVerdict[] = [];
    let variants = 0;
    mapRecords(batch, (row, position) => {
      const problem = toProblem(row, position);
      const sourceId = sourceIdOf(problem);
      if (sourceId === undefined && !problem.edits) return;
      const faults = faultsOfRecord(problem, sourceId ?? "", sources);
      const verdict = { id: problem.id, ori_id: sourceId ?? "", ok: faults.length === 0, faults };
      variants++;
      if (!verdict.ok) faulty.push(verdict);
      if (layout) printout.add(verdict, layout);
    });
    const firstFaulty = faulty.slice(0, SHOWN_FAULTY);
    return { read: batch.places.length, variants, faulty: faulty.length, firstFaulty, verdicts: printout.bytes() };
  },
};
