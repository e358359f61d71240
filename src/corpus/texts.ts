import type * as Stream from "effect/Stream";
import type { Batch, Row } from "./batch.js";
import type { InputError } from "./errors.js";
import { fieldKey, findField, missingField, textOf } from "./fields.js";
import { lineBatches } from "./line-records.js";
import { readBatches } from "./read.js";

/** How to read a file of sentences. */
export interface TextOptions {
  /** The field or column that holds the text, if it has none of the usual names. */
  readonly textField?: string | undefined;
  /** The text's encoding, if it is not UTF-8. */
  readonly encoding?: string | undefined;
}

const USUAL_NAMES = ["text", "original_text", "sentence", "question", "content", "文本", "句子"];

function namesOf(textField: string | undefined): readonly string[] {
  return textField === undefined ? USUAL_NAMES : [fieldKey(textField)];
}

/** Records with a text, or the lines of a plain text. */
export function readTexts(file: string, { textField, encoding }: TextOptions): Stream.Stream<Batch, InputError> {
  return readBatches(file, namesOf(textField), encoding, "lines");
}

/** Throws `BadRecord`. */
export function textIn(row: Row, textField: string | undefined): string {
  const text = textOf(row, findField(row, namesOf(textField)));
  if (text === undefined) throw missingField(row, textField ?? "text", "--text-field");
  return text;
}

/** The lines of a plain text as records with a `text`, whatever the file is called. */
export function readLines(file: string, encoding: string | undefined): Stream.Stream<Batch, InputError> {
  return readBatches(file, ["text"], encoding, (_, { chunks }) => lineBatches(file, chunks, "text"));
}
