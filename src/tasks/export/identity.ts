import { sourceOf } from "../../augment/edits.js";
import type { Variant } from "../../corpus/problem.js";
import { sourceIdOf } from "../../corpus/to-variant.js";
import { hashText } from "../../numbers/random.js";
import type { Item } from "../item.js";

/** Spaces and punctuation, but for what changes a number: `%`, `*`, `/`, `-`, and a point or colon between digits. */
const INCIDENTAL = /(?:(?![%*/.:-])[\s\p{P}\p{Cf}])+|(?<!\d)[.:]|[.:](?!\d)/gu;

/** What two copies of a problem share, whichever corpus typed them. */
export function normaliseText(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(INCIDENTAL, "");
}

/** Hashes that tell which items belong together, a column for each and a row for each item. */
export interface Identities {
  readonly text: Float64Array;
  /** The text of a variant's source, where its edits rebuild it. Otherwise the item's own. */
  readonly source: Float64Array;
  readonly id: Float64Array;
  /** The id of a source whose text is not known, as in another tool's variants. Otherwise NaN. */
  readonly sourceId: Float64Array;
}

export function identitiesOf(items: readonly Item[]): Identities {
  const column = (): Float64Array => new Float64Array(items.length);
  const [text, source, id, sourceId] = [column(), column(), column(), column()];
  items.forEach((item, index) => {
    const sourceText = Array.isArray(item.edits) ? sourceOf(item as Variant)?.original_text : undefined;
    const parent = sourceText === undefined ? sourceIdOf(item) : undefined;
    const own = hashText(normaliseText(item.original_text), 0);
    text[index] = own;
    source[index] = sourceText === undefined ? own : hashText(normaliseText(sourceText), 0);
    id[index] = hashText(item.id, 0);
    sourceId[index] = parent === undefined ? Number.NaN : hashText(parent, 0);
  });
  return { text, source, id, sourceId };
}

export function joinColumns(parts: readonly Float64Array[]): Float64Array {
  const whole = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function joinIdentities(parts: readonly Identities[]): Identities {
  const joined = (name: keyof Identities): Float64Array => joinColumns(parts.map((part) => part[name]));
  return { text: joined("text"), source: joined("source"), id: joined("id"), sourceId: joined("sourceId") };
}
