/**
 * Base quantities: amount of substance, current, length, luminous intensity, mass, temperature and time,
 * lettered as in the paper. Months and each currency are bases too, as no exact factor joins them to anything else.
 */
export const BASES = ["A", "E", "L", "I", "M", "H", "T", "month", "CNY", "USD"] as const;
export type Base = (typeof BASES)[number];

/** The exponent of each base. An absent base has exponent zero. */
export type Dimension = Readonly<Partial<Record<Base, number>>>;

export function divideDimensions(numerator: Dimension, denominator: Dimension): Dimension {
  const exponents = BASES.map((base) => [base, (numerator[base] ?? 0) - (denominator[base] ?? 0)] as const);
  return Object.fromEntries(exponents.filter(([, exponent]) => exponent !== 0));
}

/** Equal for equal dimensions, such as `L1T-1`. */
export function dimensionKey(dimension: Dimension): string {
  return BASES.map((base) => (dimension[base] ? `${base}${dimension[base]}` : "")).join("");
}
