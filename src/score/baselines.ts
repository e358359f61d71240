import type { Question } from "./judging/question.js";
import { conversionsOf, equationWith } from "./judging/slips.js";

function goldEquation({ problem }: Question): string {
  return problem.equation || problem.ans;
}

/** Solvers that read the key. They show the ceiling, and what the edits cost a solver that overlooks them. */
export const BASELINES: Readonly<Record<string, (question: Question) => string>> = {
  "baseline: gold equation": goldEquation,
  "baseline: ignores conversions": (question) => {
    const { variant } = question;
    const conversions = variant ? conversionsOf(variant) : [];
    return variant && conversions.length > 0
      ? equationWith(variant, conversions, () => "ignored")
      : goldEquation(question);
  },
};
