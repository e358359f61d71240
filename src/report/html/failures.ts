import { sourceOf } from "../../augment/edits.js";
import type { Edit } from "../../corpus/problem.js";
import { inOrder } from "../../equation/rewrite.js";
import { ERROR_CLASSES } from "../../score/judging/judge.js";
import type { GoldSet } from "../../tasks/scoring/gold.js";
import type { Run } from "../../tasks/scoring/run.js";

/** A text in pieces. Those at odd positions are edited. */
export type Marked = readonly string[];

export interface ShownProblem {
  readonly id: string;
  readonly text: Marked;
  readonly source: Marked | null;
  readonly equation: string;
  readonly ans: string;
}

export interface Failure {
  readonly model: string;
  readonly set: string;
  readonly error: string;
  /** A position in `problems`: models often fail on the same one. */
  readonly problem: number;
  readonly answer: string | null;
  readonly output: string;
}

/** What the page's list of failures is drawn from. */
export interface Failures {
  readonly problems: readonly ShownProblem[];
  readonly failures: readonly Failure[];
  /** How many there are, listed or not. */
  readonly total: number;
}

function marked(sourceText: string, edits: readonly Edit[], side: "from" | "to"): Marked {
  const characters = Array.from(sourceText);
  const pieces: string[] = [];
  let done = 0;
  for (const edit of inOrder(edits)) {
    pieces.push(characters.slice(done, edit.start).join(""), edit[side]);
    done = edit.end;
  }
  return [...pieces, characters.slice(done).join("")];
}

function shown(gold: GoldSet, index: number): ShownProblem {
  const variant = gold.variantAt(index);
  const { id, original_text: text, equation, ans } = variant ?? gold.problemAt(index);
  const source = variant && sourceOf(variant)?.original_text;
  if (!variant || source === undefined) return { id, text: [text], source: null, equation, ans };
  return {
    id,
    text: marked(source, variant.edits, "to"),
    source: marked(source, variant.edits, "from"),
    equation,
    ans,
  };
}

export function failuresOf(runs: readonly Run[]): Failures {
  const problems: ShownProblem[] = [];
  const positions = new Map<string, number>();
  const failures = runs.flatMap(({ model, gold, misses }) =>
    misses.map(({ index, error, answer, output }) => {
      const key = `${index} ${gold.name}`;
      if (!positions.has(key)) positions.set(key, problems.push(shown(gold, index)) - 1);
      return {
        model,
        set: gold.name,
        error: ERROR_CLASSES[error],
        problem: positions.get(key) ?? 0,
        answer,
        output,
      };
    }),
  );
  const total = runs.flatMap(({ errors }) => Object.values(errors)).reduce((sum, number) => sum + number, 0);
  return { problems, failures, total };
}
