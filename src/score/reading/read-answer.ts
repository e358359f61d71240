import { matchAt } from "../../numbers/reading.js";
import type { Question } from "../judging/question.js";
import { readEquation } from "./equation.js";
import { readProse } from "./prose.js";
import { SEPARATOR, saidAloud } from "./said.js";
import type { Answer, Unanswered } from "./stated.js";

/** A base model often goes on to invent the next problem. */
const NEXT_PROBLEM = /\n(?:问题|题目|问|Question|Problem|Q)[:：]/g;
const ANSWERED = /\\boxed|####|答案?[是为：:]|answer(?: is|:)|^A:|^x ?=/im;
const STARTS_AS_EQUATION = /^x ?=[^\n\u4e00-\u9fff]*$/i;
const CODE = /[a-z_]{2}\(|["'`]/i;

function withoutNextProblem(text: string): string {
  const firstAnswer = matchAt(NEXT_PROBLEM, text, 0) ? ANSWERED.exec(text) : null;
  return text.slice(0, firstAnswer ? matchAt(NEXT_PROBLEM, text, firstAnswer.index)?.index : undefined).trim();
}

function readPart(text: string, question: Question): Answer | Unanswered {
  const equation = readEquation(text, question.problem.original_text);
  if (equation) return typeof equation === "string" ? equation : { forms: [equation], marked: false };
  if (STARTS_AS_EQUATION.test(text) && CODE.test(text) && !text.includes("\\")) return "invalid-equation";
  return text === "" ? "no-answer" : readProse(text, question);
}

/** The answer that a model's whole output ends on. It is read without looking at the key. */
export function readAnswer(output: string, question: Question): Answer | Unanswered {
  if (!output.includes("<") && !output.includes("[SEP]")) return readPart(withoutNextProblem(output), question);
  const said = saidAloud(output);
  if (said === undefined) return "cut-off";
  const [first = "", second] = said.split(SEPARATOR, 2).map(withoutNextProblem);
  // EQUATION <sep> ANSWER is judged by its equation, and REASONING <sep> ANSWER by its answer.
  const isReasoning =
    second !== undefined && !readEquation(first, question.problem.original_text) && !STARTS_AS_EQUATION.test(first);
  return readPart(isReasoning ? second : first, question);
}
