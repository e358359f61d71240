import { type Exact, tenTo } from "./exact.js";

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** How many places the value's decimal expansion has, or undefined when it repeats for ever. */
export function decimalPlaces({ d }: Exact): number | undefined {
  if (d === 1n) return 0;
  // A denominator of twos and fives divides a power of ten with no more zeros than it has bits.
  const most = d <= MAX_SAFE ? Math.log2(Number(d)) + 0.5 : d.toString(2).length;
  for (let places = 1; places <= most; places++) if (tenTo(places) % d === 0n) return places;
  return undefined;
}

/** Prints as the corpora do: a decimal where one is exact, else `(2/3)`. Never rounded, never with an exponent. */
export function printExact(value: Exact): string {
  const sign = value.s < 0n && value.n !== 0n ? "-" : "";
  const places = decimalPlaces(value);
  if (places === 0) return sign + value.n.toString();
  if (places === undefined) return `${sign}(${value.n}/${value.d})`;
  const digits = ((value.n * tenTo(places)) / value.d).toString().padStart(places + 1, "0");
  return `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
