import { createFractionClass, type Fraction } from "mathjs";

/** An exact rational number: a mathjs fraction. */
export type Exact = Fraction;

const FractionClass = createFractionClass({});

export function ratio(numerator: bigint | number, denominator: bigint | number = 1n): Exact {
  return new FractionClass(BigInt(numerator), BigInt(denominator));
}

const SMALL_INTEGERS: readonly Exact[] = Array.from({ length: 1001 }, (_, n) => ratio(n));

export function integer(value: number): Exact {
  return SMALL_INTEGERS[value] ?? ratio(value);
}

export const ZERO: Exact = integer(0);
export const ONE: Exact = integer(1);
export const HALF: Exact = ratio(1, 2);
export const HUNDRED: Exact = integer(100);

const POWERS_OF_TEN: readonly bigint[] = Array.from({ length: 32 }, (_, n) => 10n ** BigInt(n));

export function tenTo(exponent: number): bigint {
  return POWERS_OF_TEN[exponent] ?? 10n ** BigInt(exponent);
}

/** The value of plain decimal digits, such as `12`, `0.25` or `.5`. */
export function decimal(digits: string): Exact {
  const point = digits.indexOf(".");
  if (point < 0) return digits.length < 16 ? integer(Number(digits)) : ratio(BigInt(digits));
  return ratio(BigInt(digits.slice(0, point) + digits.slice(point + 1)), tenTo(digits.length - point - 1));
}

/** Fractions are kept in lowest terms, so this is much quicker than cross-multiplying. */
export function same(a: Exact, b: Exact): boolean {
  return a === b || (a.n === b.n && a.d === b.d && (a.s === b.s || a.n === 0n));
}

export function isWhole(value: Exact): boolean {
  return value.d === 1n;
}

export function isZero(value: Exact): boolean {
  return value.n === 0n;
}
