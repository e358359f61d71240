import { type Exact, isZero, ONE, ZERO } from "../numbers/exact.js";
import { type EvaluateOptions, evaluate } from "./evaluate.js";
import { EquationError, type Expression } from "./syntax.js";

/** The unknown's degree in an expression: 0, 1, or more if it is not linear. Collects the unknowns' names. */
function degreeOf(node: Expression, names: Set<string>): number {
  if (node.kind === "literal") return 0;
  if (node.kind === "name") return node.name === "π" ? 0 : Math.sign(names.add(node.name).size);
  if (node.kind !== "operation") return degreeOf(node.operand, names);
  const [left, right] = [degreeOf(node.left, names), degreeOf(node.right, names)];
  if (node.operator === "+" || node.operator === "-") return Math.max(left, right);
  if (node.operator === "*") return left + right;
  return node.operator === "/" ? left + 2 * right : 2 * (left + right);
}

/** Multiplies out a side that divides by the unknown, as a proportion does: 3/x = 4/5 is 3 = 4/5*x. */
function clearDivisor(side: Expression, other: Expression): [Expression, Expression] {
  if (side.kind !== "operation" || side.operator !== "/" || degreeOf(side.right, new Set()) === 0) return [side, other];
  return [side.left, { ...side, operator: "*", left: other, right: side.right }];
}

/** The solution of a linear equation in one unknown. Throws `EquationError` for any other equation. */
export function solveLinear(leftSide: Expression, rightSide: Expression, options: EvaluateOptions): Exact {
  const [cleared, times] = clearDivisor(leftSide, rightSide);
  const [right, left] = clearDivisor(times, cleared);
  const names = new Set<string>();
  const degree = Math.max(degreeOf(left, names), degreeOf(right, names));
  const [name = ""] = names;
  const gapAt = (value: Exact): Exact => {
    const given = { ...options, names: { [name]: value } };
    return evaluate(left, given).sub(evaluate(right, given));
  };
  const slope = degree === 1 && names.size === 1 ? gapAt(ONE).sub(gapAt(ZERO)) : ZERO;
  if (isZero(slope))
    throw new EquationError({ reason: "syntax", message: "not a linear equation in one unknown", at: 0 });
  return gapAt(ZERO).neg().div(slope);
}
