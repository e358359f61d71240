import * as Either from "effect/Either";
import type { Exact } from "../numbers/exact.js";
import { type EvaluateOptions, evaluate } from "./evaluate.js";
import { parseEquation } from "./parse.js";
import { EquationError } from "./syntax.js";

/** Runs calculator steps, and returns their `EquationError` instead of throwing it. */
export function attempt<A>(steps: () => A): A | EquationError {
  try {
    return steps();
  } catch (error) {
    if (error instanceof EquationError) return error;
    throw error;
  }
}

/** The exact value of an equation or an answer in the corpora's dialect. The text is never run as code. */
export function calculate(source: string, options?: EvaluateOptions): Either.Either<Exact, EquationError> {
  const result = attempt(() => evaluate(parseEquation(source), options));
  return result instanceof EquationError ? Either.left(result) : Either.right(result);
}

/** The value of an equation, or undefined if it has none. */
export function valueOrNone(source: string, options?: EvaluateOptions): Exact | undefined {
  return Either.getOrUndefined(calculate(source, options));
}
