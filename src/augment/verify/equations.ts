import { evaluate } from "../../equation/evaluate.js";
import type { Expression, Literal } from "../../equation/syntax.js";
import { type Exact, isZero, ONE, same } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import type { Analysis } from "../analysis/analyse.js";
import type { Fault } from "./fault.js";
import type { Rescaling } from "./texts.js";

/** What stands in the variant's equation where a literal stood in the source's. */
type Places = Map<Literal, Expression>;

function opened(node: Expression): Expression {
  return node.kind === "literal" && node.asDivision ? node.asDivision : node;
}

function holds(node: Expression, value: Exact): boolean {
  if (node.kind === "literal" && same(node.value, value)) return true;
  const inner = opened(node);
  if (inner.kind === "operation") return holds(inner.left, value) || holds(inner.right, value);
  return "operand" in inner && holds(inner.operand, value);
}

/** Whether the node converts this number: it is an operation on it, not the number alone. */
function converts(node: Expression, number: Exact | undefined): boolean {
  const inner = opened(node);
  return (
    number !== undefined && inner.kind === "operation" && (holds(inner.left, number) || holds(inner.right, number))
  );
}

/** Lays the variant's equation over the source's. False if their shapes differ. */
function overlay(
  source: Expression,
  variant: Expression,
  isGiven: (literal: Literal) => boolean,
  places: Places,
): boolean {
  if (source.kind === "literal") {
    if (source.asDivision && !isGiven(source)) return overlay(source.asDivision, variant, isGiven, places);
    places.set(source, variant);
    return opened(variant).kind !== "literal" || same(evaluate(variant), source.value);
  }
  const inner = opened(variant);
  if (source.kind === "operation") {
    return (
      inner.kind === "operation" &&
      inner.operator === source.operator &&
      overlay(source.left, inner.left, isGiven, places) &&
      overlay(source.right, inner.right, isGiven, places)
    );
  }
  if (source.kind === "name" || inner.kind !== source.kind) return inner.kind === source.kind;
  return overlay(source.operand, inner.operand, isGiven, places);
}

function untouched(literal: Literal, node: Expression): boolean {
  if (node.kind !== "literal" || !same(node.value, literal.value)) return false;
  // (600/1000) in the place of (3/5) is a conversion.
  return node.end - node.start === literal.end - literal.start || !node.asDivision;
}

function judgePlaces(analysis: Analysis, givens: readonly Rescaling[], places: Places): Fault[] {
  const faults: Fault[] = [];
  for (const [literal, node] of places) {
    const owner = analysis.sites.find((site) => site.literals.includes(literal))?.mention;
    const candidates = givens.filter(({ old }) => old.value && same(old.value, literal.value));
    const given = owner
      ? candidates.find(({ old }) => old === owner)
      : candidates.find(({ now }) => converts(node, now.value));
    if (!(given && owner) && untouched(literal, node)) continue;
    const isAligned = given && analysis.sites.some((site) => site.mention === given.old && !site.refusal);
    if (!given || (!owner && isAligned)) {
      faults.push({
        kind: "equation",
        message: `a ${printExact(literal.value)} was rewritten that stands for no restated given`,
      });
    } else if (!given.now.value || !converts(node, given.now.value)) {
      faults.push({
        kind: "equation",
        message: `the equation does not convert the given that was ${printExact(literal.value)}`,
      });
    } else if (!isZero(given.now.value) && !same(evaluate(node).mul(given.factor), given.now.value)) {
      const [used, right] = [evaluate(node).div(given.now.value), given.factor.inverse()];
      const message = `${printExact(given.now.value)} is converted by ${printExact(used)}, not by ${printExact(right)}`;
      faults.push({ kind: "factor", message });
    }
  }
  return faults;
}

/** The equation without the one or two steps that scale its result, and their product. */
function* unscaled(equation: Expression): Generator<[Expression, Exact]> {
  let [node, factor] = [opened(equation), ONE];
  for (let steps = 0; steps < 2 && node.kind === "operation" && "*/".includes(node.operator); steps++) {
    const step = evaluate(node.right);
    factor = node.operator === "*" ? factor.mul(step) : factor.div(step);
    yield [node.left, factor];
    node = opened(node.left);
  }
}

/**
 * Checks that the variant's equation is the source's, with exactly the restated givens converted and the result scaled.
 * Undefined if it has another shape, so that the two cannot be compared number by number.
 */
export function compareEquations(
  analysis: Analysis,
  equation: Expression,
  rescalings: readonly Rescaling[],
  answerFactor: Exact,
): Fault[] | undefined {
  const givens = rescalings.filter(({ old }) => old.role === "given");
  // A fraction is one number where it stands for a restated given, and otherwise a division of two.
  const isGiven = (literal: Literal): boolean =>
    givens.some(({ old }) => {
      const site = analysis.sites.find(({ mention }) => mention === old);
      return site && !site.refusal ? site.literals.includes(literal) : old.value && same(old.value, literal.value);
    });
  let closest: Fault[] | undefined;
  for (const [body, factor] of same(answerFactor, ONE) ? [[equation, ONE] as const] : unscaled(equation)) {
    const places: Places = new Map();
    if (!overlay(analysis.expression, body, isGiven, places)) continue;
    const faults = judgePlaces(analysis, givens, places);
    if (!same(factor, answerFactor)) {
      const message = `the answer is converted by ${printExact(factor)}, not by ${printExact(answerFactor)}`;
      faults.push({ kind: "factor", message });
    }
    if (faults.length === 0) return faults;
    if (!closest || faults.length < closest.length) closest = faults;
  }
  return closest;
}

/** For an equation of another shape: each restated given that the source's equation used must appear in it. */
export function missingGivens(analysis: Analysis, equation: Expression, rescalings: readonly Rescaling[]): Fault[] {
  return rescalings.flatMap(({ old, now }) =>
    old.value && now.value && holds(analysis.expression, old.value) && !holds(equation, now.value)
      ? [{ kind: "equation", message: `the equation does not use the new given ${printExact(now.value)}` } as const]
      : [],
  );
}
