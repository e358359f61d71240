import { Decimal } from "decimal.js";
import { decimal, type Exact, ratio, same } from "./exact.js";

/** Irrational values are carried to this many significant digits. */
const PRECISION = 40;
const Precise = Decimal.clone({ precision: PRECISION, rounding: Decimal.ROUND_HALF_UP });

function toDecimal(value: Exact): Decimal {
  return new Precise((value.s * value.n).toString()).div(value.d.toString());
}

function fromDecimal(value: Decimal): Exact {
  const magnitude = decimal(value.abs().toFixed());
  return value.isNegative() ? magnitude.neg() : magnitude;
}

let pi: Exact | undefined;

export function approximatePi(): Exact {
  pi ??= fromDecimal(Precise.acos(-1));
  return pi;
}

export function approximateRoot(value: Exact, degree: bigint): Exact {
  return fromDecimal(toDecimal(value).pow(new Precise(1).div(degree.toString())));
}

/** The root of a positive value, if that root is rational. */
export function exactRoot(value: Exact, degree: bigint): Exact | undefined {
  const wholeRoot = (whole: bigint): bigint => approximateRoot(ratio(whole), degree).round().n;
  const [numerator, denominator] = [wholeRoot(value.n), wholeRoot(value.d)];
  return same(ratio(numerator ** degree, denominator ** degree), value) ? ratio(numerator, denominator) : undefined;
}

/** Rounds half away from zero, as schools do. */
export function roundToPlaces(value: Exact, places: number): Exact {
  return fromDecimal(toDecimal(value).toDecimalPlaces(places));
}

export function roundToDigits(value: Exact, significantDigits: number): Exact {
  return fromDecimal(toDecimal(value).toSignificantDigits(significantDigits));
}

/** To at most this many significant digits. A very large or small value takes an exponent, as in `1.6e-19`. */
export function printRounded(value: Exact, significantDigits: number): string {
  return toDecimal(value).toSignificantDigits(significantDigits).toString();
}
