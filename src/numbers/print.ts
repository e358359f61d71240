import { type Exact, tenTo } from "./exact.js";

/** How many places the value's decimal expansion has, or undefined when it repeats for ever. */
export function decimalPlaces(value: Exact): number | undefined {
  let rest = value.d;
  if (rest === 1n) return 0;
  let twos = 0;
  let fives = 0;
  for (; rest % 2n === 0n; rest /= 2n) twos++;
  for (; rest % 5n === 0n; rest /= 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : undefined;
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
