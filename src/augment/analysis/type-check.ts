import { evaluate } from "../../equation/evaluate.js";
import type { Expression, Literal, Operation, Operator } from "../../equation/syntax.js";
import { isWhole } from "../../numbers/exact.js";
import { COST, type LiteralReader, type Reading, reading } from "./readings.js";
import { ANY, PURE, sameScale, UNKNOWN, type UnitType } from "./unit-type.js";

/** More readings of one part than this, and only the cheapest are kept. */
const MAX_READINGS = 48;
const MAX_EXPONENT = 3;

/** Adds a reading, unless a cheaper one has the same type and givens. Equally cheap ones merge. */
function keep(readings: Reading[], next: Reading): void {
  for (let index = 0; index < readings.length; index++) {
    const old = readings[index] as Reading;
    if (old.dimension !== next.dimension || old.usedGivens !== next.usedGivens) continue;
    if (old.clash !== next.clash || !sameScale(old.scale, next.scale)) continue;
    if (next.cost < old.cost) readings[index] = next;
    else if (next.cost === old.cost) readings[index] = merge(old, next);
    return;
  }
  readings.push(next);
}

/** Built field by field: a spread gives the object another shape, and the whole check then runs at half the speed. */
export function amended(old: Reading, { dimension, scale }: UnitType, cost: number): Reading {
  const { clash, usedGivens, sureLinks, possibleLinks, doubts } = old;
  return { dimension, scale, cost, clash, usedGivens, sureLinks, possibleLinks, doubts };
}

/** Two equally good readings as one. */
export function merge(a: Reading, b: Reading): Reading {
  const { dimension, scale, cost, clash, usedGivens } = a;
  const sureLinks = a.sureLinks & b.sureLinks;
  const possibleLinks = a.possibleLinks | b.possibleLinks;
  return { dimension, scale, cost, clash, usedGivens, sureLinks, possibleLinks, doubts: a.doubts | b.doubts };
}

/** Two readings joined by an operator, or undefined if they add different dimensions. */
export function join(operator: Operator, left: Reading, right: Reading): Reading | undefined {
  let { dimension, scale } = left;
  let clash = left.clash || right.clash;
  if (operator === "+" || operator === "-") {
    if (dimension === ANY) ({ dimension, scale } = right);
    else if (right.dimension === dimension) clash ||= !sameScale(scale, right.scale);
    else if (right.dimension !== ANY) return undefined;
  } else if (dimension === ANY || right.dimension === ANY) {
    ({ dimension, scale } = UNKNOWN);
  } else {
    dimension = operator === "*" ? dimension + right.dimension : dimension - right.dimension;
    scale = operator === "*" ? scale + right.scale : scale - right.scale;
  }
  return {
    dimension,
    scale: clash ? 0 : scale,
    cost: left.cost + right.cost,
    clash,
    usedGivens: left.usedGivens | right.usedGivens,
    sureLinks: left.sureLinks | right.sureLinks,
    possibleLinks: left.possibleLinks | right.possibleLinks,
    doubts: left.doubts | right.doubts,
  };
}

/** Nothing in an exponent is a given: Ape210k spells the 2 of a square with whatever numbers are at hand. */
function readPower(node: Operation, reader: LiteralReader): readonly Reading[] {
  const exponent = evaluate(node.right);
  const times = exponent.valueOf();
  const keepsUnits = isWhole(exponent) && Math.abs(times) <= MAX_EXPONENT;
  return readingsOf(node.left, reader).map((base) => {
    if (base.dimension === ANY || (base.dimension === 0 && base.scale === 0)) return base;
    const type = keepsUnits ? { dimension: (base.dimension * times) | 0, scale: (base.scale * times) | 0 } : UNKNOWN;
    return amended(base, type, base.cost);
  });
}

function readOperation(node: Operation, reader: LiteralReader): readonly Reading[] {
  if (node.operator === "^") return readPower(node, reader);
  const lefts = readingsOf(node.left, reader);
  const rights = readingsOf(node.right, reader);
  const readings: Reading[] = [];
  for (const left of lefts) {
    for (const right of rights) {
      const joined = join(node.operator, left, right);
      if (joined) keep(readings, joined);
    }
  }
  if (readings.length <= MAX_READINGS) return readings;
  const worth = (each: Reading): number => costOf(each, reader.matchedGivens);
  return readings.sort((a, b) => worth(a) - worth(b)).slice(0, MAX_READINGS);
}

/** `(3/5)` is a number of the text if the text prints it, and otherwise 3 divided by 5. */
function readFraction(literal: Literal, division: Operation, reader: LiteralReader): readonly Reading[] {
  const printed = reader.printed(literal);
  if (printed.length > 0 && reader.printsFraction(division)) return printed.concat(reading(PURE, COST.coincidence));
  // (225/15) is a division before it is another way to write a given 15.
  const respelled = printed.map((each) => amended(each, each, each.cost + COST.coincidence));
  return readOperation(division, reader).concat(printed.length > 0 ? respelled : reader.folded(literal));
}

/** Every way to type an expression, with the cheapest way kept for each resulting type. */
export function readingsOf(node: Expression, reader: LiteralReader): readonly Reading[] {
  switch (node.kind) {
    case "literal":
      return node.asDivision ? readFraction(node, node.asDivision, reader) : reader.read(node);
    case "operation":
      return readOperation(node, reader);
    case "name":
      return [reading(UNKNOWN, 0)];
    default:
      return readingsOf(node.operand, reader);
  }
}

/** The full cost of a reading of the whole equation. */
export function costOf({ cost, clash, usedGivens }: Reading, matchedGivens: number): number {
  let total = clash ? cost + COST.scaleClash : cost;
  for (let unused = matchedGivens & ~usedGivens; unused !== 0; unused &= unused - 1) total += COST.unusedGiven;
  return total;
}
