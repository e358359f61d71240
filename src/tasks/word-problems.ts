import * as Effect from "effect/Effect";
import { resolveCorpus } from "../corpus/catalogue.js";
import { loadProblems } from "../corpus/load.js";
import { problemReader } from "../corpus/to-problem.js";
import { ANSWER_LABEL, languageOf } from "../dimeval/item.js";
import type { Exact } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { BASELINES } from "../score/baselines.js";
import { judgeOutput } from "../score/judging/judge.js";
import { checkedGold, Question } from "../score/judging/question.js";
import type { Item, ItemKind } from "./item.js";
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
  reader(names) {
    const toProblem = problemReader(names, false);
    return (row, position) => checkedGold(toProblem(row, position));
  },
  prompt: ({ original_text: text }, style) => `${text}\n${INSTRUCTIONS[languageOf(text)][style]}`,
  reply(item, style) {
    const { original_text: text, equation, ans, answer } = item;
    const formula = equation.replace(/^\s*[xX]\s*=/, "");
    if (style === "equation") return `x=${formula || ans}`;
    // GSM8K has a worked solution of its own.
    const working =
      typeof answer === "string" ? answer.replace(/<<[^<>]*>>|####.*$/g, "") : formula && `${formula} = ${ans}\n`;
    return style === "direct" ? ans : working + ANSWER_LABEL[languageOf(text)] + ans;
  },
  judge(item, output, { rule, status }) {
    const { error, value } = judgeOutput(new Question(item), output, rule, status);
    return { error, answer: () => printAnswer(value) };
  },
  examples: () => Effect.promise(() => loadProblems(resolveCorpus("sample"))),
  baselines: Object.fromEntries(
    Object.entries(BASELINES).map(([name, solve]) => [name, (item: Item) => solve(new Question(item))]),
  ),
};
