import { analyse } from "../../augment/analysis/analyse.js";
import { sourceOf } from "../../augment/edits.js";
import { unfold } from "../../augment/state-unit.js";
import type { Variant } from "../../corpus/problem.js";
import { valueOrNone } from "../../equation/calculate.js";
import { replaceSpans, scaleEquation } from "../../equation/rewrite.js";
import type { Literal } from "../../equation/syntax.js";
import { type Exact, isZero, ONE } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import { toCodePoints } from "../../numbers/reading.js";

/** What a solver may do with one conversion that a variant calls for. */
export type Handling = "done" | "ignored" | "inverted";

/** A conversion that an edit put into the problem. One with no literals is that of the answer. */
export interface Conversion {
  readonly factor: Exact;
  readonly literals: readonly Literal[];
}

/** Every mixture of slips is tried for this many conversions. For more, only single slips and uniform ones. */
const MAX_MIXED = 3;

export function conversionsOf(variant: Variant): Conversion[] {
  const source = variant.edits.some(({ factor }) => factor) ? sourceOf(variant) : undefined;
  const plain = source && analyse(source);
  const unfolded = plain && !("reason" in plain) ? unfold(variant, plain) : undefined;
  if (!unfolded) return [];
  const { analysis } = unfolded;
  return unfolded.variant.edits.flatMap((edit) => {
    const factor = edit.factor === undefined ? undefined : valueOrNone(edit.factor);
    const site = analysis.sites.find(
      ({ mention }) => toCodePoints(analysis.problem.original_text, mention.start) === edit.start,
    );
    return factor && !isZero(factor) && site && !site.refusal ? [{ factor, literals: site.literals }] : [];
  });
}

/** The equation of a solver who handles each conversion as told, and is right in all else. */
export function equationWith(
  variant: Variant,
  conversions: readonly Conversion[],
  handling: (index: number) => Handling,
): string {
  let answerFactor = ONE;
  const replacements = conversions.flatMap(({ factor, literals }, index) => {
    const how = handling(index);
    if (literals.length === 0) answerFactor = how === "done" ? factor : how === "inverted" ? factor.inverse() : ONE;
    const times = how === "done" ? ONE : how === "ignored" ? factor : factor.mul(factor);
    return literals.map(({ start, end, value }) => ({ start, end, to: `[${printExact(value.mul(times))}]` }));
  });
  return scaleEquation(replaceSpans(variant.ori_equation, replacements), answerFactor);
}

function* mixtures(count: number, slip: Handling): Generator<(index: number) => Handling> {
  const ways: readonly Handling[] = slip === "ignored" ? ["done", slip] : ["done", slip, "ignored"];
  if (count > MAX_MIXED) {
    yield () => slip;
    for (let only = 0; only < count; only++) yield (index) => (index === only ? slip : "done");
    return;
  }
  for (let code = 1; code < ways.length ** count; code++) {
    yield (index) => ways[Math.floor(code / ways.length ** index) % ways.length] as Handling;
  }
}

/** The slip, if any, that would lead a solver to a value which `isAnswer` accepts. */
export function slipBehind(variant: Variant, isAnswer: (value: Exact) => boolean): "ignored" | "inverted" | undefined {
  const conversions = conversionsOf(variant);
  for (const slip of ["ignored", "inverted"] as const) {
    for (const handling of mixtures(conversions.length, slip)) {
      const value = valueOrNone(equationWith(variant, conversions, handling));
      if (value && isAnswer(value)) return slip;
    }
  }
  return undefined;
}
