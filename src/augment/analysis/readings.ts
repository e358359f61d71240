import type { Literal, Operation } from "../../equation/syntax.js";
import { ONE, same } from "../../numbers/exact.js";
import { endOfMatch } from "../../numbers/reading.js";
import type { Mention } from "../../quantity/mention.js";
import type { Figure, Figures } from "./figures.js";
import { basesOf, logOf, PURE, quotient, sameScale, UNKNOWN, type UnitType } from "./unit-type.js";

/**
 * What a reading pays for each assumption. The cheapest reading of the whole equation wins, so only the order matters:
 * an assumption that costs less than `scaleClash` can excuse a source, and one that costs more cannot.
 */
export const COST = {
  nearbyRate: 1,
  foldedGiven: 2,
  rateFromAnotherClause: 4,
  unexplainedNumber: 4,
  coincidence: 4,
  rateIgnored: 6,
  scaleClash: 11,
  borrowedUnit: 12,
  disguisedConstant: 14,
  unusedGiven: 16,
} as const;

/** Doubts that a reading raises. The low five bits are the bases whose unit it borrows from another clause. */
export const DOUBT = { borrowedUnit: 32, strangeNumber: 64, rateIgnored: 128 } as const;

/** One way to read a literal, or a part of an equation. Sets of givens and of links are bit masks. */
export interface Reading extends UnitType {
  readonly cost: number;
  /** It adds quantities in different units, or ends in another unit than the question asks. */
  readonly clash: boolean;
  readonly usedGivens: number;
  /** Of the equally good ways to reach this type: the links that all make, and that some make. */
  readonly sureLinks: number;
  readonly possibleLinks: number;
  readonly doubts: number;
}

/** A literal of the equation that has the printed value of a given. */
export interface Link {
  readonly literal: Literal;
  readonly given: Mention;
}

export function reading(type: UnitType, cost: number, usedGivens = 0, link = 0, doubts = 0): Reading {
  const { dimension, scale } = type;
  return { dimension, scale, cost, clash: false, usedGivens, sureLinks: link, possibleLinks: link, doubts };
}

/** Numbers that formulas bring along: halves, sides, faces, edges, π, the days of a week and the angles of a turn. */
const CONSTANTS: ReadonlySet<number> = new Set([1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 0.5, 3.14, 6.28, 90, 180, 360]);
const CONVERSIONS: ReadonlySet<number> = new Set(
  [60, 3600, 3.6, ...Array.from({ length: 12 }, (_, n) => 10 ** (n + 1))].flatMap((factor) => [factor, 1 / factor]),
);
const CALENDAR_COUNTS: ReadonlySet<number> = new Set([0, 24, 28, 29, 30, 31, 365, 366]);
const MENTAL_OPERANDS = [1, 2, 3, 4, 6, 10, 12, 60, 100, 1000, 1e4, 1e5, 3.14, 6.28];
const TOTAL = /(?<=[共总][^，,。．]{0,2})/y;
const PER_HUNDRED = /[%％百率]|percent/;
const PLAIN_NUMBER: readonly Reading[] = [reading(PURE, 0)];

export function looksLikeConstant(mention: Mention): boolean {
  return CONSTANTS.has(mention.value?.valueOf() ?? 0);
}

/** A figure as it stands, and divided by each rate that the text offers: 60千米 may be 60 千米 per 小时. */
export function readingsOfFigure(
  figure: Figure,
  figures: Figures,
  type: UnitType,
  cost: number,
  link: number,
): Reading[] {
  const { mention, bit, rate, governed } = figure;
  if (figures.rates.length === 0 || mention.per || mention.unit?.kind === "speed")
    return [reading(type, cost, bit, link)];
  const ignored = governed && mention.role === "asked" ? DOUBT.rateIgnored : 0;
  const readings = [reading(type, cost + (governed ? COST.rateIgnored : 0), bit, link, ignored)];
  if (rate) readings.push(reading(quotient(type, rate.type), cost + (governed ? 0 : COST.nearbyRate), bit, link));
  // What the text calls a total takes no rate from another clause.
  if (governed || endOfMatch(TOTAL, figures.text, mention.start) >= 0) return readings;
  for (const other of figures.rates) {
    if (other.mention === mention || (rate && sameScale(other.type.scale, rate.type.scale))) continue;
    const doubts = other.mention?.role === "per" ? basesOf(other.type.dimension) : 0;
    readings.push(reading(quotient(type, other.type), cost + COST.rateFromAnotherClause, bit, link, doubts));
  }
  return readings;
}

/** Reads the literals of one equation against the figures of its text. */
export class LiteralReader {
  readonly links: Link[] = [];
  /** The givens whose printed value occurs in the equation. */
  matchedGivens = 0;

