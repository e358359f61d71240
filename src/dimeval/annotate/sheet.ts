import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { BadRecord, type Batch, mapRecords, placeOf, type Row } from "../../corpus/batch.js";
import { InputError, readingRecords } from "../../corpus/errors.js";
import { findField, missingField, textOf } from "../../corpus/fields.js";
import { readBatches } from "../../corpus/read.js";
import { locate, quantityAt } from "./correction.js";
import { DOUBTS, type Doubt, type Mention, mentionOf } from "./doubts.js";
import { type Draft, type Drafted, MAX_SENTENCE_LENGTH } from "./job.js";

export const SHEET_COLUMNS = ["id", "verdict", "quantity", "unit_id", "doubt", "sentence", "start"] as const;

export function sheetRows({ id, text: sentence, mentions }: Draft): object[] {
  return mentions.map(({ text, span, quantity, doubt }) => ({
    id,
    verdict: doubt ? "" : "keep",
    // Without brackets, a spreadsheet would take 12.5% or $5 for a number and save it in another form.
    quantity: `[${text}]`,
    unit_id: quantity?.unit_id ?? "",
    doubt: doubt ? `${doubt}: ${DOUBTS[doubt]}` : "",
    sentence,
    start: span[0],
  }));
}

const KEEP = /^(?:keep|y|yes|保留|是)$/i;
const DROP = /^(?:drop|n|no|删除|否)$/i;

interface Entry {
  readonly place: string;
  readonly id: string;
  readonly sentence: string;
  readonly text: string;
  readonly unit: string;
  readonly start: number | undefined;
  readonly isDropped: boolean;
  /** A doubt that has no verdict yet. */
  readonly doubt: Doubt | undefined;
}

function readEntry(row: Row, place: string): Entry {
  const cell = (name: string): string => textOf(row, findField(row, [name]))?.trim() ?? "";
  for (const name of ["id", "verdict", "quantity"]) if (!findField(row, [name])) throw missingField(row, name);
  const [id, verdict, start] = [cell("id"), cell("verdict"), cell("start")];
  const text = cell("quantity")
    .replace(/^\[(.*)\]$/s, "$1")
    .trim();
  const isDropped = DROP.test(verdict);
  if (!id) throw new BadRecord("the id is empty; copy it from another row of the sentence");
  if (verdict && !isDropped && !KEEP.test(verdict))
    throw new BadRecord(`the verdict "${verdict}" must be keep, drop or empty`);
  if (!text && !isDropped) throw new BadRecord("the quantity is empty; to remove it, set the verdict to drop");
  if (!/^(?:\d+(?:[.,]0+)?)?$/.test(start)) throw new BadRecord(`the start "${start}" must be a whole number or empty`);
  const [name = ""] = verdict ? [] : cell("doubt").split(":", 1);
  if (name && !Object.hasOwn(DOUBTS, name)) throw new BadRecord("the doubt was edited, so the row needs a verdict");
  const sentence = cell("sentence");
  if (sentence.length > MAX_SENTENCE_LENGTH)
    throw new BadRecord(`the sentence has over ${MAX_SENTENCE_LENGTH} characters`);
  const doubt = (name || undefined) as Doubt | undefined;
  return {
    place,
    id,
    sentence,
    text,
    unit: cell("unit_id"),
    start: start ? Number.parseInt(start, 10) : undefined,
    isDropped,
    doubt,
  };
}

function toDrafts(file: string, entries: readonly Entry[]): Draft[] {
  const keyOf = (id: string, text: string): string => `${id}\n${text}`;
  const drafts = new Map<string, Draft & { readonly mentions: Mention[] }>();
  const sentencesById = new Map<string, Set<string>>();
  for (const { id, sentence: text } of entries) {
    if (!text) continue;
    drafts.set(keyOf(id, text), { id, text, mentions: [] });
    sentencesById.set(id, (sentencesById.get(id) ?? new Set<string>()).add(text));
  }
  const add = ({ id, sentence, text, unit, start, doubt }: Entry): void => {
    const [only = "", another] = sentence ? [sentence] : (sentencesById.get(id) ?? []);
    const draft = another === undefined ? drafts.get(keyOf(id, only)) : undefined;
    if (!draft) throw new BadRecord(`the sentence is empty, and the id ${id} does not tell which it is`);
    const span = locate(
      draft.text,
      text,
      start,
      draft.mentions.map((mention) => mention.span),
    );
    const isUnread = doubt === "maybe-missed" && !unit;
    draft.mentions.push(isUnread ? { text, span, doubt } : mentionOf(quantityAt(draft.text, text, span, unit), doubt));
    draft.mentions.sort((a, b) => a.span[0] - b.span[0]);
  };
  // Rows that know their place take it first, and added ones share what is left.
  for (const entry of entries.toSorted((a, b) => Number(a.start === undefined) - Number(b.start === undefined))) {
    try {
      if (!entry.isDropped) add(entry);
    } catch (error) {
      throw error instanceof BadRecord ? new InputError({ file, place: entry.place, problem: error.message }) : error;
    }
  }
  return [...drafts.values()];
}

/** An edited review sheet. It is read whole, since sorting may have parted a sentence's rows. */
export function readSheet(file: string, encoding: string | undefined): Effect.Effect<Drafted, InputError> {
  const entriesOf = (batch: Batch): Effect.Effect<Entry[], InputError> =>
    readingRecords(() => mapRecords(batch, (row, _, index) => readEntry(row, placeOf(batch, index))));
  return Effect.gen(function* () {
    const entries = [
      ...(yield* Stream.runCollect(Stream.mapEffect(readBatches(file, SHEET_COLUMNS, encoding), entriesOf))),
    ].flat();
    const drafts = yield* readingRecords(() => toDrafts(file, entries));
    return { drafts, counts: { read: entries.length, dropped: entries.filter(({ isDropped }) => isDropped).length } };
  });
}
