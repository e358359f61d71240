import { type Exact, HUNDRED, isZero, ratio } from "../numbers/exact.js";
import { approximatePi, approximateRoot, exactRoot } from "../numbers/real.js";
import { EQUATION_LIMITS, EquationError, type Expression, type Literal, type Operation } from "./syntax.js";

export interface EvaluateOptions {
  /** Carry π and irrational roots to 40 digits instead of refusing them. */
  readonly approximate?: boolean;
  /** Values for names, such as the unknown of a linear equation. */
  readonly names?: Readonly<Record<string, Exact>>;
  /** Another value for some literals, to see how the result depends on them. */
  readonly substitute?: (literal: Literal) => Exact | undefined;
}

const TOO_LARGE = 10n ** BigInt(EQUATION_LIMITS.digits);
const MAX_ROOT_DEGREE = 12n;

function refuse(reason: EquationError["reason"], message: string, where: Expression): never {
  throw new EquationError({ reason, message, at: where.start });
}

function refuseSize(where: Expression): never {
  return refuse("limit", `a value has more than ${EQUATION_LIMITS.digits} digits`, where);
}

function root(base: Exact, degree: bigint, where: Operation, options: EvaluateOptions): Exact {
  if (degree === 1n || isZero(base)) return base;
  if (base.s < 0n || degree > MAX_ROOT_DEGREE) refuse("not-exact", "this root has no exact value", where);
  const exact = exactRoot(base, degree);
  if (exact) return exact;
  return options.approximate ? approximateRoot(base, degree) : refuse("not-exact", "this root is irrational", where);
}

function power(base: Exact, exponent: Exact, where: Operation, options: EvaluateOptions): Exact {
  const { s, n, d } = root(base, exponent.d, where, options);
  // Judge the size before computing it, so that 9**9**9 costs nothing.
  const size = Math.max(Math.log10(Number(n)), Math.log10(Number(d)));
  if (exponent.n > 1n && size * Number(exponent.n) > EQUATION_LIMITS.digits) refuseSize(where);
  // 0 and ±1 may take any exponent: only its parity matters.
  const times = size === 0 && exponent.n > 2n ? 2n - (exponent.n % 2n) : exponent.n;
  const result = ratio((s * n) ** times, d ** times);
  if (exponent.s > 0n) return result;
  return isZero(result) ? refuse("division-by-zero", "division by zero", where) : result.inverse();
}

function operate(node: Operation, options: EvaluateOptions): Exact {
  const left = evaluate(node.left, options);
  const right = evaluate(node.right, options);
  switch (node.operator) {
    case "+":
      return left.add(right);
    case "-":
      return left.sub(right);
    case "*":
      return left.mul(right);
    case "/":
      return isZero(right) ? refuse("division-by-zero", "division by zero", node.right) : left.div(right);
    case "^":
      return power(left, right, node, options);
  }
}

const EXACT_ONLY: EvaluateOptions = {};

/** The exact value of a parsed equation. Throws `EquationError`. */
export function evaluate(node: Expression, options: EvaluateOptions = EXACT_ONLY): Exact {
  switch (node.kind) {
    case "literal":
      if (!options.substitute) return node.value;
      return options.substitute(node) ?? (node.asDivision ? evaluate(node.asDivision, options) : node.value);
    case "operation": {
      const value = operate(node, options);
      return value.n >= TOO_LARGE || value.d >= TOO_LARGE ? refuseSize(node) : value;
    }
    case "negation":
      return evaluate(node.operand, options).neg();
    case "percentage":
      return evaluate(node.operand, options).div(HUNDRED);
    case "name": {
      const known = options.names?.[node.name];
      if (known) return known;
      if (node.name !== "π") refuse("syntax", `"${node.name}" has no value`, node);
      return options.approximate ? approximatePi() : refuse("not-exact", "π has no exact value", node);
    }
  }
}
