import type { Edit, Problem, Variant } from "../../corpus/problem.js";
import { valueOrNone } from "../../equation/calculate.js";
import type { Literal, Span } from "../../equation/syntax.js";
import { type Exact, ONE, ratio, same } from "../../numbers/exact.js";
import { findMentions } from "../../quantity/find.js";
import { type Mention, sizeOf } from "../../quantity/mention.js";
import { applyEdits } from "../edits.js";

/** A problem together with what is known to be true of it, whatever the analysis says. Spans count characters. */
export interface KnownProblem {
  readonly problem: Problem;
  /** Each given's place in the text, and the places in the equation that stand for it. */
  readonly givens: readonly (Span & { readonly literals: readonly Span[] })[];
  /** Places in the text that must not be rescaled. */
  readonly frozen: readonly Span[];
}

/** A statement that holds for every sound variant. */
export type Invariant = (source: KnownProblem, variant: Variant) => boolean;

interface Change {
  readonly edit: Edit;
  readonly old: Mention;
  readonly now: Mention;
  /** How many of the new unit make one of the old, by the unit table. */
  readonly perOld: Exact;
}

/** Each edit with the quantities that it changes, read from the two texts. */
function changesOf({ problem }: KnownProblem, variant: Variant): Change[] {
  const [before, after] = [findMentions(problem.original_text), findMentions(variant.original_text)];
  return variant.edits.map((edit) => {
    const index = before.findIndex(({ start }) => start === edit.start);
    const [old, now] = [before[index], after[index]];
    if (!old?.unit || !now?.unit) throw new Error(`${edit.from} to ${edit.to} does not replace one unit by another`);
    return { edit, old, now, perOld: sizeOf(old).div(sizeOf(now)) };
  });
}

function answerFactor(changes: readonly Change[]): Exact {
  const factors = changes.map(({ old, perOld }) => (old.value ? ONE : old.role === "per" ? perOld.inverse() : perOld));
  return factors.reduce((product, factor) => product.mul(factor), ONE);
}

function isScaledBy(factor: Exact, { problem }: KnownProblem, variant: Variant): boolean {
  const expected = valueOrNone(problem.ans)?.mul(factor);
  return [variant.ans, variant.equation].every((text) => expected && valueOrNone(text)?.equals(expected));
}

const NUDGE = ratio(7, 5);

function nudged(equation: string, isMoved: (literal: Literal) => boolean): Exact | undefined {
  return valueOrNone(equation, { substitute: (literal) => (isMoved(literal) ? literal.value.mul(NUDGE) : undefined) });
}

function followsGiven(source: KnownProblem, variant: Variant, change: Change, changes: readonly Change[]): boolean {
  const { edit, now } = change;
  const given = source.givens.find(({ start }) => start === edit.start);
  const number = variant.original_text.slice(now.start, now.numberEnd);
  const isNumber = (literal: Literal): boolean => variant.equation.slice(literal.start, literal.end) === number;
  // The new number can be told from the others only if it is not also an old literal, a factor or another new number.
  const others = changes.flatMap(({ perOld, now: other }) => [
    perOld,
    perOld.inverse(),
    ratio(perOld.n),
    ratio(perOld.d),
    other === now ? ONE : other.value,
  ]);
  const oldNumbers: readonly string[] = source.problem.equation.match(/[\d.]+/g) ?? [];
  if (!given || oldNumbers.includes(number) || others.some((other) => other && now.value?.equals(other))) return true;
  const before = nudged(source.problem.equation, (literal) =>
    given.literals.some(({ start }) => start === literal.start),
  );
  const after = nudged(variant.equation, isNumber);
  return before === undefined || after?.equals(before.mul(answerFactor(changes))) === true;
}

/** What every variant must satisfy, by name. They share nothing with `verifyVariant` but the readers. */
export const INVARIANTS = {
  "context and format substitutions keep the answer": (source, variant) =>
    changesOf(source, variant).some(({ edit, old }) => !old.value && !edit.method.endsWith("-format")) ||
    isScaledBy(ONE, source, variant),

  "a question substitution scales the answer by exactly its factor": (source, variant) =>
    isScaledBy(answerFactor(changesOf(source, variant)), source, variant),

  "every restated quantity equals the old one": (source, variant) =>
    changesOf(source, variant).every(
      ({ old, now, perOld }) =>
        old.unit?.kind === now.unit?.kind && (!old.value || now.value?.equals(old.value.mul(perOld))),
    ),

  "the edits reproduce the text": ({ problem }, variant) =>
    variant.original_text !== problem.original_text &&
    applyEdits(problem.original_text, variant.edits) === variant.original_text,

  "changing a restated given moves the new equation as changing the old given moves the old one": (source, variant) =>
    changesOf(source, variant).every(
      (change, _, changes) =>
        !change.old.value || same(change.perOld, ONE) || followsGiven(source, variant, change, changes),
    ),

  "nothing is rescaled where that would change the meaning": (source, variant) =>
    changesOf(source, variant).every(
      ({ edit, perOld }) =>
        same(perOld, ONE) || !source.frozen.some(({ start, end }) => start < edit.end && edit.start < end),
    ),
} as const satisfies Record<string, Invariant>;
