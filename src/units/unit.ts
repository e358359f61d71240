import type { Exact } from "../numbers/exact.js";
import type { Dimension, Powers } from "./dimension.js";

/** What word problems measure. A unit is only ever swapped for another of its kind. */
export const KINDS = {
  length: { L: 1 },
  area: { L: 2 },
  volume: { L: 3 },
  mass: { M: 1 },
  time: { T: 1 },
  speed: { L: 1, T: -1 },
  calendar: { T: 1 },
  money: { CNY: 1 },
  dollars: { USD: 1 },
  angle: { angle: 1 },
  temperature: { H: 1 },
  power: { M: 1, L: 2, T: -3 },
  energy: { M: 1, L: 2, T: -2 },
  other: {},
} as const satisfies Record<string, Dimension>;
export type Kind = keyof typeof KINDS;

/** `everyday` units are known to a Chinese pupil. `wide` ones are rare, but exact and of one clear meaning. */
export type Register = "everyday" | "wide";

/** Only a `ratio` scale can be multiplied. */
export type Scale = "ratio" | "offset" | "logarithmic" | "ordinal";

/** How much a unit is. */
export interface Magnitude {
  readonly dimension: Dimension;
  /** In coherent SI units, with the radian, the bit and each currency as 1. */
  readonly size: Exact;
  /** The rounded constants in `size`, such as `pi`. A conversion is exact when they cancel. */
  readonly inexact: Powers;
}

/** The spellings that are clear enough for word problems. */
export interface ProblemSpellings {
  /** Those that may be written. The first is the usual one. */
  readonly zh: readonly string[];
  readonly symbol: string | undefined;
  /** All that are read. */
  readonly read: readonly string[];
}

export interface Unit extends Magnitude {
  /** QUDT's, where QUDT has the unit. */
  readonly id: string;
  /** `other` for a unit that word problems do not know. */
  readonly kind: Kind;
  /** The ids of its quantity kinds, the main one first. */
  readonly quantityKinds: readonly string[];
  readonly scale: Scale;
  /** Added to a reading before it is multiplied by `size`: 273.15 for ℃. */
  readonly offset: Exact;
  /** Names, each list led by the label. English ones are singular. */
  readonly zh: readonly string[];
  readonly en: readonly string[];
  readonly symbol: string | undefined;
  readonly aliases: readonly string[];
  /** Spellings that running text means as this unit only beside one of its keywords. */
  readonly doubtful: readonly string[];
  readonly keywords: readonly string[];
  readonly inProblems: ProblemSpellings;
  /** Absent for a unit that is never put into a problem. */
  readonly register: Register | undefined;
  /** It counts things, so a number with it is no measurement. */
  readonly counts: boolean;
  /** From 0 to 1, model-labelled. */
  readonly commonness: number;
  /** How often it was found in real text. */
  readonly occurrences: number;
  /** From 0.1 to 1, worked out from the two above. */
  readonly frequency: number;
  /** Where its factor and names come from. */
  readonly provenance: string;
}

/** What a unit measures, such as `Length`. */
export interface QuantityKind {
  readonly id: string;
  readonly zh: string;
  readonly en: string;
  /** The id of its usual unit. */
  readonly unit: string;
  readonly keywords: readonly string[];
}
