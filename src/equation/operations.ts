import type { Expression } from "./syntax.js";

/** The operators in an equation. A fraction that the problem's text prints is one number, not a division. */
export function countOperations(node: Expression, equation: string, text: string): number {
  if (node.kind === "operation") {
    return 1 + countOperations(node.left, equation, text) + countOperations(node.right, equation, text);
  }
  if (node.kind === "literal") return node.asDivision && !text.includes(equation.slice(node.start, node.end)) ? 1 : 0;
  return node.kind === "name" ? 0 : countOperations(node.operand, equation, text);
}
