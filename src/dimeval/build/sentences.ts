import { BadRecord, type Row } from "../../corpus/batch.js";
import { listIn } from "../../corpus/fields.js";
import { textIn } from "../../corpus/texts.js";
import { between, chooseWords, pick, type Random } from "../../numbers/draw.js";
import { ratio, tenTo } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import type { Language } from "../../units/describe.js";
import { dimensionVector } from "../../units/dimension.js";
import { findUnit } from "../../units/table.js";
import type { Unit } from "../../units/unit.js";
import { languageOf, type Written } from "../item.js";
import { writtenIn } from "../read-item.js";
import { kindsHintedAt } from "../solve/hints.js";
import { unitsCalled } from "../solve/names.js";
import { ENGLISH_FRAMES } from "./frames-en.js";
import { CHINESE_FRAMES } from "./frames-zh.js";

export interface Placed extends Written {
  /** In UTF-16 units. */
  readonly start: number;
  readonly meaning: Unit | undefined;
  /** Whether the rest of the sentence tells what it measures. */
  readonly maskable: boolean;
  /** The vectors of other dimensions that its context also speaks of. */
  readonly rivals: readonly string[];
}

export interface Sentence {
  readonly text: string;
  readonly quantities: readonly Placed[];
}

/** One sentence, or a frame that makes many. All that it makes fall into one split. */
export interface SentenceSource {
  readonly name: string;
  readonly lang: Language;
  make(random: Random): Sentence;
}

export type Sentences = readonly SentenceSource[];

/** `<low..high unit,unit>` or `<value,value unit>`. Its frame names what it measures. */
const SLOT = /<(\S+) ([^<>]+)>/;

function drawValue(values: string, random: Random): string {
  const [low = "", high] = values.split("..");
  if (high === undefined) return pick(values.split(","), random).replaceAll("_", " ");
  const places = low.split(".")[1]?.length ?? 0;
  return printExact(
    ratio(
      between(Math.round(Number(low) * 10 ** places), Math.round(Number(high) * 10 ** places), random),
      tenTo(places),
    ),
  );
}

function fillFrame(frame: string, lang: Language, random: Random): Sentence {
  const [head = "", ...rest] = chooseWords(frame, random).split(SLOT);
  const quantities: Placed[] = [];
  let text = head;
  for (let at = 0; at < rest.length; at += 3) {
    const [values = "", units = "", after] = rest.slice(at, at + 3);
    const spellings = units.split(",");
    const [value, unit] = [drawValue(values, random), pick(spellings, random)];
    const quantity = value + (lang === "zh" || unit === "%" ? "" : " ") + unit;
    const [meaning] = unitsCalled(unit);
    quantities.push({ quantity, value, unit, start: text.length, meaning, maskable: true, rivals: [] });
    text += quantity + after;
  }
  return { text, quantities };
}

/** Our own sentences. Their keys come from the frame, and owe nothing to the extractor. */
export const OWN_SENTENCES: Sentences = (
  [
    ["zh", CHINESE_FRAMES],
    ["en", ENGLISH_FRAMES],
  ] as const
).flatMap(([lang, frames]) =>
  frames.map((frame) => ({ name: frame, lang, make: (random) => fillFrame(frame, lang, random) })),
);

/** A record of `annotate`, `bootstrap` or `extract`. Throws `BadRecord`. */
export function readSentence(row: Row): SentenceSource {
  const [text, listed] = [textIn(row, undefined), listIn(row, "quan")];
  if (!listed) throw new BadRecord('the field "quan" is missing; run the text through `qmwp dimeval annotate` first');
  const [characters, mask] = [Array.from(text), listIn(row, "mask_span")];
  const quantities = writtenIn(listed).map((written, index): Placed => {
    const { quantity_span: span, unit_id: id } = listed[index] as Row;
    const start = Array.isArray(span) ? characters.slice(0, span[0]).join("").length : text.indexOf(written.quantity);
    if (!text.startsWith(written.quantity, start))
      throw new BadRecord(`the text does not hold ${written.quantity} at its span`);
    // The id M is the metre, though the symbol M is not.
    const meaning = typeof id === "string" ? (findUnit(id) ?? unitsCalled(id)[0]) : unitsCalled(written.unit)[0];
    const own = meaning && dimensionVector(meaning.dimension);
    const hinted = kindsHintedAt(text, start, start + written.quantity.length).map(dimensionVector);
    const isObject = !mask || (Array.isArray(span) && span[0] === mask[0]);
    return {
      ...written,
      start,
      meaning,
      maskable: isObject && hinted[0] === own,
      rivals: hinted.filter((vector) => vector !== own),
    };
  });
  return { name: text, lang: languageOf(text), make: () => ({ text, quantities }) };
}
