import * as Schema from "effect/Schema";
import { must, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import type { ReadOptions } from "../../corpus/to-problem.js";
import { STYLES, type Style } from "../prompt-styles.js";

export const FORMAT_NAMES = ["trl", "llama-factory", "mwptoolkit", "lm-eval", "seq2seq"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const SPLITS = ["train", "valid", "test"] as const;
export type Split = (typeof SPLITS)[number];
/** The percentage of source problems for each of `SPLITS`. */
export type Shares = readonly [train: number, valid: number, test: number];

export interface ExportOptions extends ReadOptions, TaskOptions {
  /** A file of items of any kind. */
  readonly input: string;
  /** The folder to write. */
  readonly output: string;
  readonly format: FormatName;
  /** What the model is asked to write. The default is `run`'s; for `seq2seq`, `equation` where an item has one. */
  readonly style?: Style | undefined;
  /** Whole percentages for train, valid and test. The default depends on the format. */
  readonly split?: readonly number[] | undefined;
  readonly seed?: number | undefined;
  /** Test sets whose problems are left out, with their sources and variants. */
  readonly exclude?: readonly string[] | undefined;
  /** Write pairs of a right reply and one that ignores or inverts a conversion. */
  readonly preferences?: boolean | undefined;
  /** Set each digit and operator of an equation apart. */
  readonly tokenise?: boolean | undefined;
  /** What the tool calls the data set or task. The default is made from the input's name. */
  readonly name?: string | undefined;
  /** The model that a trainer's config names. */
  readonly model?: string | undefined;
}

const Percentage = Schema.Int.pipe(Schema.between(0, 100));
const Percentages = Schema.Tuple(Percentage, Percentage, Percentage).pipe(
  Schema.filter(([train, valid, test]) => train + valid + test === 100),
);
const Flag = Schema.optionalWith(must("true or false", Schema.Boolean), { default: () => false });

export const ExportSettings = Schema.Struct({
  ...SharedOptions.fields,
  format: must(`one of ${FORMAT_NAMES.join(", ")}`, Schema.Literal(...FORMAT_NAMES)),
  style: Schema.optional(must(`one of ${STYLES.join(", ")}`, Schema.Literal(...STYLES))),
  split: Schema.optional(must("three whole percentages that add up to 100, such as 80,10,10", Percentages)),
  seed: Schema.optionalWith(
    must("a whole number from 0 to 4294967295", Schema.Int.pipe(Schema.between(0, 2 ** 32 - 1))),
    {
      default: () => 0,
    },
  ),
  exclude: Schema.optionalWith(must("a list of files", Schema.Array(Schema.String)), { default: () => [] }),
  preferences: Flag,
  tokenise: Flag,
  name: Schema.optional(
    must("letters, digits and _, starting with a letter", Schema.String.pipe(Schema.pattern(/^[a-z]\w{0,99}$/i))),
  ),
  model: Schema.optionalWith(must("a model's name or folder", Schema.NonEmptyString), {
    default: () => "Qwen/Qwen2.5-0.5B-Instruct",
  }),
});
export type ExportSettings = typeof ExportSettings.Type;
