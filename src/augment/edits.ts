import type { Edit, Problem, Variant } from "../corpus/problem.js";

const SURROGATE = /[\ud800-\udfff]/;

/** Files count code points, and strings count UTF-16 units. */
export function toCodePoints(text: string, offset: number): number {
  return SURROGATE.test(text) ? Array.from(text.slice(0, offset)).length : offset;
}

/** Swaps each edit's `from` for its `to`, or back. Undefined if the text does not hold what the edits say. */
function swap(text: string, edits: readonly Edit[], direction: "apply" | "undo"): string | undefined {
  const characters = SURROGATE.test(text) ? Array.from(text) : undefined;
  const slice = (start: number, end?: number): string =>
    characters?.slice(start, end).join("") ?? text.slice(start, end);
  const length = (part: string): number => toCodePoints(part, part.length);
  let result = "";
  let done = 0;
  let sourceDone = 0;
  for (const { start, end, from, to } of edits.toSorted((a, b) => a.start - b.start)) {
    const [old, replacement] = direction === "apply" ? [from, to] : [to, from];
    const at = done + start - sourceDone;
    if (at < done || end - start !== length(from) || slice(at, at + length(old)) !== old) return undefined;
    result += slice(done, at) + replacement;
    [done, sourceDone] = [at + length(old), end];
  }
  return result + slice(done);
}

/** The variant's text, from its source's. Undefined if the edits do not fit it. */
export function applyEdits(sourceText: string, edits: readonly Edit[]): string | undefined {
  return swap(sourceText, edits, "apply");
}

/** The source that a variant was made from, rebuilt from the variant alone. Undefined if its edits do not fit it. */
export function sourceOf(variant: Variant): Problem | undefined {
  const text = swap(variant.original_text, variant.edits, "undo");
  if (text === undefined) return undefined;
  return { id: variant.ori_id, original_text: text, equation: variant.ori_equation, ans: variant.ori_ans };
}
