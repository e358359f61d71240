import * as Schema from "effect/Schema";
import { ServerOptions } from "../../client/server.js";
import { must, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import type { ReadOptions } from "../../corpus/to-problem.js";
import { STYLES } from "../prompt-styles.js";

export const TRANSLATION_STRATEGIES = ["in-context", "post-edit", "post-edit-model"] as const;
export const STRATEGIES = [...STYLES, "few-shot", "template", "tools", ...TRANSLATION_STRATEGIES] as const;
export type StrategyName = (typeof STRATEGIES)[number];

function count(most: number): Schema.Schema<number> {
  return must(`a whole number from 1 to ${most}`, Schema.Int.pipe(Schema.between(1, most)));
}

export const RunSettings = Schema.Struct({
  ...SharedOptions.fields,
  ...ServerOptions.fields,
  input: Schema.String,
  /** JSON Lines. A run that it already holds is resumed. */
  output: must(
    "a JSON Lines file, so that the run can resume",
    Schema.String.pipe(Schema.pattern(/^(?!-$)(?!.*\.(?:json|[ct]sv|gz|parquet|xlsx?)$)/i)),
  ),
  /** Default `cot`, `direct` for translation, or `template` if one is named. */
  strategy: Schema.optional(must(`one of ${STRATEGIES.join(", ")}`, Schema.Literal(...STRATEGIES))),
  /** A text file in which `{question}` stands for the item. */
  template: Schema.optional(Schema.String),
  /** Solved items for `few-shot`. The default is our own. */
  examples: Schema.optional(Schema.String),
  shots: Schema.optionalWith(count(64), { default: () => 4 }),
  system: Schema.optional(Schema.String),
  samples: Schema.optionalWith(count(1000), { default: () => 1 }),
  /** Default 0 for one sample and 0.7 for several. `server` sends none, as some reasoning models require. */
  temperature: Schema.optional(
    must('from 0 to 2, or "server"', Schema.Union(Schema.Number.pipe(Schema.between(0, 2)), Schema.Literal("server"))),
  ),
  maxTokens: Schema.optionalWith(count(1_000_000), { default: () => 1024 }),
  /** Sent to the server, plus the number of the sample. */
  seed: Schema.optional(must("a whole number", Schema.Int)),
  /** Ask only the first items. */
  limit: Schema.optional(count(1e9)),
});
export type Settings = typeof RunSettings.Type;
export type RunOptions = typeof RunSettings.Encoded & ReadOptions & TaskOptions;
