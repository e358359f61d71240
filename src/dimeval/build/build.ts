import * as Schema from "effect/Schema";
import { UsageError } from "../../corpus/errors.js";
import { decodeOptions, must } from "../../corpus/task.js";
import { shuffled } from "../../numbers/draw.js";
import { hashText, randomFrom } from "../../numbers/random.js";
import type { Language } from "../../units/describe.js";
import { powersKey } from "../../units/dimension.js";
import type { Unit } from "../../units/unit.js";
import { ANSWER_LABEL, type DimEvalItem, LETTERS, TASK_NAMES, type Task } from "../item.js";
import { optionsOfDimension, solveItem } from "../solve/solve.js";
import { comparableAnalysis, dimensionArithmetic, kindMatch } from "./dimension-tasks.js";
import type { Draft, Drafter, Setting } from "./draft.js";
import { poolOf, RARITIES } from "./pool.js";
import { magnitudeComparison, unitConversion } from "./scale-tasks.js";
import { dimensionPrediction, quantityExtraction } from "./sentence-tasks.js";
import { OWN_SENTENCES, type Sentences } from "./sentences.js";

const MAX_PER_TASK = 1_000_000;

const BuildSchema = Schema.Struct({
  /** Default 100. */
  perTask: Schema.optionalWith(
    must("a whole number from 1 to 1,000,000", Schema.Int.pipe(Schema.between(1, MAX_PER_TASK))),
    { default: () => 100 },
  ),
  seed: Schema.optionalWith(must("a whole number", Schema.Int), { default: () => 0 }),
  /** By default the two take turns. */
  lang: Schema.optional(must("zh or en", Schema.Literal("zh", "en"))),
  tasks: Schema.optionalWith(Schema.Array(must(`among ${TASK_NAMES.join(", ")}`, Schema.Literal(...TASK_NAMES))), {
    default: () => TASK_NAMES,
  }),
  units: Schema.optionalWith(must(RARITIES.join(" or "), Schema.Literal(...RARITIES)), {
    default: () => "common" as const,
  }),
  /** The two share no question, whatever their seeds. */
  split: Schema.optional(must("train or test", Schema.Literal("train", "test"))),
  /** With `split`: the two share no unit either. */
  disjointUnits: Schema.optional(Schema.Boolean),
});
export type BuildOptions = typeof BuildSchema.Encoded;
type Options = typeof BuildSchema.Type;

const DRAFTERS: Readonly<Record<Task, (setting: Setting) => Drafter>> = {
  "quantity-extraction": quantityExtraction,
  "quantity-kind-match": kindMatch,
  "comparable-analysis": comparableAnalysis,
  "dimension-prediction": dimensionPrediction,
  "dimension-arithmetic": dimensionArithmetic,
  "magnitude-comparison": magnitudeComparison,
  "unit-conversion": unitConversion,
};

/** A split by unit is even, since an item needs several units from its own side. */
const TEST_ONE_IN = { facts: 4, units: 2 } as const;
/** This many failed tries in a row mean that the distinct items have run out. */
const MAX_FAILURES = 5000;

function settingOf({ split, disjointUnits, units: rarity }: Options, lang: Language, more: Sentences): Setting {
  const isInSplit = (name: string, oneIn: number): boolean =>
    !split || (hashText(name, 0) % oneIn === 0) === (split === "test");
  // By size and not by id, so that 毫升 and 立方厘米 fall on one side.
  const admitsUnit = ({ dimension, size }: Unit): boolean =>
    !disjointUnits || isInSplit(`${powersKey(dimension)} ${size.toFraction()}`, TEST_ONE_IN.units);
  const admits = (...fact: readonly string[]): boolean =>
    !split || !!disjointUnits || isInSplit(fact.join(), TEST_ONE_IN.facts);
  return {
    lang,
    pool: poolOf(lang, rarity, admitsUnit),
    sentences: [...OWN_SENTENCES, ...more].filter(
      (source) => source.lang === lang && isInSplit(source.name, disjointUnits ? TEST_ONE_IN.units : TEST_ONE_IN.facts),
    ),
    admits,
    admitsUnits: (units) => units.every(admitsUnit),
  };
}

/** Whether the finished text has the key as its one right option. */
function isConfirmed(draft: Draft): boolean {
  if (!draft.choices) return true;
  const solved = draft.hidden
    ? optionsOfDimension([draft.hidden], draft.choices)
        .map((index) => LETTERS[index])
        .join("")
    : solveItem(draft);
  return solved === draft.answer && new Set(draft.choices).size === LETTERS.length;
}

function* itemsOf(task: Task, settings: readonly Setting[], { perTask, seed, split }: Options): Generator<DimEvalItem> {
  const drafters = settings.map(DRAFTERS[task]);
  const random = randomFrom(hashText(task, seed));
  const seen = new Set<number>();
  // Dealt like cards, so that each letter is the key equally often.
  const positions: number[] = [];
  for (let failures = 0; seen.size < perTask; failures++) {
    if (failures > MAX_FAILURES) {
      const remedy = task.endsWith("traction") || task.endsWith("prediction") ? "add --sentences" : "use --units rare";
      throw new UsageError({
        message: `only ${seen.size} distinct ${task} items could be made; ask for fewer, or ${remedy}`,
      });
    }
    if (positions.length === 0) positions.push(...shuffled([0, 1, 2, 3, 0, 1, 2, 3], random));
    const turn = seen.size % settings.length;
    const [{ lang, admitsUnits }, draft] = [settings[turn] as Setting, drafters[turn]?.(random, positions.at(-1) ?? 0)];
    if (!draft || !admitsUnits(draft.units)) continue;
    const { question, choices, text, answer, steps, units } = draft;
    const identity = hashText([question, ...(choices ?? []).toSorted()].join("\n"), 0);
    if (seen.has(identity) || !isConfirmed(draft)) continue;
    const id = [split, task, seed, seen.size].filter((part) => part !== undefined).join("-");
    const rationale = [...steps, ANSWER_LABEL[lang] + answer].join("\n");
    yield {
      id,
      task,
      lang,
      question,
      ...(choices ? { choices } : { text }),
      answer,
      rationale,
      units: [...new Set(units.map((unit) => unit.id))],
    };
    seen.add(identity);
    positions.pop();
    failures = 0;
  }
}

/** DimEval items, task by task, made as they are needed. Throws `UsageError`, at once for a bad option. */
export function buildItems(given: BuildOptions = {}, sentences: Sentences = []): Generator<DimEvalItem> {
  const options = decodeOptions(BuildSchema, given);
  if (options.disjointUnits && !options.split)
    throw new UsageError({ message: "disjoint units need a split: train or test" });
  const languages: readonly Language[] = options.lang ? [options.lang] : ["zh", "en"];
  const settings = languages.map((lang) => settingOf(options, lang, sentences));
  return (function* () {
    for (const task of new Set(options.tasks)) yield* itemsOf(task, settings, options);
  })();
}
