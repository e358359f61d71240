import type { Exact } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import type { Register } from "../../units/unit.js";
import type { Target } from "./targets.js";

const SMALLEST = 0.01;
const LARGEST = 1e8;
const MAX_PLACES = 5;
/** 分 are for small change. */
const MAX_FEN = 1000;
const MAX_FRACTION_TERM = 100_000n;
/** Minutes as hours give sixtieths; metres as feet give 381ths. */
const MAX_NEW_DENOMINATOR: Readonly<Record<Register, bigint>> = { everyday: 60n, wide: 1200n };
const SHORT_NUMBER = 4;

/**
 * Whether a teacher would print this number in this unit. A repeating fraction is fine where the old number was one.
 * `register` is given for an answer, which unlike a given may newly become a fraction.
 */
export function isTidy(value: Exact, old: Exact, target: Target, register?: Register): boolean {
  const size = Math.abs(value.valueOf());
  if (size < (target.magnitudeWord ? 0.1 : SMALLEST) || size > (target.unit.id === "FEN_CN" ? MAX_FEN : LARGEST))
    return false;
  const places = decimalPlaces(value);
  if (places !== undefined) return places <= MAX_PLACES;
  if (value.n > MAX_FRACTION_TERM) return false;
  if (decimalPlaces(old) === undefined) return value.d <= old.d * 10n;
  return register !== undefined && value.d <= MAX_NEW_DENOMINATOR[register];
}

/** Common units and short numbers are drawn most. `wide` levels the frequencies, or rare units would hardly appear. */
export function weightOf(target: Target, printed: string, units: Register): number {
  const excess = Math.max(0, printed.length - SHORT_NUMBER);
  return units === "wide" ? target.frequency ** 0.2 / Math.sqrt(1 + excess) : (target.frequency / (1 + excess)) ** 3;
}
