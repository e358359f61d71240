import * as Effect from "effect/Effect";
import { type Counts, tally } from "../corpus/transform.js";
import { type DimEvalItem, printWritten, type Written, withOptions } from "../dimeval/item.js";
import { readChoice } from "../dimeval/judge/choice.js";
import { hitsOf, PARTS, readExtracted } from "../dimeval/judge/extraction.js";
import { blindCredits } from "../dimeval/judge/guessers.js";
import { readDimEvalItem } from "../dimeval/read-item.js";
import { solveItem } from "../dimeval/solve/solve.js";
import { saidAloud } from "../score/reading/said.js";
import { type Item, type ItemKind, missed, type Outcome } from "./item.js";
import { STEP_BY_STEP } from "./prompt-styles.js";

export function dimEvalOf({ detail }: Item): Omit<DimEvalItem, "id" | "rationale" | "answer"> {
  return detail as DimEvalItem;
}

const INSTRUCTIONS = {
  zh: { letter: "只写出正确选项的字母。", list: "只写出列表。", cot: STEP_BY_STEP.zh },
  en: {
    letter: "Give only the letter of the right option.",
    list: "Give only the list.",
    cot: STEP_BY_STEP.en,
  },
} as const;

function judgeExtraction(item: Item, said: string, counts: Counts): Outcome | undefined {
  const [predicted, gold] = [readExtracted(said), JSON.parse(item.ans) as Written[]];
  if (!predicted) return undefined;
  const { task } = dimEvalOf(item);
  const hits = hitsOf(predicted, gold);
  tally(counts, `${task}/claimed`, predicted.length);
  for (const [index, part] of PARTS.entries()) tally(counts, `${task}/${part}`, hits[index]);
  const isRight = predicted.length === gold.length && hits.every((count) => count === gold.length);
  return { error: isRight ? undefined : "wrong-quantities", answer: () => printWritten(predicted) };
}

function judgeChoice(item: Item, said: string, isCutOff: boolean, counts: Counts): Outcome | undefined {
  const { task, choices = [] } = dimEvalOf(item);
  const chosen = readChoice(said, choices);
  if (!chosen || (isCutOff && !chosen.marked)) return undefined;
  tally(counts, `${task}/claimed`);
  tally(counts, `${task}/right`, Number(chosen.letter === item.ans));
  return { error: chosen.letter === item.ans ? undefined : "wrong-option", answer: () => chosen.letter };
}

export const DIMEVAL_ITEMS: ItemKind = {
  name: "DimEval items",
  usualStyle: "cot",
  reader: () => (row, position) => {
    const { id, answer, rationale, ...detail } = readDimEvalItem(row, position);
    return { id, original_text: withOptions(detail), equation: "", ans: answer, rationale, detail };
  },
  survey(item, counts) {
    const { task, lang, choices } = dimEvalOf(item);
    tally(counts, `${task}/items`);
    tally(counts, `${task}/wanted`, choices ? 1 : JSON.parse(item.ans).length);
    for (const [guesser, credit] of choices ? blindCredits(choices, item.ans) : [])
      tally(counts, `${task}/guess/${guesser}`, credit);
    return { task, language: lang };
  },
  prompt(item, style) {
    const { lang, choices } = dimEvalOf(item);
    return `${item.original_text}\n${INSTRUCTIONS[lang][style === "cot" ? "cot" : choices ? "letter" : "list"]}`;
  },
  reply: ({ ans, rationale }, style) => (style === "cot" && rationale ? String(rationale) : ans),
  judge(item, output, { status }, counts) {
    const [said, { task, choices }] = [saidAloud(output), dimEvalOf(item)];
    if (status === "failed") return missed("request-failed");
    const isCutOff = status === "cut-off";
    if (said === undefined || (isCutOff && !choices && !said.includes("]"))) return missed("cut-off");
    const outcome = choices ? judgeChoice(item, said, isCutOff, counts) : judgeExtraction(item, said, counts);
    if (outcome) tally(counts, `${task}/answered`);
    return outcome ?? missed(isCutOff ? "cut-off" : "no-answer");
  },
  examples: (shots) =>
    Effect.promise(async () => {
      const { buildItems } = await import("../dimeval/build/build.js");
      return [...buildItems({ split: "train", perTask: 4 * shots })].map((item, position) =>
        DIMEVAL_ITEMS.reader({})({ ...item }, position),
      );
    }),
  baselines: { "baseline: knowledge base": (item) => solveItem(dimEvalOf(item)) },
};
