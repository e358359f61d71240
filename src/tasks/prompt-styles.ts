import type { Language } from "../units/describe.js";

/** What a model is asked to write: the answer alone, an equation, or its reasoning and then the answer. */
export const STYLES = ["direct", "equation", "cot"] as const;
export type Style = (typeof STYLES)[number];

export const STEP_BY_STEP: Readonly<Record<Language, string>> = {
  zh: "请一步一步思考，最后一行写“答案：”和最终答案。",
  en: 'Think step by step, then end with a line "Answer: " and the final answer.',
};
