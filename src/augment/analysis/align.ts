import type { Expression, Literal } from "../../equation/syntax.js";
import type { Mention } from "../../quantity/mention.js";
import { kindNamedBefore } from "../../quantity/nouns.js";
import type { Figure, Figures } from "./figures.js";
import { LiteralReader, type Reading, reading, readingsOfFigure } from "./readings.js";
import { costOf, join, readingsOf } from "./type-check.js";
import {
  ANY,
  type Bases,
  basesOf,
  dimensionOfKind,
  sameScale,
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
const ANYTHING: readonly Reading[] = [reading(UNKNOWN, 0)];

/** Whether the question states its unit, or asks for a count. */
export function statesUnit(ask: Mention | undefined): boolean {
  return ask !== undefined && (ask.unit !== undefined || ask.pure);
}

function askReadings(text: string, ask: Figure | undefined, figures: Figures): readonly Reading[] {
  if (figures.asks.length > 1) return ANYTHING;
  if (ask && statesUnit(ask.mention)) return readingsOfFigure(ask, figures, ask.type, 0, 0);
  // With no question word, the text ends in what it asks: 求两地的距离．
  const kind = ask?.mention.impliedKind ?? kindNamedBefore(text, ask?.mention.start ?? text.length);
  // 多长时间 may be counted in days, which the check does not track.
  if (!kind || kind === "time" || kind === "speed") return ANYTHING;
  const type = { dimension: dimensionOfKind(kind), scale: 0 };
  return ask ? readingsOfFigure(ask, figures, type, 0, 0) : [reading(type, 0)];
}

/** Type-checks an equation against its text, in dimension and scale. Undefined if no reading fits at all. */
export function align(text: string, equation: Expression, figures: Figures): Alignment | undefined {
  const ask = figures.asks.length === 1 ? figures.asks[0] : undefined;
  const wanted = askReadings(text, ask, figures);
  const scaleKnown = statesUnit(ask?.mention);
  if (figures.numbers.length > MAX_BITS) return undefined;
  const reader = new LiteralReader(text, figures);
  const results = readingsOf(equation, reader);
  const { links, matchedGivens } = reader;
  if (links.length > MAX_BITS) return undefined;

  let best = Number.POSITIVE_INFINITY;
  let type: UnitType | undefined;
  let [sure, possible, unused, doubts, resultBases, proven, clash] = [0, 0, 0, 0, 0, true, true];
  for (const result of results) {
    for (const target of wanted) {
      const whole = join("-", result, scaleKnown ? target : { ...target, scale: result.scale });
      const cost = whole ? costOf(whole, matchedGivens) : best + 1;
      if (!whole || cost > best) continue;
      if (cost < best)
        [best, sure, possible, unused, doubts, resultBases, proven, clash] = [cost, -1, 0, 0, 0, 0, true, true];
      if (sure === -1) type = result;
      else if (type?.dimension !== result.dimension || !sameScale(type.scale, result.scale)) type = undefined;
      sure &= whole.sureLinks;
      possible |= whole.possibleLinks;
      unused |= matchedGivens & ~whole.usedGivens;
      doubts |= whole.doubts;
      resultBases |= basesOf(whole.dimension);
      proven &&= result.dimension !== ANY;
      clash &&= whole.clash;
    }
  }
  if (best === Number.POSITIVE_INFINITY) return undefined;

  let misfitBases = 0;
  for (const { bit, type } of figures.numbers) if (bit & unused) misfitBases |= basesOf(type.dimension);
  const literalsOf = (given: Mention): Literal[] | undefined => {
    const literals: Literal[] = [];
    let leftOut = false;
    for (const [index, link] of links.entries()) {
      if (link.given !== given) continue;
      if (sure & (1 << index)) literals.push(link.literal);
      else if (possible & (1 << index)) return undefined;
      else leftOut = true;
    }
    // A rate fits with or without its denominator, so the types cannot tell 45*5 hours from 45 times a plain 5.
    const rateBases = figures.rates.reduce((bases, { type }) => bases | basesOf(type.dimension), 0);
    return leftOut && literals.length > 0 && rateBases & basesOf(typeOfMention(given).dimension) ? undefined : literals;
  };
  return {
    clash,
    proven,
    usesGivens: matchedGivens !== 0,
    askKnown: wanted !== ANYTHING,
    result: proven && !clash ? type : undefined,
    resultBases,
    misfitBases,
    doubts,
    literalsOf,
  };
}
