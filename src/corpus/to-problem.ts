import * as Stream from "effect/Stream";
import { BadRecord, type Batch, type Row } from "./batch.js";
import type { InputError } from "./errors.js";
import { checkLength, fieldKey, findField, idOf, missingField, textOf } from "./fields.js";
import { type Problem, VARIANT_FIELDS } from "./problem.js";
import { readBatches } from "./read.js";
import { plainAnswer } from "./saved-numbers.js";
import { composeSteps } from "./worked-solution.js";

/** A file's own names for the fields of a problem, where they are not the usual ones. */
export interface FieldNames {
  readonly idField?: string | undefined;
  readonly textField?: string | undefined;
  readonly segmentedField?: string | undefined;
  readonly equationField?: string | undefined;
  readonly answerField?: string | undefined;
}

/** How to read a file of problems. */
export interface ReadOptions extends FieldNames {
  /** The text's encoding, if it is not UTF-8. */
  readonly encoding?: string | undefined;
}

const USUAL_NAMES = {
  textField: ["original_text", "question", "text", "problem", "题目"],
  idField: ["id", "编号"],
  segmentedField: ["segmented_text"],
  equationField: ["equation", "算式"],
  answerField: ["ans", "answer", "答案"],
} as const satisfies Record<keyof FieldNames, readonly string[]>;

const GSM8K_ANSWER = /\n#### *(-?[\d,.]+)\s*$/;

const FIELD_OPTIONS = Object.keys(USUAL_NAMES) as readonly (keyof FieldNames)[];

/** The column names by which a table's header row is known. */
function problemColumns(names: FieldNames): string[] {
  return FIELD_OPTIONS.flatMap((option) => names[option] ?? USUAL_NAMES[option]);
}

/** A batch of problems not yet read, with all that another thread needs to read it. */
export interface ProblemBatch {
  readonly batch: Batch;
  readonly names: FieldNames;
}

export function readProblems(
  file: string,
  options: ReadOptions,
  otherColumns: readonly string[] = [],
): Stream.Stream<ProblemBatch, InputError> {
  const names: FieldNames = Object.fromEntries(FIELD_OPTIONS.map((option) => [option, options[option]]));
  return Stream.map(readBatches(file, [...problemColumns(names), ...otherColumns], options.encoding), (batch) => ({
    batch,
    names,
  }));
}

function isUsual(row: Row): row is Problem {
  const { id, original_text: text, segmented_text: segmented, equation, ans } = row;
  const hasAll = typeof text === "string" && typeof equation === "string" && typeof ans === "string";
  return hasAll && typeof id === "string" && id !== "" && id === id.trim() && typeof segmented === "string";
}

function required(row: Row, field: string | undefined, name: string, flag: string): string {
  const text = textOf(row, field);
  if (text === undefined) throw missingField(row, name, flag);
  return text;
}

function renamed(row: Row, position: number, names: FieldNames, needsEquation: boolean): Problem {
  const locate = (option: keyof FieldNames): string | undefined => {
    const chosen = names[option];
    const field = findField(row, chosen === undefined ? USUAL_NAMES[option] : [fieldKey(chosen)]);
    if (chosen !== undefined && field === undefined) throw missingField(row, chosen);
    return field;
  };
  const fields = [
    locate("idField"),
    locate("textField"),
    locate("segmentedField"),
    locate("equationField"),
    locate("answerField"),
  ];
  const [id, text, segmented, equation, answer] = fields;
  const question = required(row, text, "original_text", "--text-field");
  const ans = required(row, answer, "ans", "--answer-field").trim();
  // SVAMP splits the text in two, and GSM8K has a worked solution that ends in the answer.
  const body = text === "Question" ? textOf(row, "Body") : undefined;
  const finalAnswer = GSM8K_ANSWER.exec(ans)?.[1]?.replaceAll(",", "");
  const segmentedText = textOf(row, segmented);
  const hasEquation = needsEquation && finalAnswer === undefined;
  const problem: Row = {
    id: idOf(row, id, position),
    original_text: body === undefined ? question : `${body} ${question}`,
    ...(segmentedText === undefined ? {} : { segmented_text: segmentedText }),
    equation: hasEquation
      ? required(row, equation, "equation", "--equation-field")
      : (textOf(row, equation) ?? (needsEquation ? composeSteps(question, ans, finalAnswer ?? "") : "")),
    ans: finalAnswer ?? ans,
  };
  for (const [name, value] of Object.entries(row)) {
    const isNative = body !== undefined || finalAnswer !== undefined;
    const key = VARIANT_FIELDS.includes(fieldKey(name)) ? fieldKey(name) : name;
    if (!Object.hasOwn(problem, key) && (isNative || !fields.includes(name))) problem[key] = value;
  }
  return problem as Problem;
}

/** A function that gives a record the usual field names and types. It throws `BadRecord`. */
export function problemReader(names: FieldNames, needsEquation = true): (row: Row, position: number) => Problem {
  const usualNames = FIELD_OPTIONS.every((option) => names[option] === undefined);
  return (row, position) => {
    const problem = usualNames && isUsual(row) ? row : renamed(row, position, names, needsEquation);
    checkLength(problem.original_text);
    if (problem.original_text.trim() === "") throw new BadRecord("the problem's text is empty");
    const ans = plainAnswer(problem.ans, problem.equation);
    return ans === problem.ans ? problem : { ...problem, ans };
  };
}
