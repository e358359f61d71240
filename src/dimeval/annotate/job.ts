import { type Batch, mapRecords } from "../../corpus/batch.js";
import { findField, idOf } from "../../corpus/fields.js";
import { textIn } from "../../corpus/texts.js";
import type { Job } from "../../corpus/threads.js";
import { type Counts, tally } from "../../corpus/transform.js";
import { findDoubts, type Mention } from "./doubts.js";
import { splitSentences } from "./sentences.js";

/** A sentence on its way to the output or to the review sheet. */
export interface Draft {
  readonly id: string;
  readonly text: string;
  readonly mentions: readonly Mention[];
}

export interface Drafted {
  readonly drafts: readonly Draft[];
  readonly counts: Counts;
}

/** Anything longer is a table or a list, which makes no item. */
export const MAX_SENTENCE_LENGTH = 1000;

export const annotateJob: Job<{ readonly batch: Batch; readonly textField: string | undefined }, Drafted> = {
  name: "annotating",
  run({ batch, textField }) {
    const counts: Counts = { read: batch.places.length };
    const drafts: Draft[] = [];
    mapRecords(batch, (row, position) => {
      const source = idOf(row, findField(row, ["id", "编号"]), position);
      splitSentences(textIn(row, textField)).forEach((text, index) => {
        const isTooLong = text.length > MAX_SENTENCE_LENGTH;
        const mentions = isTooLong ? [] : findDoubts(text);
        // The suffix also keeps a spreadsheet from reading the id as a number or a date.
        if (mentions.length > 0) drafts.push({ id: `${source}-s${index + 1}`, text, mentions });
        else tally(counts, isTooLong ? "tooLong" : "withoutQuantity");
      });
    });
    return { drafts, counts };
  },
};
