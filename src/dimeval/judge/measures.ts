import type { Counts } from "../../corpus/transform.js";
import { LETTERS, TASK_NAMES, type Task } from "../item.js";
import { PARTS } from "./extraction.js";

export interface Measure {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** One model on one task. For extraction, the measure is that of whole quantities. */
export interface TaskResult extends Measure {
  readonly task: Task;
  readonly items: number;
  /** Predictions with no answer in them, failed and missing ones included. */
  readonly abstentions: number;
  /** The paper's QE, VE and UE. */
  readonly parts?: Readonly<Record<(typeof PARTS)[number], Measure>>;
}

/** What can be had on a choice task without reading the question. */
export interface BlindResult {
  readonly task: Task;
  readonly chance: number;
  readonly best: number;
  readonly guesser: string;
}

function measureOf(hits: number, claimed: number, wanted: number): Measure {
  return { precision: hits / (claimed || 1), recall: hits / (wanted || 1), f1: (2 * hits) / (claimed + wanted || 1) };
}

/** From the counts of a set and of a run on it, which are named `TASK/what`. */
export function taskResults(set: Counts, run: Counts, samples: number): TaskResult[] {
  return TASK_NAMES.flatMap((task) => {
    const [items = 0, wanted = 0] = [set[`${task}/items`], set[`${task}/wanted`]];
    const [answered = 0, claimed = 0] = [run[`${task}/answered`], run[`${task}/claimed`]];
    const measure = (hits: string): Measure => measureOf(run[`${task}/${hits}`] ?? 0, claimed, wanted * samples);
    const shared = { task, items, abstentions: items * samples - answered };
    if (items === 0 || task !== "quantity-extraction") return items === 0 ? [] : [{ ...shared, ...measure("right") }];
    const parts = Object.fromEntries(PARTS.map((part) => [part, measure(part)])) as NonNullable<TaskResult["parts"]>;
    return [{ ...shared, ...parts.quantity, parts }];
  });
}

export function blindResults(set: Counts): BlindResult[] {
  return TASK_NAMES.flatMap((task) => {
    const prefix = `${task}/guess/`;
    const [best] = Object.entries(set)
      .filter(([name]) => name.startsWith(prefix))
      .sort((a, b) => b[1] - a[1]);
    const items = set[`${task}/items`] ?? 1;
    return best
      ? [{ task, chance: 1 / LETTERS.length, best: best[1] / items, guesser: best[0].slice(prefix.length) }]
      : [];
  });
}
