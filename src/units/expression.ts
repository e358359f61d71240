import { decimal, integer } from "../numbers/exact.js";
import { codeAt, endOfMatch, isLatin, matchAt } from "../numbers/reading.js";
import { compoundOf, knownCompound, numberAsUnit } from "./compound.js";
import { type Meaning, type Name, nameAt } from "./names.js";
import type { Part } from "./parts.js";
import type { Unit } from "./unit.js";

/** A factor whose unit is not yet settled: the 分 of 升/分. */
type Factor = Part<readonly Meaning[]>;

interface Factors {
  readonly factors: readonly Factor[];
  readonly end: number;
}

export const EXPRESSION_LIMITS = { factors: 12, depth: 4, exponent: 9 } as const;
/** No more mixtures of meanings than this are tried in search of one that the table has. */
const MAX_MIXTURES = 64;

const POWER_BEFORE = /平方|立方|[二三四五六]次方?的?|square |sq\.? ?|cubic |cu\.? /iy;
const POWER_WORDS: Readonly<Record<string, number>> = { 平: 2, 二: 2, s: 2, 立: 3, 三: 3, c: 3, 四: 4, 五: 5, 六: 6 };
const POWER_AFTER =
  /⁻?[¹²³⁴-⁹]|(?:\^|\*\*)(?:[-−]?[1-9](?!\d)|[({][-−]?[1-9][)}])| squared| cubed| to the power [2-9]/y;
const BARE_POWER = { alone: /[-−]?[1-9](?![\d.])/y, inText: /(?:[23]|[-−][1-3])(?![\d.,]?\d|[A-Za-z%])/y };
const DIVIDED = / ?[/∕] ?|每| per /y;
const RECIPROCAL = /(?:1 ?)?\/|每|per |reciprocal /iy;
/** These bind more tightly than a slash: all of kg/m·s² after it is the denominator. */
const JOINED = / ?[·⋅•∙] ?/y;
const TIMES = { alone: / ?(?:\*(?!\*)|×) ?/y, inText: /\*(?=[A-Za-z])/y };
const AMOUNT_BELOW = /[1-9]0{1,6} ?|[百千万](?=[^米克升瓦])/y;
const AMOUNT_WORDS: Readonly<Record<string, number>> = { 百: 100, 千: 1000, 万: 10_000 };

function raised({ factors, end }: Factors, power: number): Factors {
  return { factors: factors.map(({ unit, exponent }) => ({ unit, exponent: exponent * power })), end };
}

function joined(left: Factors, right: Factors): Factors | undefined {
  const factors = [...left.factors, ...right.factors];
  return factors.length > EXPRESSION_LIMITS.factors ? undefined : { factors, end: right.end };
}

/** The factors with a meaning each: a mixture that the table has if there is one, or else each factor's commonest. */
function settled(factors: readonly Factor[]): { readonly parts: Part<Unit>[]; readonly isKnown: boolean } {
  let mixtures: Part<Unit>[][] = [[]];
  for (const { unit: meanings, exponent } of factors) {
    // Below a slash, 分 is a minute and not a mark.
    const measures = meanings.length > 1 ? meanings.filter(({ unit }) => !unit.counts) : meanings;
    const options = (measures.length > 0 ? measures : meanings).toSorted(
      (a, b) => Number(a.doubtful) - Number(b.doubtful),
    );
    mixtures = mixtures
      .flatMap((parts) => options.map(({ unit }) => [...parts, { unit, exponent }]))
      .slice(0, MAX_MIXTURES);
  }
  const isPlain = factors.every(({ unit }) => unit.filter(({ doubtful }) => !doubtful).length === 1);
  const known = mixtures.slice(0, isPlain ? 1 : undefined).find((parts) => knownCompound(parts));
  return { parts: known ?? mixtures[0] ?? [], isKnown: known !== undefined };
}

/** In 前3天每天修30米 and 超过3千米每千米2元, the 每 starts a new phrase. */
function startsRate({ factors: [above] }: Factors, { factors: [below] }: Factors): boolean {
  const unit = above?.unit[0]?.unit;
  return unit?.quantityKinds[0] === "Time" || unit === below?.unit[0]?.unit;
}

/** Reads products, quotients and powers of units. In running text it takes only what can hardly be anything else. */
class ExpressionReader {
  constructor(
    private readonly text: string,
    private readonly place: "alone" | "inText",
  ) {}

  expression(at: number, depth: number): Factors | undefined {
    const reciprocalEnd = this.place === "alone" ? endOfMatch(RECIPROCAL, this.text, at) : -1;
    let left = reciprocalEnd < 0 ? this.product(at, depth) : this.denominator(reciprocalEnd, depth);
    while (left) {
      const below = endOfMatch(DIVIDED, this.text, left.end);
      const beside = endOfMatch(TIMES[this.place], this.text, left.end);
      const right = below >= 0 ? this.denominator(below, depth) : beside >= 0 ? this.product(beside, depth) : undefined;
      const longer = right && joined(left, right);
      if (!right || !longer || (this.text[left.end] === "每" && this.place === "inText" && startsRate(left, right)))
        break;
      left = longer;
    }
    return left;
  }

