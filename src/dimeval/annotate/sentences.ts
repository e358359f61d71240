import { SURROGATE } from "../../numbers/reading.js";
import type { Quantity } from "../../quantity/extract.js";

/** What `dimeval build --sentences` reads. */
export interface AnnotatedSentence {
  readonly id: string;
  readonly text: string;
  readonly quan: readonly Quantity[];
}

export type PointSpan = readonly [start: number, end: number];

const CHINESE_END = /[。！？]+[”’」』）)"]*|[!?．]+(?=\p{sc=Han})(?<!\d．)|[\r\n]+/u;
/** A full stop ends nothing after an initial or a title. */
const ENGLISH_END =
  /(?:[!?]|\.(?<!(?<![\d°] ?)\b[A-Z]\.|\b(?:Mrs?|Ms|Dr|Prof|St|Mt|No|Fig|Rs|vs|approx|e\.g|i\.e)\.))[”’)"']*(?= +[“‘("']?[A-Z\p{sc=Han}])/u;
const SENTENCE_END = new RegExp(`${CHINESE_END.source}|${ENGLISH_END.source}`, "gu");

export function splitSentences(text: string): string[] {
  const ends = Array.from(text.matchAll(SENTENCE_END), (match) => match.index + match[0].length);
  return [...ends, text.length].map((end, index) => text.slice(ends[index - 1] ?? 0, end).trim()).filter(Boolean);
}

/** The text before and after a span of code points. */
export function around(text: string, [start, end]: PointSpan): [before: string, after: string] {
  if (!SURROGATE.test(text)) return [text.slice(0, start), text.slice(end)];
  const points = Array.from(text);
  return [points.slice(0, start).join(""), points.slice(end).join("")];
}

export function overlap(a: PointSpan, b: PointSpan): boolean {
  return a[0] < b[1] && b[0] < a[1];
}
