import { BadRecord, type Row } from "../corpus/batch.js";
import { findField, textOf } from "../corpus/fields.js";
import type { Language } from "../units/describe.js";

export const DIRECTIONS = ["zh-en", "en-zh"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Above 0 for a text that is mostly Chinese. A character is about half a word. */
function chineseLead(text: string): number {
  const [characters, words] = [text.match(/[\u4e00-\u9fff]/g)?.length ?? 0, text.match(/[A-Za-z]+/g)?.length ?? 0];
  return (characters - words) / (characters + words || 1);
}

/** A Chinese sentence may quote English and the reverse, so the two sides are compared. */
export function directionOf(source: string, translation = ""): Direction {
  return chineseLead(source) > chineseLead(translation) ? "zh-en" : "en-zh";
}

export function languagesOf(direction: Direction): readonly [from: Language, to: Language] {
  return direction === "zh-en" ? ["zh", "en"] : ["en", "zh"];
}

/** A record's own direction, if it states one. Throws `BadRecord`. */
export function directionIn(row: Row): Direction | undefined {
  const stated = textOf(row, findField(row, ["direction"]))
    ?.trim()
    .toLowerCase()
    .replace(/ ?(?:->|[_2→]) ?/, "-");
  const direction = DIRECTIONS.find((each) => each === stated);
  if (stated && !direction) throw new BadRecord(`the direction must be ${DIRECTIONS.join(" or ")}`);
  return direction;
}
