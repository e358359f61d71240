import { EQUATION_LIMITS } from "./syntax.js";

const OPERATORS: ReadonlySet<string> = new Set(["+", "-", "*", "/", "^", "**"]);
const LEFT_SIDE = /^x ?= ?/i;

/** Folds postfix tokens into infix. For prefix they come reversed, and so do the operands. */
function fold(tokens: readonly string[], reversed: boolean): string | undefined {
  const stack: string[] = [];
  for (const token of tokens) {
    if (!OPERATORS.has(token)) {
      stack.push(`[${token}]`);
      continue;
    }
    const [first, second] = stack.splice(-2);
    if (second === undefined) return undefined;
    stack.push(reversed ? `[${second}${token}${first}]` : `[${first}${token}${second}]`);
  }
  return stack.length === 1 ? stack[0] : undefined;
}

/** The same equation in plain infix, from prefix, postfix or digit-spaced notation. */
export function toInfix(source: string): string {
  if (!source.includes(" ") || source.length > EQUATION_LIMITS.length) return source;
  const tokens = source.replace(LEFT_SIDE, "").split(/ +/);
  const [first = "", last = ""] = [tokens[0], tokens.at(-1)];
  const digitSpaced = tokens.every((token) => token.length === 1 || token === "**");
  // "x = - 5 3" is a digit-spaced -53; without the left side it is the prefix form of 5-3.
  const isNegative = digitSpaced && first === "-" && LEFT_SIDE.test(source);
  const prefix = OPERATORS.has(first) && !isNegative ? fold(tokens.toReversed(), true) : undefined;
  const postfix = OPERATORS.has(last) ? fold(tokens, false) : undefined;
  return prefix ?? postfix ?? (digitSpaced ? source.replaceAll(" ", "") : source);
}
