import { attempt, valueOrNone } from "../../../equation/calculate.js";
import { parseEquation, plainSigns } from "../../../equation/parse.js";
import { EquationError, type Expression, type Literal, type Operator } from "../../../equation/syntax.js";
import { type Exact, tenTo } from "../../../numbers/exact.js";
import { printExact } from "../../../numbers/print.js";
import { toolkitNumber } from "./toolkit-text.js";

const PRECEDENCE: Readonly<Record<Operator, number>> = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 3 };
/** What Python reads, once the toolkit has split it at its signs. */
const PLAIN = /^(?:(?:0|[1-9]\d*)(?:\.\d+)?%?|\([1-9]\d*\/[1-9]\d*\))$/;
const DECIMAL = /^(\d+)\.(\d+)$/;

/** A number as the toolkit will read it rightly, which depends on the problem's words. */
function spell(written: string, value: Exact, words: readonly string[]): string {
  // It knows a mixed number only as a word that the problem has once.
  const isKnown = written.endsWith(")") && words.filter((word) => word === written).length === 1;
  const plain = PLAIN.test(written) || isKnown ? written : printExact(value);
  const [, whole, places = ""] = DECIMAL.exec(plain) ?? [];
  // It takes a decimal that the problem lacks for its whole part, if the problem has that: 3.14 would become 3.
  const isMisread = whole !== undefined && words.includes(whole) && words.filter((word) => word === plain).length !== 1;
  return isMisread ? `(${BigInt(whole + places)}/${tenTo(places.length)})` : plain;
}

/** The equation with only five binary operators and round brackets. Undefined if it has no exact value. */
export function toolkitEquation(equation: string, words: readonly string[]): string | undefined {
  const tree = attempt(() => parseEquation(equation));
  if (tree instanceof EquationError || !valueOrNone(equation)) return undefined;
  const source = plainSigns(equation);
  const number = ({ start, end, value }: Literal): string =>
    spell(toolkitNumber(source.slice(start, end)), value, words);
  const binary = (left: string, operator: Operator, right: string, least: number): string =>
    PRECEDENCE[operator] < least ? `(${left}${operator}${right})` : left + operator + right;
  const print = (node: Expression, least: number): string => {
    if (node.kind === "literal") return number(node);
    if (node.kind === "name") return node.name;
    if (node.kind !== "operation") {
      return node.kind === "negation"
        ? binary("0", "-", print(node.operand, 2), least)
        : binary(print(node.operand, 2), "/", "100", least);
    }
    const { left, operator, right } = node;
    const own = PRECEDENCE[operator];
    return binary(print(left, operator === "^" ? own + 1 : own), operator, print(right, own + 1), least);
  };
  return `x=${print(tree, 0)}`;
}
