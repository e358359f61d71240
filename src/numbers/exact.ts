import { createFractionClass, type Fraction } from "mathjs";

/** An exact rational number: a mathjs fraction. */
export type Exact = Fraction;

const FractionClass = createFractionClass({});

export function ratio(numerator: bigint | number, denominator: bigint | number = 1n): Exact {
  return new FractionClass(BigInt(numerator), BigInt(denominator));
}

const SMALL_INTEGERS: readonly Exact[] = Array.from({ length: 1001 }, (_, n) => ratio(n));

export function integer(value: number): Exact {
  return value >= 0 && value < SMALL_INTEGERS.length ? (SMALL_INTEGERS[value] as Exact) : ratio(value);
}

export const ZERO: Exact = integer(0);
export const ONE: Exact = integer(1);
export const HALF: Exact = ratio(1, 2);
export const HUNDRED: Exact = integer(100);

const POWERS_OF_TEN: readonly bigint[] = Array.from({ length: 32 }, (_, n) => 10n ** BigInt(n));

export function tenTo(exponent: number): bigint {
  return POWERS_OF_TEN[exponent] ?? 10n ** BigInt(exponent);
}

/** The value with its point moved right by `zeros`, or left if that is negative. */
export function timesTenTo(value: Exact, zeros: number): Exact {
  return zeros < 0 ? value.div(ratio(tenTo(-zeros))) : value.mul(ratio(tenTo(zeros)));
}

/** A double holds any whole number of this many digits exactly. */
const SAFE_DIGITS = 15;
const [POINT, ZERO_DIGIT] = [46, 48];

/** The value of plain decimal digits, such as `12`, `0.25` or `.5`, in a text or a part of it. */
export function decimal(text: string, start = 0, end = text.length): Exact {
  let whole = 0;
  let places = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === POINT) places = end - at - 1;
    else whole = whole * 10 + (code - ZERO_DIGIT);
  }
  if (end - start > SAFE_DIGITS) return ratio(BigInt(text.slice(start, end).replace(".", "")), tenTo(places));
  return places === 0 ? integer(whole) : ratio(whole, tenTo(places));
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

const WRITTEN = /^(-?)(\d{1,400}(?:\.\d{1,400})?|\.\d{1,400})(?:e([+-]?\d{1,3}))?(?:\/(\d{1,400}))?$/i;

/** The value of a number as programs write it: `-2.5`, `1e-7` or `5/9`. Undefined for anything else. */
export function parseExact(text: string): Exact | undefined {
  const [, sign, digits, exponent = "0", denominator = "1"] = WRITTEN.exec(text) ?? [];
  if (digits === undefined || BigInt(denominator) === 0n) return undefined;
  const [zeros, scale] = [Number(exponent), tenTo(Math.abs(Number(exponent)))];
  return decimal(digits).mul(
    ratio((sign ? -1n : 1n) * (zeros > 0 ? scale : 1n), BigInt(denominator) * (zeros < 0 ? scale : 1n)),
  );
}
