import { isChinese } from "../quantity/find.js";
import type { Language } from "../units/describe.js";

/** The seven tasks in the order of the paper's Table VII, each with its category. */
export const TASKS = {
  "quantity-extraction": "Basic perception",
  "quantity-kind-match": "Basic perception",
  "comparable-analysis": "Dimension perception",
  "dimension-prediction": "Dimension perception",
  "dimension-arithmetic": "Dimension perception",
  "magnitude-comparison": "Scale perception",
  "unit-conversion": "Scale perception",
} as const;
export type Task = keyof typeof TASKS;
export const TASK_NAMES = Object.keys(TASKS) as [Task, ...Task[]];

export const LETTERS = "ABCD";
export const ANSWER_LABEL: Readonly<Record<Language, string>> = { zh: "答案：", en: "Answer: " };
export const MASK = "[MASK]";

/** A quantity as its sentence writes it. */
export interface Written {
  readonly quantity: string;
  readonly value: string;
  readonly unit: string;
}

/** What a model sees. An extraction item has a `text` and no `choices`. */
export interface Posed {
  readonly question: string;
  readonly choices?: readonly string[] | undefined;
  readonly text?: string | undefined;
}

export interface DimEvalItem extends Posed {
  readonly id: string;
  readonly task: Task;
  readonly lang: Language;
  /** A letter, or for extraction a JSON list of `Written`. */
  readonly answer: string;
  readonly rationale: string;
  /** The ids of the units that it shows or hides. */
  readonly units?: readonly string[];
}

export function languageOf(text: string): Language {
  return isChinese(text) ? "zh" : "en";
}

export function extractionQuestion(text: string, lang: Language): string {
  const layout = '[{"quantity": "…", "value": "…", "unit": "…"}]';
  return lang === "zh"
    ? `找出句子中所有带单位的量和百分数（不含日期、型号和个数），照原文写成 JSON 列表 ${layout}。\n句子：${text}`
    : `List every measurement and percentage in the sentence (not dates, model numbers or counts), copied as written, as JSON: ${layout}.\nSentence: ${text}`;
}

export function printWritten(quantities: readonly Written[]): string {
  return JSON.stringify(quantities.map(({ quantity, value, unit }) => ({ quantity, value, unit })));
}

/** The question with its lettered options. */
export function withOptions({ question, choices = [] }: Posed): string {
  return [question, ...choices.map((choice, index) => `(${LETTERS[index]}) ${choice}`)].join("\n");
}
