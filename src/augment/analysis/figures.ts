import { ONE, same } from "../../numbers/exact.js";
import { endOfMatch } from "../../numbers/reading.js";
import type { Mention } from "../../quantity/mention.js";
import { unitById } from "../../units/table.js";
import { PURE, sameScale, typeOfMention, typeOfUnit, type UnitType } from "./unit-type.js";

/** A denominator that the text offers: 每小时, or the unspoken one of 一小时 and 时速. */
export interface Rate {
  readonly type: UnitType;
  readonly mention: Mention | undefined;
}

/** A mention as the type check sees it. */
export interface Figure {
  readonly mention: Mention;
  readonly type: UnitType;
  /** Its bit in a set of givens, or 0 if it has no tracked unit of its own. */
  readonly bit: number;
  /** The rate in its own clause. */
  readonly rate: Rate | undefined;
  /** It is the first measure after 每, so the rate is its plainest reading. */
  readonly governed: boolean;
}

export interface Figures {
  readonly text: string;
  readonly numbers: readonly Figure[];
  readonly asks: readonly Figure[];
  readonly rates: readonly Rate[];
  /** The type of each tracked unit in the text. */
  readonly types: readonly UnitType[];
  /** Whether one dimension comes in two units. */
  readonly mixedScales: boolean;
}

/** No list of numbers with one unit is followed further. The type check gives up on so many anyway. */
const MAX_SHARERS = 32;
const JOINER = /,? (?:and|or|to|by|x) (?:an? )?|, |[、，,和与或及至到～~\-—×*：:．]|[～~\-—]{2}/y;
/** Ape210k turns the blank after a question, or after "its equation is", into one more 多少. */
const ANSWER_BLANK = /(?<=[？?．。几]|[列算]式(?:正确的)?[是为：]?)多少[．。？]?$/y;
/** 几个 in a clause that is no question means "a few". */
const A_FEW = /几[^，,。．？?]{2,20}[，,。．]/y;
/** Nouns that hold a denominator. */
const NAMED_RATES: readonly (readonly [RegExp, Rate])[] = (
  [
    [/时速/, "HR"],
    [/秒速/, "SEC"],
    [/亩产/, "MU_CN"],
  ] as const
).map(([noun, id]) => [noun, { type: typeOfUnit(unitById(id)) ?? PURE, mention: undefined }]);

const RATE_NOUN = new RegExp(NAMED_RATES.map(([noun]) => noun.source).join("|"));

/** Whether `first` is a bare number that shares the unit of the next: the 3 of 3～5千克, the 三 of 三四米. */
export function sharesUnit(text: string, first: Mention | undefined, next: Mention | undefined): boolean {
  if (!first || !next || first.role !== "given" || first.unit || first.pure || next.role !== "given") return false;
  return (
    next.start - first.end <= 6 && text[first.start - 1] !== "的" && endOfMatch(JOINER, text, first.end) === next.start
  );
}

function sharedType(text: string, mentions: readonly Mention[], index: number): UnitType | undefined {
  let last = index;
  while (last - index < MAX_SHARERS && sharesUnit(text, mentions[last], mentions[last + 1])) last++;
  const owner = mentions[last];
  return last > index && owner?.unit ? typeOfMention(owner) : undefined;
}

function hasMixedScales(types: readonly UnitType[]): boolean {
  return types.some((a, index) => types.some((b, other) => other < index && a.dimension === b.dimension));
}

function addDistinct<T>(list: T[], item: T, typeOf: (item: T) => UnitType): void {
  const { dimension, scale } = typeOf(item);
  if (!list.some((old) => typeOf(old).dimension === dimension && sameScale(typeOf(old).scale, scale))) list.push(item);
}

function realAsks(text: string, asks: readonly Figure[]): Figure[] {
  const filled = asks.filter(({ mention }, index) => index === 0 || endOfMatch(ANSWER_BLANK, text, mention.start) < 0);
  if (filled.at(-1)?.type.dimension === 0) return filled;
  return filled.filter(
    ({ mention }, index) => index === filled.length - 1 || !mention.pure || endOfMatch(A_FEW, text, mention.start) < 0,
  );
}

const itself = (type: UnitType): UnitType => type;
const typeOfRate = (rate: Rate): UnitType => rate.type;

/** Gives each mention its type, and finds the rate that governs it. */
export function typeFigures(text: string, mentions: readonly Mention[]): Figures {
  const numbers: Figure[] = [];
  const asks: Figure[] = [];
  const rates: Rate[] = [];
  if (RATE_NOUN.test(text)) rates.push(...NAMED_RATES.filter(([noun]) => noun.test(text)).map(([, rate]) => rate));
  const types: UnitType[] = [];
  let rate: Rate | undefined;
  let lastMeasure: Mention | undefined;
  let givens = 0;
  mentions.forEach((mention, index) => {
    if (rate?.mention?.clause !== mention.clause) rate = undefined;
    const tracked = typeOfUnit(mention.unit) !== undefined;
    const type = (!mention.unit && sharedType(text, mentions, index)) || typeOfMention(mention);
    if (tracked) addDistinct(types, type, itself);
    const isGiven = tracked && mention.role === "given";
    const governed =
      tracked &&
      rate?.mention?.role === "per" &&
      rate.mention === lastMeasure &&
      rate.type.dimension !== type.dimension;

    const figure = { mention, type, bit: isGiven ? 1 << givens++ : 0, rate, governed };
    if (mention.value) numbers.push(figure);
    else if (mention.role === "asked") asks.push(figure);
    if (tracked) lastMeasure = mention;

    const isOne = isGiven && mention.value !== undefined && same(mention.value, ONE);
    if (tracked && (mention.role === "per" || (isOne && rate?.mention?.role !== "per"))) {
      rate = { type, mention };
      addDistinct(rates, rate, typeOfRate);
    }
  });
  return {
    text,
    numbers,
    asks: asks.length > 1 ? realAsks(text, asks) : asks,
    rates,
    types,
    mixedScales: hasMixedScales(types),
  };
}
