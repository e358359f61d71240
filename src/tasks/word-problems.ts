import * as Effect from "effect/Effect";
import { languageOfProblem } from "../augment/languages/index.js";
import { resolveCorpus } from "../corpus/catalogue.js";
import { loadProblems } from "../corpus/load.js";
import { NO_ANSWER } from "../corpus/problem.js";
import { problemReader } from "../corpus/to-problem.js";
import { tally } from "../corpus/transform.js";
import { ANSWER_LABEL, languageOf } from "../dimeval/item.js";
import type { Exact } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { BASELINES } from "../score/baselines.js";
import { judgeOutput } from "../score/judging/judge.js";
import { checkedGold } from "../score/judging/question.js";
import { saidAloud } from "../score/reading/said.js";
import { saysUnanswerable } from "../score/reading/unanswerable.js";
import type { ItemKind } from "./item.js";
import { STEP_BY_STEP } from "./prompt-styles.js";

const MAX_ANSWER_LENGTH = 24;

const INSTRUCTIONS = {
  zh: {
    direct: "只写出最终答案，不要解释。",
    equation: "只写一个以 x= 开头的算式，不要计算。",
    cot: STEP_BY_STEP.zh,
  },
  en: {
    direct: "Give only the final answer, with no explanation.",
    equation: "Write only one equation that starts with x=, and do not work it out.",
    cot: STEP_BY_STEP.en,
  },
};

function printAnswer(value: Exact | undefined): string | null {
  const exact = value && printExact(value);
  return exact && exact.length > MAX_ANSWER_LENGTH ? `≈${Number(value.valueOf().toPrecision(12))}` : (exact ?? null);
}

export const WORD_PROBLEMS: ItemKind = {
  name: "word problems",
  usualStyle: "cot",
  reader(names) {
    const toProblem = problemReader(names, false);
    return (row, position) => checkedGold(toProblem(row, position));
  },
  prompt: ({ original_text: text }, style) => `${text}\n${INSTRUCTIONS[languageOf(text)][style]}`,
  reply(item, style) {
    const { original_text: text, equation, ans, answer } = item;
    if (ans === NO_ANSWER) return languageOfProblem(text)?.noAnswer ?? ans;
    const formula = equation.replace(/^\s*[xX]\s*=/, "");
    if (style === "equation") return `x=${formula || ans}`;
    // GSM8K has a worked solution of its own.
    const working =
      typeof answer === "string" ? answer.replace(/<<[^<>]*>>|####.*$/g, "") : formula && `${formula} = ${ans}\n`;
    return style === "direct" ? ans : working + ANSWER_LABEL[languageOf(text)] + ans;
  },
  survey(item, counts) {
    if (item.ans === NO_ANSWER) tally(counts, "traps");
    return {};
  },
  judge(item, output, { rule, status }, counts) {
    const { error, value } = judgeOutput(item, output, rule, status);
    if (item.ans === NO_ANSWER) tally(counts, "traps passed", Number(!error));
    else if (error && saysUnanswerable(saidAloud(output) ?? "")) tally(counts, "false alarms");
    return { error, answer: () => printAnswer(value) };
  },
  examples: () => Effect.promise(() => loadProblems(resolveCorpus("sample"))),
  baselines: BASELINES,
};
