import * as Schema from "effect/Schema";
import { UsageError } from "../corpus/errors.js";
import { decodeOptions, must, SharedOptions } from "../corpus/task.js";
import type { Register } from "../units/unit.js";
import { ALL_METHODS, METHODS, type Method } from "./augmenters/index.js";

export const MODES = ["append", "replace", "only"] as const;
export type Mode = (typeof MODES)[number];
export const MAX_ETA = 100;

export interface AugmentOptions {
  /** Variants per source problem. Default 0.5. */
  readonly eta?: number | undefined;
  /** `append` (the default) puts variants after their source, `replace` in its place, and `only` drops the sources. */
  readonly mode?: Mode | undefined;
  /** Default: the paper's four. */
  readonly methods?: readonly Method[] | undefined;
  /** Default `everyday`. */
  readonly units?: Register | undefined;
  /** Default 0. */
  readonly seed?: number | undefined;
  /** First draw this many problems that can take a variant. */
  readonly sample?: number | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings {
  readonly eta: number;
  readonly mode: Mode;
  readonly methods: readonly Method[];
  readonly units: Register;
  readonly seed: number;
  readonly sample?: number | undefined;
}

const Options = Schema.Struct({
  ...SharedOptions.fields,
  eta: Schema.optionalWith(must(`a number from 0 to ${MAX_ETA}`, Schema.Number.pipe(Schema.between(0, MAX_ETA))), {
    default: () => 0.5,
  }),
  mode: Schema.optionalWith(must(`one of ${MODES.join(", ")}`, Schema.Literal(...MODES)), {
    default: () => "append" as const,
  }),
  methods: Schema.optionalWith(must(`among ${ALL_METHODS.join(", ")}`, Schema.Array(Schema.Literal(...ALL_METHODS))), {
    default: () => METHODS,
  }),
  units: Schema.optionalWith(must("everyday or wide", Schema.Literal("everyday", "wide")), {
    default: () => "everyday" as const,
  }),
  seed: Schema.optionalWith(
    must("a whole number from 0 to 4294967295", Schema.Int.pipe(Schema.between(0, 2 ** 32 - 1))),
    {
      default: () => 0,
    },
  ),
  sample: Schema.optional(must("a positive whole number", Schema.Int.pipe(Schema.positive()))),
});

/** Throws `UsageError`. */
export function settingsOf(options: AugmentOptions): Settings {
  const { eta, mode, methods, units, seed, sample } = decodeOptions(Options, options);
  if (mode === "replace" && eta > 1) {
    throw new UsageError({ message: "eta must be at most 1 in replace mode, where a problem has one place to give" });
  }
  // The order in which methods are named must not change the output.
  return { eta, mode, methods: ALL_METHODS.filter((method) => methods.includes(method)), units, seed, sample };
}
