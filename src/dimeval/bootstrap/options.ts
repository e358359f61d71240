import * as Schema from "effect/Schema";
import { type RequestOptions, type Server, ServerOptions } from "../../client/server.js";
import { UsageError } from "../../corpus/errors.js";
import { decodeOptions, must, SharedOptions, type TaskOptions } from "../../corpus/task.js";

export const BOOTSTRAP_DEFAULTS = { tau: 0.5, iterations: 5, seedUnits: 100, seed: 0 } as const;

const Positive = must("a positive whole number", Schema.Int.pipe(Schema.positive()));

const Settings = Schema.Struct({
  ...SharedOptions.fields,
  /** The share of a predicate's objects that must be quantities. */
  tau: Schema.optionalWith(must("from 0 to 1", Schema.Number.pipe(Schema.between(0, 1))), {
    default: () => BOOTSTRAP_DEFAULTS.tau,
  }),
  iterations: Schema.optionalWith(Positive, { default: () => BOOTSTRAP_DEFAULTS.iterations }),
  /** How many of the most frequent units start the search. */
  seedUnits: Schema.optionalWith(Positive, { default: () => BOOTSTRAP_DEFAULTS.seedUnits }),
  /** Picks the templates, and is passed to a chat model. */
  seed: Schema.optionalWith(must("a whole number", Schema.Int), { default: () => BOOTSTRAP_DEFAULTS.seed }),
  /** Counts a record that is no triple, where the default is to stop at it. */
  skipMalformed: Schema.optionalWith(Schema.Boolean, { default: () => false }),
});

export interface BootstrapOptions extends Schema.Schema.Encoded<typeof Settings>, RequestOptions, TaskOptions {
  readonly input: string;
  /** Where to write the masked sentences. */
  readonly output: string;
  /** Where to write the quantitative triples. */
  readonly triples?: string | undefined;
  /** With `model`, the chat server that writes the sentences. */
  readonly baseUrl?: string | undefined;
  readonly model?: string | undefined;
}

/** Throws `UsageError`. */
export function settingsOf(options: BootstrapOptions): typeof Settings.Type & { readonly server: Server | undefined } {
  if ((options.baseUrl === undefined) !== (options.model === undefined)) {
    throw new UsageError({ message: "--base-url and --model go together; there is no default server" });
  }
  const server = options.baseUrl === undefined ? undefined : decodeOptions(ServerOptions, options);
  return { ...decodeOptions(Settings, options), server };
}
