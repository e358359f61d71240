import type * as Effect from "effect/Effect";

import type { Row } from "../corpus/batch.js";
import type { Problem } from "../corpus/problem.js";
import type { FieldNames } from "../corpus/to-problem.js";
import type { Counts } from "../corpus/transform.js";
import type { ErrorClass, Rule, Status } from "../score/judging/judge.js";
import type { Style } from "./prompt-styles.js";
import type { Facet } from "./scoring/groups.js";

export type KindName = "word problems" | "DimEval items" | "translation tests";

/** Anything that a model is asked. What is no word problem is dressed as one, with the rest of it under `detail`. */
export type Item = Problem;

export interface Outcome {
  readonly error: ErrorClass | undefined;
  /** The answer that was read. It is worked out only if it is wanted. */
  answer(): string | null;
}

/** How items of one kind are read, asked and judged. */
export interface ItemKind {
  readonly name: KindName;
  /** How the model is asked unless the user says otherwise. */
  readonly usualStyle: Style;
  /** A function from a record to its item. It throws `BadRecord`. */
  reader(names: FieldNames): (row: Row, position: number) => Item;
  /** Adds the item to its set's counts, and names the groups that it is in. */
  survey?(item: Item, counts: Counts): Partial<Record<Facet, string>>;
  /** What the model is asked. It never holds the key. */
  prompt(item: Item, style: Style): string;
  /** A right reply to that prompt, for training or as an example. */
  reply(item: Item, style: Style): string;
  /** It may add to its run's counts. */
  judge(item: Item, output: string, how: { readonly rule: Rule; readonly status: Status }, counts: Counts): Outcome;
  /** Our own solved items, enough for this many examples of each sort. */
  examples(shots: number): Effect.Effect<readonly Item[]>;
  /** Solvers that need no model. */
  readonly baselines: Readonly<Record<string, (item: Item) => string>>;
}

export function missed(error: ErrorClass): Outcome {
  return { error, answer: () => null };
}
