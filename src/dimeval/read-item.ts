import { BadRecord, type Row } from "../corpus/batch.js";
import { checkLength, findField, idOf, listIn, missingField, textNamed } from "../corpus/fields.js";
import {
  type DimEvalItem,
  extractionQuestion,
  LETTERS,
  languageOf,
  type Posed,
  printWritten,
  TASKS,
  type Task,
  type Written,
} from "./item.js";
import { readQuestion } from "./solve/question.js";

export const ITEM_COLUMNS = [
  "id",
  "task",
  "lang",
  "question",
  "choices",
  "text",
  "answer",
  "rationale",
  "units",
] as const;

const QUESTION = ["question", "question_zh", "question_en"];
const INLINE_OPTIONS = /\s*Options: *\(A\)(.*) \(B\)(.*) \(C\)(.*) \(D\)(.*)$/;

/** Ours, the paper's choice items, or sentences with their quantities. */
export function isDimEval(row: Row): boolean {
  const task = row[findField(row, ["task"]) ?? ""];
  return (
    (typeof task === "string" && Object.hasOwn(TASKS, task.trim())) ||
    "question_zh" in row ||
    ("quan" in row && !("ans" in row))
  );
}

/** Throws `BadRecord`. */
export function readPosed(row: Row): Posed {
  const [written, text, listed] = [textNamed(row, ...QUESTION), textNamed(row, "text"), listIn(row, "choices")];
  for (const each of [written, text]) checkLength(each ?? "");
  if (written === undefined && text === undefined) throw missingField(row, "question");
  const question = written ?? extractionQuestion(text ?? "", languageOf(text ?? ""));
  const inline = listed ? null : INLINE_OPTIONS.exec(question);
  const choices = (listed ?? inline?.slice(1))?.map((choice) => String(choice).trim());
  if (!choices?.length) return { question, text: text ?? /\n(?:句子：|Sentence: )(.*)$/s.exec(question)?.[1] };
  if (choices.length !== LETTERS.length) throw new BadRecord(`there must be 4 choices, not ${choices.length}`);
  return { question: question.slice(0, inline?.index), choices };
}

export function writtenIn(list: readonly unknown[]): Written[] {
  return list.map((each) => {
    const { quantity, value, unit } = (each ?? {}) as Row;
    if (typeof quantity !== "string" || typeof value !== "string" || typeof unit !== "string") {
      throw new BadRecord('each quantity needs a "quantity", a "value" and a "unit" as text');
    }
    return { quantity, value, unit };
  });
}

function keyOf(row: Row, { choices }: Posed): string {
  if (!choices) {
    const quantities = listIn(row, "quan") ?? listIn(row, "answer");
    if (!quantities) throw missingField(row, "answer");
    return printWritten(writtenIn(quantities));
  }
  const letter = /^\(?([A-D])\)?$/.exec(textNamed(row, "answer", "ans")?.trim().toUpperCase() ?? "")?.[1];
  if (!letter) throw new BadRecord("the answer must be one of the letters A to D");
  return letter;
}

/** An item with its key. The paper's files name no task, so it is told from the question. Throws `BadRecord`. */
export function readDimEvalItem(row: Row, position: number): DimEvalItem {
  const posed = readPosed(row);
  const task =
    textNamed(row, "task")?.trim() ?? (posed.choices ? readQuestion(posed.question)?.task : "quantity-extraction");
  if (!task || !Object.hasOwn(TASKS, task) || (task === "quantity-extraction") !== !posed.choices) {
    throw new BadRecord(`the task must be one of ${Object.keys(TASKS).join(", ")}, and all but the first need choices`);
  }
  return {
    id: idOf(row, findField(row, ["id"]), position),
    task: task as Task,
    lang: languageOf(posed.question),
    ...posed,
    answer: keyOf(row, posed),
    rationale: textNamed(row, "rationale", "reason_zh") ?? "",
  };
}
