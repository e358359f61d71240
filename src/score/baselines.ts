import type { Problem, Variant } from "../corpus/problem.js";
import { conversionsOf, equationWith } from "./judging/slips.js";

function goldEquation({ equation, ans }: Problem): string {
  return equation || ans;
}

/** Solvers that read the key. They show the ceiling, and what the edits cost a solver that overlooks them. */
export const BASELINES: Readonly<Record<string, (problem: Problem) => string>> = {
  "baseline: gold equation": goldEquation,
  "baseline: ignores conversions": (problem) => {
    if (!problem.edits) return goldEquation(problem);
    const variant = problem as Variant;
    return equationWith(variant, conversionsOf(variant), () => "ignored");
  },
};
