import type { Edit, Problem, Variant } from "../corpus/problem.js";
import { inOrder, type Replacement } from "../equation/rewrite.js";
import { SURROGATE, toCodePoints } from "../numbers/reading.js";

function toUnits(text: string, from: number, codePoints: number): number {
  let at = from;
  for (let left = codePoints; left > 0 && at <= text.length; left--) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return at;
}

/** Swaps each edit's `from` for its `to`, or back. Undefined if the text does not hold what the edits say. */
function swap(text: string, edits: readonly Edit[], direction: "apply" | "undo"): string | undefined {
  const isAstral = SURROGATE.test(text);
  let result = "";
  let done = 0;
  let sourceDone = 0;
  for (const { start, end, from, to } of inOrder(edits)) {
    const old = direction === "apply" ? from : to;
    const at = isAstral ? toUnits(text, done, start - sourceDone) : done + start - sourceDone;
    if (
      start < sourceDone ||
      at > text.length ||
      toUnits(from, 0, end - start) !== from.length ||
      !text.startsWith(old, at)
    )
      return undefined;
    result += text.slice(done, at) + (direction === "apply" ? to : from);
    done = at + old.length;
    sourceDone = end;
  }
  return result + text.slice(done);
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

/** A replacement in a text as a file records it. */
export function toEdit(method: string, text: string, { start, end, to }: Replacement): Edit {
  return { method, start: toCodePoints(text, start), end: toCodePoints(text, end), from: text.slice(start, end), to };
}
