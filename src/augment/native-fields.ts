import { NO_ANSWER, type Problem, type Variant } from "../corpus/problem.js";
import { expressionStart } from "../equation/parse.js";
import { timesFactor } from "../equation/rewrite.js";
import { type Exact, ONE } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { countCodePoints } from "../numbers/reading.js";
import type { Unit } from "../units/unit.js";
import type { Analysis } from "./analysis/analyse.js";
import type { Choice } from "./augmenters/augmenter.js";
import { rescales } from "./choices.js";
import { applyEdits } from "./edits.js";
import { nameIn } from "./languages/english-spelling.js";

const FINAL_ANSWER = /\s*#### *\S+\s*$/;

function conversionStep(text: string, value: Exact, from: Unit, factor: Exact, to: Unit): string {
  const [sum, result] = [printExact(value) + timesFactor(factor), value.mul(factor)];
  const name = (unit: Unit, amount: Exact): string => nameIn(text, unit, !amount.equals(ONE));
  return `${printExact(value)} ${name(from, value)} is ${sum} = <<${sum}=${printExact(result)}>>${printExact(result)} ${name(to, result)}.`;
}

/** The source's working stays true between the steps that convert the givens back and the one that converts the answer. */
function workedSolution(
  solution: string,
  { problem, answer, language }: Analysis,
  choices: readonly Choice[],
  ans: string,
): string {
  if (ans === NO_ANSWER) return `${language.noAnswer}\n#### ${ans}`;
  const steps = (isGiven: boolean): string[] =>
    choices
      .filter((choice) => rescales(choice) && (choice.site.mention.role === "given") === isGiven)
      .map(({ site: { mention }, proposal: { unit, factor } }) =>
        mention.value
          ? conversionStep(
              problem.original_text,
              mention.value.mul(factor),
              unit,
              factor.inverse(),
              mention.unit as Unit,
            )
          : conversionStep(problem.original_text, answer, mention.unit as Unit, factor, unit),
      );
  return [...steps(true), solution.replace(FINAL_ANSWER, ""), ...steps(false), `#### ${ans}`].join("\n");
}

/** `( ( 76.0 / 4.0 ) - 25.0 )`, as SVAMP spaces its equations. */
function spaced(equation: string): string {
  return equation
    .slice(expressionStart(equation))
    .replace(/\d+(?:\.\d+)?|\S/g, (token) => (/^\d+$/.test(token) ? ` ${token}.0 ` : ` ${token} `))
    .replace(/\s+/g, " ")
    .trim();
}

/** What a variant of a GSM8K or SVAMP problem has in that set's own fields. */
export function nativeFields(variant: Variant, analysis: Analysis, choices: readonly Choice[]): Partial<Problem> {
  const { original_text: text, equation, ans, edits, answer, Body: body, Question: question } = variant;
  if (typeof answer === "string" && typeof variant.question === "string" && FINAL_ANSWER.test(answer)) {
    return { question: text, answer: workedSolution(answer, analysis, choices, ans) };
  }
  if (typeof body !== "string" || typeof question !== "string") return {};
  const newBody =
    applyEdits(
      body,
      edits.filter(({ end }) => end <= countCodePoints(body)),
    ) ?? body;
  const own =
    equation === variant.ori_equation
      ? {}
      : { Equation: equation && spaced(ans === variant.ori_ans ? equation : `(${equation})`) };
  return {
    Body: newBody,
    Question: text.slice(newBody.length + 1),
    ...own,
    Answer: ans === NO_ANSWER ? null : Number(ans),
  };
}

/** Where a variant's native fields disagree with its text or answer. */
export function nativeMismatch({
  original_text: text,
  ans,
  question,
  answer,
  Body: body,
  Question: asked,
  Answer: number,
}: Problem): string | undefined {
  if (typeof answer === "string" && FINAL_ANSWER.test(answer) && typeof question === "string") {
    return question !== text ? "question" : answer.trimEnd().endsWith(`#### ${ans}`) ? undefined : "answer";
  }
  if (typeof body !== "string" || typeof asked !== "string") return undefined;
  return `${body} ${asked}` !== text
    ? "Body or Question"
    : ans === NO_ANSWER || Number(number) === Number(ans)
      ? undefined
      : "Answer";
}
