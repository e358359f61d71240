import type { Expression, Literal } from "../../equation/syntax.js";
import type { Mention } from "../../quantity/mention.js";
import { kindNamedBefore } from "../../quantity/nouns.js";
import type { Figure, Figures } from "./figures.js";
import { type Link, LiteralReader, type Reading, reading, readingsOfFigure } from "./readings.js";
import { amended, costOf, join, merge, readingsOf } from "./type-check.js";
import {
  ANY,
  type Bases,
  basesOf,
  dimensionOfKind,
  sameScale,
  TIME,
  typeOfMention,
  UNKNOWN,
  type UnitType,
} from "./unit-type.js";

/** What the best readings of an equation agree on. */
export interface Alignment {
  /** Every best reading mixes units, or ends in another unit than the question asks. */
  readonly clash: boolean;
  /** Every best reading gives the result a known dimension. */
  readonly proven: boolean;
  /** The equation holds the number of some given. */
  readonly usesGivens: boolean;
  /** The dimension asked is known. */
  readonly askKnown: boolean;
  /** The type of the result, if all best readings give it the same. */
  readonly result: UnitType | undefined;
  /** The bases in the result's dimension. */
  readonly resultBases: Bases;
  /** The bases of givens whose number is in the equation but fits nowhere. */
  readonly misfitBases: Bases;
  readonly doubts: number;
  /** The literals that stand for a given, or undefined where the best readings disagree. */
  literalsOf(given: Mention): readonly Literal[] | undefined;
}

/** Sets of givens and of links are 31-bit masks. */
const MAX_BITS = 31;
const MAY_COUNT_DAYS = /[\u4e00-\u9fff]|day|week|month|year/i;
const ANYTHING: readonly Reading[] = [reading(UNKNOWN, 0)];

/** Whether the question states its unit, or asks for a count. */
export function statesUnit(ask: Mention | undefined): boolean {
  return ask !== undefined && (ask.unit !== undefined || ask.pure);
}

function mustBeClockTime({ text, types }: Figures): boolean {
  return !MAY_COUNT_DAYS.test(text) && types.some(({ dimension }) => basesOf(dimension) & TIME);
}

function askReadings(ask: Figure | undefined, figures: Figures): readonly Reading[] {
  if (figures.asks.length > 1) return ANYTHING;
  if (ask && statesUnit(ask.mention)) return readingsOfFigure(ask, figures, ask.type, 0, 0);
  // With no question word, the text ends in what it asks: 求两地的距离．
  const kind = ask?.mention.impliedKind ?? kindNamedBefore(figures.text, ask?.mention.start ?? figures.text.length);
  // 多长时间 may be counted in days, which the check does not track.
  if (!kind || kind === "speed" || (kind === "time" && !mustBeClockTime(figures))) return ANYTHING;
  const type = { dimension: dimensionOfKind(kind), scale: 0 };
  return ask ? readingsOfFigure(ask, figures, type, 0, 0) : [reading(type, 0)];
}

/** Type-checks an equation against its text, in dimension and scale. Undefined if no reading fits at all. */
export function align(equation: Expression, figures: Figures): Alignment | undefined {
  const ask = figures.asks.length === 1 ? figures.asks[0] : undefined;
  const wanted = askReadings(ask, figures);
  const scaleKnown = statesUnit(ask?.mention);
  if (figures.numbers.length > MAX_BITS) return undefined;
  const reader = new LiteralReader(figures);
  const results = readingsOf(equation, reader);
  const { links, matchedGivens } = reader;
  if (links.length > MAX_BITS) return undefined;

  let best: Reading[] = [];
  let lowest = 0;
  let type: UnitType | undefined;
  let proven = true;
  for (const result of results) {
    for (const target of wanted) {
      const asked = scaleKnown
        ? target
        : amended(target, { dimension: target.dimension, scale: result.scale }, target.cost);
      const whole = join("-", result, asked);
      const cost = whole ? costOf(whole, matchedGivens) : 0;
      if (!whole || (best.length > 0 && cost > lowest)) continue;
      if (best.length === 0 || cost < lowest) {
        best = [];
        lowest = cost;
        type = result;
        proven = true;
      }
      best.push(whole);
      if (type?.dimension !== result.dimension || !sameScale(type.scale, result.scale)) type = undefined;
      proven &&= result.dimension !== ANY;
    }
  }
  if (best.length === 0) return undefined;

  const { sureLinks, possibleLinks, doubts } = best.reduce(merge);
  const unused = matchedGivens & ~best.reduce((used, { usedGivens }) => used & usedGivens, -1);
  const clash = best.every((whole) => whole.clash);
  const literalsOf = (given: Mention): Literal[] | undefined => {
    const literals: Literal[] = [];
    let leftOut = false;
    for (let index = 0; index < links.length; index++) {
      const link = links[index] as Link;
      if (link.given !== given) continue;
      if (sureLinks & (1 << index)) literals.push(link.literal);
      else if (possibleLinks & (1 << index)) return undefined;
      else leftOut = true;
    }
    if (!leftOut || literals.length === 0) return literals;
    // A rate fits with or without its denominator, so the types cannot tell 45*5 hours from 45 times a plain 5.
    const bases = basesOf(typeOfMention(given).dimension);
    return figures.rates.some((rate) => basesOf(rate.type.dimension) & bases) ? undefined : literals;
  };
  return {
    clash,
    proven,
    usesGivens: matchedGivens !== 0,
    askKnown: wanted !== ANYTHING,
    result: proven && !clash ? type : undefined,
    resultBases: best.reduce((bases, { dimension }) => bases | basesOf(dimension), 0),
    misfitBases: figures.numbers.reduce(
      (bases, { bit, type }) => (bit & unused ? bases | basesOf(type.dimension) : bases),
      0,
    ),
    doubts,
    literalsOf,
  };
}
