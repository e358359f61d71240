import { type Exact, ONE } from "../../numbers/exact.js";
import type { Unit } from "../../units/unit.js";

/** A value as a model stated it. */
export interface Stated {
  /** The number as printed, with a percentage as a fraction of one: 3.6 for 3.6万元. */
  readonly value: Exact;
  readonly magnitude: Exact;
  readonly unit: Unit | undefined;
  readonly per: Unit | undefined;
  /** Written as a percentage or with 折. */
  readonly share: boolean;
  /** Followed by the thing that it counts. */
  readonly counted: boolean;
  /** How many significant digits it prints, if it is one decimal number. */
  readonly digits: number | undefined;
}

export type Unanswered = "no-answer" | "invalid-equation" | "cut-off";

/** A model's final answer. Several forms are the same answer said twice, as in "1/4, or 0.25". */
export interface Answer {
  readonly forms: readonly [Stated, ...Stated[]];
  /** It stands in a box or after "the answer is", so the model had finished. */
  readonly marked: boolean;
}

const ONE_DECIMAL = /^[-+]?(\d*)\.?(\d*) ?(?:%|\*10\^[-+(\d)]+)?$/;

/** A number with no unit, from the arithmetic that gave it. */
export function bareNumber(value: Exact, printed: string): Stated {
  const [, whole, decimals] = ONE_DECIMAL.exec(printed) ?? [];
  const digits = whole === undefined ? undefined : (whole + decimals).replace(/^0+/, "").length;
  return {
    value,
    magnitude: ONE,
    unit: undefined,
    per: undefined,
    share: printed.endsWith("%"),
    counted: false,
    digits,
  };
}
