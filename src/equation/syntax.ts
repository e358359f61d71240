import * as Data from "effect/Data";
import type { Exact } from "../numbers/exact.js";

/** A range of a string in UTF-16 units, end exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Operator = "+" | "-" | "*" | "/" | "^";

/** `12`, `0.5`, `25%`, `1(5/6)`, or a fraction in its own brackets such as `(3/4)`. */
export interface Literal extends Span {
  readonly kind: "literal";
  readonly value: Exact;
  readonly percent: boolean;
  /** For `(3/4)`, the same characters read as 3 divided by 4. */
  readonly asDivision: Operation | undefined;
}

export interface Operation extends Span {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Unary extends Span {
  readonly kind: "negation" | "percentage";
  readonly operand: Expression;
}

/** `π`, or the letter of an unknown. */
export interface Name extends Span {
  readonly kind: "name";
  readonly name: string;
}

export type Expression = Literal | Operation | Unary | Name;

/** The literals of an expression, from left to right. */
export function literalsIn(node: Expression): Literal[] {
  if (node.kind === "operation") return [...literalsIn(node.left), ...literalsIn(node.right)];
  return node.kind === "literal" ? [node] : node.kind === "name" ? [] : literalsIn(node.operand);
}

export const EQUATION_LIMITS = {
  /** Characters in one equation. */
  length: 4000,
  /** Brackets, signs and powers inside one another. */
  depth: 100,
  /** Digits in the numerator or denominator of any value on the way, and so the size of a power. */
  digits: 1000,
} as const;

export class EquationError extends Data.TaggedError("EquationError")<{
  readonly reason: "syntax" | "limit" | "division-by-zero" | "not-exact";
  readonly message: string;
  /** The offset in the equation where the fault starts. */
  readonly at: number;
}> {}
