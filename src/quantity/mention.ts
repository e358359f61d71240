import type { Span } from "../equation/syntax.js";
import { type Exact, ONE } from "../numbers/exact.js";
import type { Numeral } from "../numbers/numeral.js";
import type { Kind, Unit } from "../units/unit.js";

/** `given` is 5米, `asked` is 多少米, `per` is 每小时, and `clock` is a time of day such as 8时. */
export type Role = "given" | "asked" | "per" | "clock";

/** A number, a question word or 每 in a text, with the unit that follows it. Spans are in UTF-16 units. */
export interface Mention extends Span {
  readonly role: Role;
  /** The number as printed: 420 for 420万元. Absent for `asked` and `per`. */
  readonly value: Exact | undefined;
  /** 10000 for 420万元 and for 多少万元. */
  readonly magnitude: Exact;
  readonly form: Numeral["form"];
  readonly numberEnd: number;
  readonly unit: Unit | undefined;
  readonly unitStart: number;
  /** Where `unit` ends. A denominator, as in 元/千克, lies between here and `end`. */
  readonly unitEnd: number;
  readonly per: Unit | undefined;
  /** It counts things, or is an ordinal, a date or a share, so no unit is missing. */
  readonly pure: boolean;
  /** What a question with no unit measures: money for 多少钱. */
  readonly impliedKind: Kind | undefined;
  /** The number of the clause that holds it. */
  readonly clause: number;
}

/** What a number counts in. */
export type Measure = Pick<Mention, "unit" | "magnitude" | "per">;

/** The size of what a mention counts in, with its 万 and its denominator. 1 if it has no unit. */
export function sizeOf({ unit, magnitude, per }: Measure): Exact {
  const size = magnitude === ONE ? (unit?.size ?? ONE) : magnitude.mul(unit?.size ?? ONE);
  return per ? size.div(per.size) : size;
}

/** A mention of no number and no unit, unless `more` says otherwise. */
export function plainMention(role: Role, start: number, end: number, more: Partial<Mention>): Mention {
  const blank = {
    value: undefined,
    magnitude: ONE,
    form: "words",
    numberEnd: end,
    unit: undefined,
    unitStart: end,
    unitEnd: end,
  } as const;
  return { role, start, end, ...blank, per: undefined, pure: false, impliedKind: undefined, clause: 0, ...more };
}
