import { ONE } from "../numbers/exact.js";
import { timesPowers } from "./dimension.js";
import type { Magnitude } from "./unit.js";

/** A factor of a compound unit. */
export interface Part<Of> {
  readonly unit: Of;
  readonly exponent: number;
}

/** The factors that an id such as `KiloGM-PER-M3` names. Undefined if `find` does not know one. */
export function partsOfId<Of>(id: string, find: (id: string) => Of | undefined): Part<Of>[] | undefined {
  const parts: Part<Of>[] = [];
  let sign = 1;
  for (const token of id.split("-")) {
    if (token === "PER") {
      sign = -1;
      continue;
    }
    const base = /\D[2-9]$/.test(token) ? find(token.slice(0, -1)) : undefined;
    const unit = base ?? find(token);
    if (unit === undefined) return undefined;
    parts.push({ unit, exponent: sign * (base === undefined ? 1 : Number(token.at(-1))) });
  }
  return parts;
}

export function productOf(parts: readonly Part<Magnitude>[]): Magnitude {
  return parts.reduce<Magnitude>(
    (product, { unit, exponent }) => ({
      dimension: timesPowers(product.dimension, unit.dimension, exponent),
      size: product.size.mul(unit.size.pow(exponent)),
      inexact: timesPowers(product.inexact, unit.inexact, exponent),
    }),
    { dimension: {}, size: ONE, inexact: {} },
  );
}

/** How a language writes a compound unit. */
interface Style {
  power(name: string, exponent: number, isLength: boolean): string;
  readonly times: string;
  quotient(above: string, below: string, factorsBelow: number): string;
}

export function superscript(exponent: number): string {
  return String(exponent).replace(/[-\d]/g, (sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻");
}

const STYLES = {
  id: {
    power: (name, exponent) => name + exponent,
    times: "-",
    quotient: (above, below) => `${above && `${above}-`}PER-${below}`,
  },
  symbol: {
    power: (name, exponent) => name + superscript(exponent),
    times: "·",
    quotient: (above, below, factors) => `${above || "1"}/${factors > 1 ? `(${below})` : below}`,
  },
  // As GB 3100 has it: 平方 and 立方 are for lengths, and 每 is said once.
  zh: {
    power: (name, exponent, isLength) =>
      (isLength && exponent <= 3
        ? `${exponent === 2 ? "平" : "立"}方`
        : `${"二三四五六七八九"[exponent - 2] ?? exponent}次方`) + name,
    times: "",
    quotient: (above, below) => `${above}每${below}`,
  },
  en: {
    power: (name, exponent, isLength) =>
      exponent > 3
        ? `${name} to the power ${exponent}`
        : isLength
          ? `${exponent === 2 ? "square" : "cubic"} ${name}`
          : `${name} ${exponent === 2 ? "squared" : "cubed"}`,
    times: " ",
    quotient: (above, below) => (above ? `${above} per ${below}` : `reciprocal ${below}`),
  },
} as const satisfies Record<string, Style>;

const QUOTIENT = /[每/]| per /;

/** The name of a compound from its parts' names. Undefined if a part has none. */
export function composeName<Of extends Pick<Magnitude, "dimension">>(
  parts: readonly Part<Of>[],
  style: keyof typeof STYLES,
  nameOf: (unit: Of) => string | undefined,
): string | undefined {
  const { power, times, quotient }: Style = STYLES[style];
  const [above, below]: [string[], string[]] = [[], []];
  for (const { unit, exponent } of parts) {
    const name = nameOf(unit);
    // A quotient inside a quotient, as in 立方码每磅力每平方英寸, would be misread.
    if (!name || (parts.length > 1 && QUOTIENT.test(name))) return undefined;
    const isLength = unit.dimension.L === 1 && Object.keys(unit.dimension).length === 1;
    (exponent > 0 ? above : below).push(Math.abs(exponent) === 1 ? name : power(name, Math.abs(exponent), isLength));
  }
  return below.length === 0 ? above.join(times) : quotient(above.join(times), below.join(times), below.length);
}
