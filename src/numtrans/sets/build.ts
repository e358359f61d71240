import * as Schema from "effect/Schema";
import { UsageError } from "../../corpus/errors.js";
import { decodeOptions, must } from "../../corpus/task.js";
import { pick, type Random } from "../../numbers/draw.js";
import { hashText, randomFrom } from "../../numbers/random.js";
import type { Language } from "../../units/describe.js";
import { sideOf } from "../check/check.js";
import { DIRECTIONS, type Direction, directionOf, languagesOf } from "../direction.js";
import { NUMBER_TYPES, type NumberType } from "../figure.js";
import { formsOf } from "./forms.js";
import { framesOf } from "./frames.js";
import { type Numeral, numeralsIn } from "./numeral.js";

/** A sentence to translate, and the ways in which one of its numbers may come out. */
export interface TranslationTest {
  readonly id: string;
  readonly direction: Direction;
  readonly type: NumberType;
  readonly source: string;
  readonly number: string;
  readonly references: readonly string[];
  /** A whole right translation, for examples and training. Only our own sentences have one. */
  readonly translation?: string;
}

export const TEST_COLUMNS = ["id", "direction", "type", "source", "number", "references", "translation"] as const;

export const TestOptions = Schema.Struct({
  /** For each direction. Default 20. */
  perType: Schema.optionalWith(must("a whole number from 1 to 100,000", Schema.Int.pipe(Schema.between(1, 100_000))), {
    default: () => 20,
  }),
  seed: Schema.optionalWith(must("a whole number", Schema.Int), { default: () => 0 }),
  /** Default both. */
  direction: Schema.optional(must(DIRECTIONS.join(" or "), Schema.Literal(...DIRECTIONS))),
  types: Schema.optionalWith(Schema.Array(must(`among ${NUMBER_TYPES.join(", ")}`, Schema.Literal(...NUMBER_TYPES))), {
    default: () => NUMBER_TYPES,
  }),
});
export type TestOptions = typeof TestOptions.Encoded;

const MAX_FAILURES = 2000;
const MAX_WORDS_LENGTH = { zh: 9, en: 28 } as const;
/** Forms that are right as a translation, but that would not fit a frame or would change its type. */
const UNFIT =
  /\\frac|%|百分之|per ?cent(?! off)| in | out of |零下|^\d{7,}$|^0\.\d+ ?[万亿a-z]|\d{5,}[万 ]|,\d+ ?[万亿a-z]|\d\/\d\d?\/|fold|pled?$|between|-to-|\.0 |megapixel$|discount|^a |\*/;

function sourceForm(numeral: Numeral, lang: Language, random: Random): string {
  const [usual = "", ...others] = formsOf(numeral, lang);
  const fits = (form: string): boolean =>
    !UNFIT.test(form) && (/\d/.test(form) || form.length <= MAX_WORDS_LENGTH[lang]);
  return random() < 0.5 ? usual : pick([usual, ...others.filter(fits)], random);
}

/** The tests that a sentence gives: one for each of its numbers of the ten types. Throws `BadRecord` past the limits. */
export function testsFrom(id: string, source: string): TranslationTest[] {
  const [{ figures, text }, direction] = [sideOf(source), directionOf(source)];
  return numeralsIn(figures, text).map((numeral, at) => ({
    id: `${id}-${at + 1}`,
    direction,
    type: numeral.type,
    source,
    number: source.slice(numeral.start, numeral.end),
    references: formsOf(numeral, languagesOf(direction)[1]),
  }));
}

function* testsOf(type: NumberType, direction: Direction, count: number, seed: number): Generator<TranslationTest> {
  const [[from, to], frames, seen] = [languagesOf(direction), framesOf(type), new Set<string>()];
  const random = randomFrom(hashText(type + direction, seed));
  for (let failures = 0; seen.size < count; failures++) {
    if (failures > MAX_FAILURES)
      throw new UsageError({
        message: `only ${seen.size} distinct ${type} tests could be made; ask for fewer, or give your own sentences`,
      });
    const frame = pick(frames, random);
    const numeral = { type, ...frame.draw(random) };
    const [number, references] = [sourceForm(numeral, from, random), formsOf(numeral, to)];
    const source = frame[from].replace("#", number);
    // A form that reads back as something else, as 3-9 does for a ratio, would make an unfair test.
    if (seen.has(source) || testsFrom("", source)[0]?.references.join() !== references.join()) continue;
    yield {
      id: `${direction}-${type}-${seed}-${seen.size}`,
      direction,
      type,
      source,
      number,
      references,
      translation: frame[to].replace("#", references[0] ?? ""),
    };
    seen.add(source);
    failures = 0;
  }
}

/** Distinct tests from our own sentences, made as they are needed. Throws `UsageError`, at once for a bad option. */
export function buildTranslationTests(options: TestOptions = {}): Generator<TranslationTest> {
  const { perType, seed, direction, types } = decodeOptions(TestOptions, options);
  return (function* () {
    for (const each of direction ? [direction] : DIRECTIONS)
      for (const type of new Set(types)) yield* testsOf(type, each, perType, seed);
  })();
}
