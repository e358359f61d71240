import type { Span } from "../../equation/syntax.js";
import { type Exact, same } from "../../numbers/exact.js";
import { type Figure, type Joint, type NumberType, type Sort, typeOf } from "../figure.js";

/** A number, or several joined into a range, a ratio or a formula, apart from any language. */
export interface Numeral {
  readonly type: NumberType;
  readonly values: readonly Exact[];
  readonly joints?: readonly Joint[];
  /** `pixels` is a camera's resolution. */
  readonly sort?: Sort | "pixels";
  /** A number string, which is never rewritten. */
  readonly code?: string;
}

const CODE_HEAD = /(?:[A-Za-z\d]+-?)*$/;
const CODE_TAIL = /^(?:-?[A-Za-z\d]+)*/;
const PIXELS = /^ ?像素|(?:MP|pixels?)$/;

function numeralOf(group: readonly Figure[], text: string): (Numeral & Span) | undefined {
  const [first, last] = [group[0] as Figure, group.at(-1) as Figure];
  const [{ start }, { end }] = [first, last];
  if (group.some(({ sort, strength }) => sort === "code" || (sort === "term" && strength === "strong"))) {
    const head = CODE_HEAD.exec(text.slice(Math.max(0, start - 12), start))?.[0] ?? "";
    const code = first.inWords
      ? (first.digits ?? "")
      : head + (CODE_TAIL.exec(text.slice(start, start + 60))?.[0] ?? "");
    return {
      type: "number-string",
      values: [],
      code,
      start: start - head.length,
      end: start - head.length + code.length,
    };
  }
  const isPixels =
    first.value.gte(100_000) && (PIXELS.test(text.slice(end, end + 3)) || PIXELS.test(text.slice(start, end)));
  const type = isPixels ? "special" : typeOf(first, group[1]);
  const isUnsure =
    first.isScientific ||
    ["month", "hour", "term"].includes(first.sort) ||
    (group.length === 1 && first.strength === "weak" && first.sort === "plain");
  if (type === "integer" || isUnsure) return undefined;
  const joints = group.flatMap(({ joint }) => joint?.meanings[0] ?? []);
  return {
    type,
    values: group.map(({ value, paid }) => paid ?? value),
    joints,
    sort: isPixels ? "pixels" : first.paid ? "discount" : last.sort,
    start,
    end,
  };
}

/** The numerals of the ten types among a text's figures. */
export function numeralsIn(figures: readonly Figure[], text: string): (Numeral & Span)[] {
  const groups: Figure[][] = [];
  for (const figure of figures) {
    if (figure.joint) groups.at(-1)?.push(figure);
    else if (figure.strength !== "implied") groups.push([figure]);
  }
  return groups.flatMap((group) => numeralOf(group, text) ?? []);
}

export function sameNumeral(a: Numeral, b: Numeral): boolean {
  const key = ({ code, joints = [], sort }: Numeral): string =>
    [code, ...joints, sort === "discount", sort === "ordinal", sort === "multiple"].join();
  return (
    key(a) === key(b) &&
    a.values.length === b.values.length &&
    a.values.every((value, at) => same(value, b.values[at] as Exact))
  );
}
