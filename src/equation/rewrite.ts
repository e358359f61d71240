import { type Exact, isWhole, ONE, same } from "../numbers/exact.js";
import { decimalPlaces, printExact } from "../numbers/print.js";
import { expressionStart } from "./parse.js";
import type { Span } from "./syntax.js";

export interface Replacement extends Span {
  readonly to: string;
}

/** Spans by their start. They nearly always come in order, and sorting even two is slow. */
export function inOrder<Each extends Span>(spans: readonly Each[]): readonly Each[] {
  const isOrdered = spans.every(({ start }, index) => index === 0 || (spans[index - 1] as Each).start <= start);
  return isOrdered ? spans : spans.toSorted((a, b) => a.start - b.start);
}

/** Applies replacements that do not overlap, given in any order. */
export function replaceSpans(text: string, replacements: readonly Replacement[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, to } of inOrder(replacements)) {
    result += text.slice(done, start) + to;
    done = end;
  }
  return result + text.slice(done);
}

/** A multiplication as a teacher writes it: `*100`, `/60`, `*2.54` or `*10/3`. */
export function timesFactor(factor: Exact): string {
  const inverse = factor.inverse();
  if (isWhole(factor)) return `*${factor.n}`;
  if (isWhole(inverse)) return `/${inverse.n}`;
  const decimals = [
    decimalPlaces(factor) === undefined ? "" : `*${printExact(factor)}`,
    decimalPlaces(inverse) === undefined ? "" : `/${printExact(inverse)}`,
  ];
  return decimals.filter(Boolean).sort((a, b) => a.length - b.length)[0] ?? `*${factor.n}/${factor.d}`;
}

/** The equation with its whole value multiplied by a factor. */
export function scaleEquation(equation: string, factor: Exact): string {
  if (same(factor, ONE)) return equation;
  const start = expressionStart(equation);
  return `${equation.slice(0, start)}(${equation.slice(start)})${timesFactor(factor)}`;
}
