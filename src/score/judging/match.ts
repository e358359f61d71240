import { type Exact, isWhole, same } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import { roundToDigits } from "../../numbers/real.js";
import type { Stated } from "../reading/stated.js";

const TOLERANCE = 10_000;
const MIN_DIGITS = 3;
/** π and roots are carried to 40 digits. A value with more places than this stands for an irrational one. */
const MAX_EXACT_PLACES = 30;

/** A quick, rough test that two values differ by more than `share` of the second plus `slack`. It only saves exact work. */
export function isFarFrom(value: Exact, right: Exact, share: number, slack = 0): boolean {
  const size = right.valueOf();
  return Math.abs(value.valueOf() - size) > share * Math.abs(size) + slack + Number.EPSILON;
}

/**
 * Whether a stated number is the right value: equal to it, within a relative 1e-4 (unless both are whole), or a
 * non-terminating value rounded correctly to at least `minDigits` significant digits.
 */
export function agrees({ value, digits }: Stated, right: Exact, minDigits = MIN_DIGITS): boolean {
  if (same(value, right)) return true;
  if ((isWhole(value) && isWhole(right)) || isFarFrom(value, right, 10 ** (1 - minDigits))) return false;
  if (value.sub(right).abs().mul(TOLERANCE).lte(right.abs())) return true;
  if (digits === undefined || digits < minDigits || digits > MAX_EXACT_PLACES) return false;
  const terminates = (decimalPlaces(right) ?? Number.POSITIVE_INFINITY) <= MAX_EXACT_PLACES;
  return !terminates && same(roundToDigits(right, digits), value);
}

/** The literature's rule: the numbers differ by less than 1e-4, whatever their size or unit. */
export function agreesAbsolutely({ value }: Stated, right: Exact): boolean {
  return value.sub(right).abs().mul(TOLERANCE).lt(1);
}
