import type { Exact } from "../numbers/exact.js";
import type { Dimension } from "./dimension.js";

export const KINDS = {
  length: { L: 1 },
  area: { L: 2 },
  volume: { L: 3 },
  mass: { M: 1 },
  time: { T: 1 },
  speed: { L: 1, T: -1 },
  calendar: { month: 1 },
  money: { CNY: 1 },
  dollars: { USD: 1 },
  angle: {},
  temperature: { H: 1 },
  power: { M: 1, L: 2, T: -3 },
  energy: { M: 1, L: 2, T: -2 },
} as const satisfies Record<string, Dimension>;
export type Kind = keyof typeof KINDS;

/** `everyday` units are known to a Chinese pupil. `wide` ones are rare, but exact and of one clear meaning. */
export type Register = "everyday" | "wide";

/** A unit as it is written down in `definitions/`. Lists are separated by commas. */
export interface UnitDefinition {
  /** QUDT's id, where QUDT has the unit. */
  readonly id: string;
  /** Its size as an exact factor and an earlier unit, such as `60 MIN`. The first unit of a kind gives the factor alone. */
  readonly is: string;
  /** Chinese names that are safe to write. The first is its label. */
  readonly zh: string;
  /** English names in the singular. The first is its label. */
  readonly en: string;
  readonly symbol?: string;
  /** Spellings that are read but never written. */
  readonly aliases?: string;
  /** How common the unit is in Chinese text, from 0 to 1. Model-labelled. */
  readonly frequency: number;
  /** Absent for a unit that is never put into a problem. */
  readonly register?: Register;
}

export interface Unit {
  readonly id: string;
  readonly kind: Kind;
  readonly dimension: Dimension;
  /** The size in coherent SI units; for money in 元 or dollars, for the calendar in months, for angles in degrees. */
  readonly size: Exact;
  readonly zh: readonly string[];
  readonly en: readonly string[];
  readonly symbol: string | undefined;
  readonly aliases: readonly string[];
  readonly frequency: number;
  readonly register: Register | undefined;
}