  constructor(private readonly figures: Figures) {}

  /** Readings as a number that the text prints. Empty if the text does not print it. */
  printed(literal: Literal): Reading[] {
    const readings: Reading[] = [];
    for (const figure of this.figures.numbers) {
      const { mention, type, bit } = figure;
      if (!mention.value || !same(mention.value, literal.value) || (bit && literal.percent)) continue;
      let link = 0;
      if (bit) {
        link = 1 << (this.links.push({ literal, given: mention }) - 1);
        if (!same(mention.value, ONE)) this.matchedGivens |= bit;
      }
      for (const each of readingsOfFigure(figure, this.figures, type, 0, link)) readings.push(each);
      if (bit || mention.pure) continue;
      if (type.dimension !== 0) readings.push(reading(PURE, COST.coincidence));
      if (!mention.unit) readings.push(reading(UNKNOWN, COST.borrowedUnit, 0, 0, DOUBT.borrowedUnit));
    }
    return readings;
  }

  /** Whether the text prints this fraction as a fraction. */
  printsFraction({ left, right }: Operation): boolean {
    return (
      left.kind === "literal" &&
      right.kind === "literal" &&
      this.figures.text.includes(`(${left.value.n}/${right.value.n})`)
    );
  }

  /** Readings as a given that the equation's author converted in the head: 0.5 for 30分钟. */
  folded(literal: Literal): Reading[] {
    const readings: Reading[] = [];
    const size = logOf(literal.value.valueOf());
    for (const figure of this.figures.numbers) {
      if (!figure.bit || !figure.mention.value) continue;
      const scale = figure.type.scale + logOf(figure.mention.value.valueOf()) - size;
      const { dimension } = figure.type;
      if (!this.figures.types.some((type) => type.dimension === dimension && sameScale(type.scale, scale))) continue;
      readings.push(...readingsOfFigure(figure, this.figures, { dimension, scale }, COST.foldedGiven, 0));
    }
    return readings;
  }

  private converts(number: number): boolean {
    if (CONVERSIONS.has(number)) return true;
    if (!this.figures.mixedScales) return false;
    const { types } = this.figures;
    const size = logOf(number);
    return types.some((a) =>
      types.some((b) => a !== b && a.dimension === b.dimension && sameScale(a.scale - b.scale, size)),
    );
  }

  /** Whether one step in the head gives this number from the text's. If not, the key rests on something unsaid. */
  private followsFromText(number: number): boolean {
    const printed = this.figures.numbers.map(({ mention }) => mention.value?.valueOf() ?? 0);
    const operands = [...printed, ...MENTAL_OPERANDS];
    const gives = (result: number): boolean => Math.abs(result - number) < 1e-9 * number;
    return (
      CALENDAR_COUNTS.has(number) ||
      printed.some((a) => operands.some((b) => gives(a + b) || gives(Math.abs(a - b)) || gives(a * b) || gives(a / b)))
    );
  }

  /** GSM8K writes 60% as 60/100 or 60*0.01. */
  private belongsToPercentage(number: number): boolean {
    if ((number === 100 || number === 0.01) && PER_HUNDRED.test(this.figures.text)) return true;
    return this.figures.numbers.some(
      ({ mention: { form, value } }) => form === "share" && Math.abs(100 * (value?.valueOf() ?? 0) - number) < 1e-9,
    );
  }

  /** Every reading of a literal that is not a fraction. */
  read(literal: Literal): readonly Reading[] {
    const readings = this.printed(literal);
    const inText = readings.length > 0;
    if (literal.percent) return inText ? readings : PLAIN_NUMBER;
    const number = literal.value.valueOf();
    // A bare 1 may be a factor or the whole, but a quantity plus 1 marks a counting puzzle.
    if (number === 1 && !inText) return PLAIN_NUMBER;
    const constant = CONSTANTS.has(number) || this.belongsToPercentage(number);
    const converts = number !== 1 && this.converts(number);
    if (converts) readings.push(reading({ dimension: 0, scale: logOf(1 / number) }, 0));
    if (inText) {
      readings.push(reading(PURE, constant ? 0 : COST.coincidence));
      return readings;
    }
    if (this.figures.mixedScales) readings.push(...this.folded(literal));
    const disguised = constant || converts;
    const strange = disguised || this.followsFromText(number) ? 0 : DOUBT.strangeNumber;
    readings.push(
      reading(PURE, converts && !constant ? COST.borrowedUnit : strange ? COST.unexplainedNumber : 0, 0, 0, strange),
    );
    const cost = disguised ? COST.disguisedConstant : COST.unexplainedNumber;
    readings.push(reading(UNKNOWN, cost, 0, 0, disguised ? DOUBT.strangeNumber : strange));
    return readings;
  }
}
