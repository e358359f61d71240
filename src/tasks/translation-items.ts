import * as Effect from "effect/Effect";
import { BadRecord, type Row } from "../corpus/batch.js";
import { findField, idOf, listIn, missingField, textNamed } from "../corpus/fields.js";
import { sideOf } from "../numtrans/check/check.js";
import { type Direction, directionIn, directionOf } from "../numtrans/direction.js";
import { buildTranslationTests } from "../numtrans/sets/build.js";
import { referenceIn, translationIn } from "../numtrans/sets/passes.js";
import { saidAloud } from "../score/reading/said.js";
import { type Item, type ItemKind, missed } from "./item.js";

interface Detail {
  readonly direction: Direction;
  /** Its type of number. */
  readonly task: string;
  readonly number: string;
  readonly references: readonly string[];
}

export function testOf({ detail }: Item): Detail {
  return detail as Detail;
}

export function isTranslationTest(row: Row): boolean {
  return findField(row, ["references"]) !== undefined && findField(row, ["source"]) !== undefined;
}

function read(row: Row, position: number): Item {
  const [source, references] = [textNamed(row, "source"), listIn(row, "references")?.map(String)];
  if (!source) throw missingField(row, "source");
  if (!references?.length || references.some((each) => each.trim() === ""))
    throw new BadRecord("the references must be a list of texts");
  const detail = {
    direction: directionIn(row) ?? directionOf(sideOf(source).original),
    task: textNamed(row, "type") ?? "other",
    number: textNamed(row, "number") ?? "",
    references,
  };
  return {
    id: idOf(row, findField(row, ["id"]), position),
    original_text: source,
    equation: "",
    ans: references[0] ?? "",
    translation: textNamed(row, "translation"),
    detail,
  };
}

const LANGUAGES = { "zh-en": "from Chinese into English", "en-zh": "from English into Chinese" } as const;
const ALONE = "Reply with the translation alone.";
const NUMBERS_FIRST =
  'First translate each number, minding the different large units of the two languages. Then write "Translation:" and the whole sentence.';

export const TRANSLATION_TESTS: ItemKind = {
  name: "translation tests",
  usualStyle: "direct",
  reader: () => read,
  survey(item) {
    const { direction, task } = testOf(item);
    return { direction, numberType: `${direction} ${task}` };
  },
  prompt: (item, style) =>
    `Translate this sentence ${LANGUAGES[testOf(item).direction]}. ${style === "cot" ? NUMBERS_FIRST : ALONE}\n${item.original_text}`,
  reply(item, style) {
    if (typeof item.translation !== "string") throw new BadRecord('the test has no whole "translation" to learn from');
    return style === "cot"
      ? `${testOf(item).number} = ${item.ans}\nTranslation: ${item.translation}`
      : item.translation;
  },
  judge(item, output, { status }) {
    const said = saidAloud(output);
    if (status === "failed") return missed("request-failed");
    // What was cut off may have been working, or the start of a longer number.
    if (said === undefined || status === "cut-off") return missed("cut-off");
    const translation = translationIn(said);
    const found = referenceIn(translation, { ...testOf(item), source: item.original_text });
    return found === undefined
      ? missed(translation ? "wrong-number" : "no-answer")
      : { error: undefined, answer: () => found };
  },
  examples: (shots) =>
    Effect.sync(() =>
      [...buildTranslationTests({ perType: 2 * shots, seed: -1 })].map((test, position) => read({ ...test }, position)),
    ),
  baselines: { "baseline: copies the source": (item) => item.original_text },
};