  private denominator(at: number, depth: number): Factors | undefined {
    const amount = matchAt(AMOUNT_BELOW, this.text, at)?.[0];
    const rest = amount && !nameAt(this.text, at, "simple") ? this.product(at + amount.length, depth) : undefined;
    if (!amount || !rest) {
      const plain = this.product(at, depth);
      return plain && raised(plain, -1);
    }
    const value = AMOUNT_WORDS[amount] ? integer(AMOUNT_WORDS[amount]) : decimal(amount.trim());
    const number = { unit: [{ unit: numberAsUnit(value), doubtful: false }], exponent: 1 };
    return raised({ factors: [number, ...rest.factors], end: rest.end }, -1);
  }

  private product(at: number, depth: number): Factors | undefined {
    let left = this.term(at, depth);
    while (left) {
      const longer = this.nextFactor(left, depth);
      if (!longer) break;
      left = longer;
    }
    return left;
  }

  private nextFactor(left: Factors, depth: number): Factors | undefined {
    const { text } = this;
    const afterSign = endOfMatch(JOINED, text, left.end);
    const isParted = text[left.end] === " " || text[left.end] === "-";
    const start = afterSign >= 0 ? afterSign : isParted ? left.end + 1 : left.end;
    if (endOfMatch(DIVIDED, text, left.end) >= 0 || (start === left.end && isLatin(codeAt(text, start))))
      return undefined;
    const right = this.term(start, depth);
    const longer = right && joined(left, right);
    if (!right || !longer || afterSign >= 0 || this.place === "alone") return longer;
    // Only a negative power shows that a space multiplies: the 天 of 5米天线 is no factor.
    return isParted && right.factors.every(({ exponent }) => exponent < 0) ? longer : undefined;
  }

  private term(at: number, depth: number): Factors | undefined {
    const { text } = this;
    const before = matchAt(POWER_BEFORE, text, at)?.[0];
    const inner = before && this.simple(at + before.length, depth);
    if (before && inner) return raised(inner, POWER_WORDS[before.charAt(0).toLowerCase()] ?? 1);
    const base = this.simple(at, depth);
    if (!base) return undefined;
    const takesBarePower = this.place === "alone" || isLatin(codeAt(text, base.end - 1));
    const after =
      matchAt(POWER_AFTER, text, base.end)?.[0] ??
      (takesBarePower ? matchAt(BARE_POWER[this.place], text, base.end)?.[0] : undefined);
    if (!after) return base;
    const digits = after
      .normalize("NFKC")
      .replace("−", "-")
      .replace(/[^-\d]/g, "");
    return raised({ ...base, end: base.end + after.length }, digits ? Number(digits) : after.includes("sq") ? 2 : 3);
  }

  private simple(at: number, depth: number): Factors | undefined {
    if (this.text[at] === "(" && depth < EXPRESSION_LIMITS.depth) {
      const inner = this.expression(at + 1, depth + 1);
      return inner && this.text[inner.end] === ")" ? { ...inner, end: inner.end + 1 } : undefined;
    }
    const name = nameAt(this.text, at, "simple");
    return name && { factors: [{ unit: name.meanings, exponent: 1 }], end: name.end };
  }
}

/** The unit or unit expression at a position, with all that it may mean. */
export function readUnitExpression(text: string, at: number, place: "alone" | "inText"): Name | undefined {
  const whole = nameAt(text, at, "whole");
  if (place === "inText" && (text[at] === "(" || text[at] === "每")) return undefined;
  const read = new ExpressionReader(text, place).expression(at, 0);
  // The 米 of 2千克米 is rice, so a doubtful name gives way to a shorter one.
  const givesWay =
    place === "inText" && read && whole && whole.end > read.end && whole.meanings.every(({ doubtful }) => doubtful);
  if (!read || (whole && whole.end >= read.end && !givesWay)) return whole;
  const { factors, end } = read;
  const [first] = factors;
  if (factors.length === 1 && first?.exponent === 1) return { text: text.slice(at, end), meanings: first.unit, end };
  if (factors.some(({ exponent }) => Math.abs(exponent) > EXPRESSION_LIMITS.exponent)) return undefined;
  const { parts, isKnown } = settled(factors);
  const doubtful = !isKnown && factors.every(({ unit }) => unit.every((meaning) => meaning.doubtful));
  return { text: text.slice(at, end), meanings: [{ unit: compoundOf(parts), doubtful }], end };
}
