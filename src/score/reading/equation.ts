import { attempt } from "../../equation/calculate.js";
import { type EvaluateOptions, evaluate } from "../../equation/evaluate.js";
import { solveLinear } from "../../equation/linear.js";
import { toInfix } from "../../equation/notation.js";
import { expressionStart, parseEquation, plainSigns } from "../../equation/parse.js";
import { EQUATION_LIMITS, EquationError } from "../../equation/syntax.js";
import type { Exact } from "../../numbers/exact.js";
import { bareNumber, type Stated } from "./stated.js";

export const APPROXIMATELY: EvaluateOptions = { approximate: true };

const PLACEHOLDER = /\b(?:N|NUM_?|number_?|n)(\d{1,3})\b|\btemp_([a-z])\b/g;
/** The numbers that solvers replace by placeholders, in the order of the text. */
const NUMBERS = /(?<![\d.])\d*\(\d+\/\d+\)|\d+(?:,\d{3})*(?:\.\d+)?%?/g;
const ARITHMETIC = /^[\d.+\-*/^%:()[\]{}=π xXyY]+$/;
const HAS_OPERATION = /[+*/^=]|.-/;
/** 3 1/2 and 1 200 are numbers in prose, not arithmetic. */
const SPACED_NUMBER = /^[-\d]+(?: \d{3})+$|\d \d+\/\d/;
const LIST_MARKS = /^\[(?=["'])|(?<=["'])\]$|["'],?/g;
const UNKNOWN = /[xy]/i;

function fillPlaceholders(source: string, text: string): string {
  let numbers: readonly string[] | undefined;
  return source.replace(PLACEHOLDER, (_, index?: string, letter?: string) => {
    numbers ??= text.match(NUMBERS) ?? [];
    const number = numbers[letter ? letter.charCodeAt(0) - 97 : Number(index)];
    // Empty brackets make the equation invalid, as it should be if it names a number that the text lacks.
    return `[${number?.replaceAll(",", "") ?? ""}]`;
  });
}

function valueOfSides(sides: readonly string[]): Exact {
  const last = sides.at(-1) ?? "";
  // "x=3*4=12" and "3*4=12" state 12.
  if (sides.length !== 2 || !sides.some((side) => UNKNOWN.test(side)))
    return evaluate(parseEquation(last), APPROXIMATELY);
  return solveLinear(parseEquation(sides[0] ?? ""), parseEquation(last), APPROXIMATELY);
}

/** The value of an output that is nothing but an equation, in any notation. Undefined if it is prose. */
export function readEquation(output: string, problemText: string): Stated | "invalid-equation" | undefined {
  const isLong = output.length > EQUATION_LIMITS.length;
  let source = plainSigns(isLong ? output.slice(0, EQUATION_LIMITS.length) : output);
  if (!ARITHMETIC.test(source))
    source = fillPlaceholders(source.replace(LIST_MARKS, ""), problemText).replace(/\bpi\b/gi, "π");
  // Lines of arithmetic are working, of which only the last states the answer.
  if (!ARITHMETIC.test(source) || output.includes("\n")) return undefined;
  if (isLong) return "invalid-equation";
  source = toInfix(source.endsWith(".") ? source.slice(0, -1) : source);
  if (SPACED_NUMBER.test(source)) return undefined;
  const body = source.slice(expressionStart(source));
  const isPlain = !body.includes("=") && !UNKNOWN.test(body);
  const value = attempt(() =>
    isPlain ? evaluate(parseEquation(body), APPROXIMATELY) : valueOfSides(source.split("=")),
  );
  if (value instanceof EquationError)
    return HAS_OPERATION.test(source) || value.reason === "limit" ? "invalid-equation" : undefined;
  return bareNumber(value, body.slice(body.lastIndexOf("=") + 1).trim());
}
