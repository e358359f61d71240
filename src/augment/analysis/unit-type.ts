import { ONE } from "../../numbers/exact.js";
import type { Measure } from "../../quantity/mention.js";
import { fromTable, problemUnits } from "../../units/table.js";
import { KINDS, type Kind, type Unit } from "../../units/unit.js";

/**
 * The type of a number in an equation: a dimension and a scale.
 * The exponents of length, mass, time, yuan and dollars are the base-16 digits of `dimension`, and `scale` is the
 * logarithm of the unit's size, so the type of a product is a sum. Neither ever enters an answer.
 */
export interface UnitType {
  readonly dimension: number;
  readonly scale: number;
}

/** The dimension of a number that we cannot place. It fits anywhere and proves nothing. */
export const ANY = 1 << 28;
export const PURE: UnitType = { dimension: 0, scale: 0 };
export const UNKNOWN: UnitType = { dimension: ANY, scale: 0 };

/** A set of the five tracked bases, one bit each. */
export type Bases = number;
export const TIME: Bases = 4;

export const ALL_BASES: Bases = 31;

const TRACKED_KINDS: ReadonlySet<Kind> = new Set([
  "length",
  "area",
  "volume",
  "mass",
  "time",
  "speed",
  "money",
  "dollars",
]);

export function dimensionOfKind(kind: Kind): number {
  const { L = 0, M = 0, T = 0, CNY = 0, USD = 0 }: Unit["dimension"] = KINDS[kind];
  return L + 16 * M + 256 * T + 4096 * CNY + 65536 * USD;
}

export function basesOf(dimension: number): Bases {
  if (dimension === ANY) return ALL_BASES;
  // Adding 8 to each digit makes negative exponents positive, so that none borrows from the next.
  const digits = (dimension + 0x88888) ^ 0x88888;
  return (
    (digits & 0xf ? 1 : 0) |
    (digits & 0xf0 ? 2 : 0) |
    (digits & 0xf00 ? 4 : 0) |
    (digits & 0xf000 ? 8 : 0) |
    (digits & 0xf0000 ? 16 : 0)
  );
}

/** Scales are whole numbers of these steps, which the engine handles without allocating. */
const STEPS_PER_E = 2 ** 22;
/** Each logarithm is off by at most half a step. */
const ROUNDING_SLACK = 32;

export function logOf(value: number): number {
  return Math.round(Math.log(value) * STEPS_PER_E) | 0;
}

export function sameScale(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING_SLACK;
}

export function isDays(unit: Unit): boolean {
  return unit.id === "DAY" || unit.id === "WK";
}

const types = fromTable(
  () =>
    new Map<Unit | undefined, UnitType>(
      problemUnits()
        .filter((unit) => TRACKED_KINDS.has(unit.kind) && !isDays(unit))
        .map((unit) => [unit, { dimension: dimensionOfKind(unit.kind), scale: logOf(unit.size.valueOf()) }]),
    ),
);

/** Undefined for units that are never rescaled, such as days and degrees. The check treats those as counts. */
export function typeOfUnit(unit: Unit | undefined): UnitType | undefined {
  return types().get(unit);
}

export function quotient(numerator: UnitType, denominator: UnitType): UnitType {
  return { dimension: numerator.dimension - denominator.dimension, scale: numerator.scale - denominator.scale };
}

/** The type of a mention's number as printed, with its 万 and its denominator. */
export function typeOfMention({ unit, per, magnitude }: Measure): UnitType {
  const plain = typeOfUnit(unit) ?? PURE;
  const scaled =
    magnitude === ONE ? plain : { dimension: plain.dimension, scale: plain.scale + logOf(magnitude.valueOf()) };
  return per ? quotient(scaled, typeOfUnit(per) ?? PURE) : scaled;
}

export function basesOfUnit(unit: Unit | undefined): Bases {
  return basesOf(typeOfUnit(unit)?.dimension ?? 0);
}
