import { mapRecords, type Row, rowsInMemory } from "../../corpus/batch.js";
import { NO_ANSWER, type Problem } from "../../corpus/problem.js";
import { problemReader } from "../../corpus/to-problem.js";
import { type Exact, ONE } from "../../numbers/exact.js";
import { readAnswer } from "../reading/read-answer.js";
import { saidAloud } from "../reading/said.js";
import type { Stated } from "../reading/stated.js";
import { saysUnanswerable } from "../reading/unanswerable.js";
import { agrees, agreesAbsolutely } from "./match.js";
import { checkedGold, Question } from "./question.js";
import { scalesToGold } from "./scales.js";
import { slipBehind } from "./slips.js";

export const ERROR_CLASSES = {
  "conversion-ignored": "conversion ignored",
  "conversion-inverted": "conversion inverted",
  "wrong-unit": "right digits, wrong unit",
  "wrong-value": "other wrong value",
  "wrong-option": "wrong option",
  "wrong-quantities": "wrong quantities",
  "wrong-number": "number not translated",
  "trap-missed": "trap missed",
  "invalid-equation": "invalid equation",
  "no-answer": "no answer",
  "cut-off": "cut off",
  "request-failed": "request failed",
  missing: "no prediction",
} as const;
export type ErrorClass = keyof typeof ERROR_CLASSES;

export const RULES = ["qmwp", "math23k"] as const;
export type Rule = (typeof RULES)[number];
export type Status = "ok" | "cut-off" | "failed";

export interface Judgement {
  readonly correct: boolean;
  /** Why it is wrong. */
  readonly error: ErrorClass | undefined;
  /** The answer that was read, in the gold's unit. */
  readonly value: Exact | undefined;
}

export interface JudgeOptions {
  /** `math23k` is the literature's absolute 1e-4 on the bare number. Default `qmwp`. */
  readonly rule?: Rule | undefined;
  /** How the request for this output ended. Default `ok`. */
  readonly status?: Status | undefined;
}

function miss(error: ErrorClass, value?: Exact): Judgement {
  return { correct: false, error, value };
}

/** Values are compared in the unit that the model used, since that is where it rounded. */
function matcher(stated: Stated, scales: readonly Exact[]): (right: Exact) => boolean {
  return (right) => scales.some((scale) => agrees(stated, scale === ONE ? right : right.div(scale)));
}

function classify(stated: Stated, isAnswer: (right: Exact) => boolean, { gold, variant }: Question): ErrorClass {
  if ((stated.unit || stated.magnitude !== ONE) && agrees(stated, gold)) return "wrong-unit";
  const slip = variant && slipBehind(variant, isAnswer);
  return slip ? `conversion-${slip}` : "wrong-value";
}

export function judgeOutput(problem: Problem, output: string, rule: Rule, status: Status): Judgement {
  if (status === "failed") return miss("request-failed");
  if (problem.ans === NO_ANSWER) {
    const said = saidAloud(output);
    if (said !== undefined && saysUnanswerable(said)) return { correct: true, error: undefined, value: undefined };
    return miss(said === undefined || status === "cut-off" ? "cut-off" : "trap-missed");
  }
  const question = new Question(problem);
  const answer = readAnswer(output, question);
  // A reply that was cut off counts only if it had given its answer by then.
  if (status === "cut-off" && (typeof answer === "string" || !answer.marked)) return miss("cut-off");
  if (typeof answer === "string") return miss(answer);

  let first: { isAnswer: (right: Exact) => boolean; value: Exact | undefined } | undefined;
  for (const stated of answer.forms) {
    const scales = rule === "math23k" ? [ONE] : scalesToGold(stated, question);
    const isAnswer = rule === "math23k" ? (right: Exact) => agreesAbsolutely(stated, right) : matcher(stated, scales);
    const isNear = (scale: Exact): boolean =>
      question.mayBeAlternative(scale === ONE ? stated.value : scale.mul(stated.value));
    const matched =
      isAnswer(question.gold) || (rule === "qmwp" && scales.some(isNear) && question.alternatives().some(isAnswer));
    const scale =
      (matched && scales.length > 1 && scales.find((each) => matcher(stated, [each])(question.gold))) || scales[0];
    const value = scale === ONE ? stated.value : scale?.mul(stated.value);
    if (matched) return { correct: true, error: undefined, value };
    first ??= { isAnswer, value };
  }
  const error = status === "cut-off" || !first ? "cut-off" : classify(answer.forms[0], first.isAnswer, question);
  return miss(error, first?.value);
}

/**
 * Judges one output against one problem, exactly as `qmwp score` does. The problem may be in any layout that gold files
 * are. Throws `InputError` if it has no text or no readable answer.
 */
export function judge(problem: object, output: string, { rule = "qmwp", status = "ok" }: JudgeOptions = {}): Judgement {
  const [gold] = mapRecords(rowsInMemory([problem as Row]), (row) => checkedGold(readGold(row, 0)));
  return judgeOutput(gold as Problem, output, rule, status);
}

const readGold = problemReader({}, false);
