import type { Span } from "../equation/syntax.js";
import type { Exact } from "../numbers/exact.js";

/** The paper's ten types. */
export const NUMBER_TYPES = [
  "large-unit",
  "range",
  "decimal",
  "number-string",
  "fraction",
  "ratio",
  "negative",
  "formula",
  "ordinal",
  "special",
] as const;
export type NumberType = (typeof NUMBER_TYPES)[number];

/** What a number is for. A wrong number is only ever paired with one of its own sort. */
export type Sort =
  "plain" | "percent" | "fraction" | "ordinal" | "month" | "hour" | "code" | "term" | "multiple" | "discount";

/**
 * `strong` must have a counterpart. `weak` may go unmatched, but can be found wrong against one of its sort.
 * `implied`, like the ten of "a decade" or of 十字路口, can only satisfy a number on the other side.
 */
export type Strength = "strong" | "weak" | "implied";

export type Joint = "range" | "ratio" | "+" | "-" | "×" | "÷";

/** One number of a text. A range, a ratio or a formula is several, each joined to the one before. Spans are UTF-16. */
export interface Figure {
  start: number;
  end: number;
  /** The number alone, with its scale word: no sign, currency, 第 or percent sign. */
  core: Span;
  value: Exact;
  sort: Sort;
  strength: Strength;
  inWords: boolean;
  /** What `core` is multiplied by to give the value's size: 1/100 for a percentage. */
  unit: Exact;
  /** What its scale word, or that of its range, stands for. */
  scale: Exact;
  /** Other values that the other side may rightly have: 18 for the 6 of 6 p.m., 90 for the 1990s. */
  others: Exact[];
  /** The numbers that the other side may have in its place: 1 and 5 for "one in five". */
  parts?: readonly Exact[];
  sign?: Span;
  isScientific?: boolean;
  /** The digits of a code or a term. */
  digits?: string;
  /** The letters of a term: the F of F-35. */
  letters?: string;
  /** For a discount, the share of the price that is paid. */
  paid?: Exact;
  /** For an hour whose half of the day is stated. */
  hourOfDay?: number;
  /** Several are possible: a dash may be a range, a score or a minus. */
  joint?: Span & { readonly meanings: readonly Joint[] };
  inRange?: boolean;
}

export function typeOf(figure: Figure, next: Figure | undefined): NumberType | "integer" {
  const { sort, value, scale, sign, inRange } = figure;
  const [joint] = (figure.joint ?? next?.joint)?.meanings ?? [];
  if (sort === "code" || sort === "term") return "number-string";
  if (inRange) return "range";
  if (joint) return joint === "ratio" ? "ratio" : "formula";
  if (sign) return "negative";
  if (sort === "fraction" || sort === "ordinal") return sort;
  if (sort === "month" || sort === "hour" || sort === "multiple" || sort === "discount" || figure.paid)
    return "special";
  if (figure.isScientific) return "formula";
  if (scale.gte(1000) || value.gte(10_000)) return "large-unit";
  return value.div(figure.unit).d === 1n ? "integer" : "decimal";
}
