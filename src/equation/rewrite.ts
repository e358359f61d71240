import { type Exact, isWhole, ONE, same } from "../numbers/exact.js";
import { decimalPlaces, printExact } from "../numbers/print.js";
import { expressionStart } from "./parse.js";
import type { Span } from "./syntax.js";

export interface Replacement extends Span {
  readonly to: string;
}

/** Applies replacements that do not overlap, given in any order. */
export function replaceSpans(text: string, replacements: readonly Replacement[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, to } of replacements.toSorted((a, b) => a.start - b.start)) {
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
