import { BadRecord } from "../../corpus/batch.js";
import { checkLength } from "../../corpus/fields.js";
import { type Replacement, replaceSpans } from "../../equation/rewrite.js";
import { same } from "../../numbers/exact.js";
import { toCodePoints } from "../../numbers/reading.js";
import type { Language } from "../../units/describe.js";
import { type Direction, directionOf } from "../direction.js";
import { type Figure, type NumberType, typeOf } from "../figure.js";
import { areAlike, areEqual, areRounded, haveClashingUnits, type Placed, significantDigits } from "./agree.js";
import { matchFigures, type Pair, placedIn } from "./match.js";
import { findMismatches } from "./mismatch.js";
import { repairOf } from "./repair.js";
import { Side } from "./side.js";

/** Spans count code points, end exclusive. */
export interface Finding {
  readonly kind: "wrong" | "missing" | "added";
  readonly type: NumberType | "integer" | "unit";
  readonly source?: string;
  readonly source_span?: readonly [number, number];
  readonly translation?: string;
  readonly translation_span?: readonly [number, number];
  /** What `fixed` has in its place. Absent if the text was left alone. */
  readonly repair?: string;
}

export interface Checked {
  readonly ok: boolean;
  readonly fixed: string;
  readonly findings: readonly Finding[];
}

interface Fault {
  readonly source?: Placed | undefined;
  readonly translation?: Placed | undefined;
  readonly repair?: Replacement | undefined;
  readonly type?: Finding["type"];
}

/** Pairing takes time with the square of this. */
export const MAX_NUMBERS = 200;
const OPERATORS = ["+", "-", "×", "÷"];
const RELATIVE_DATE =
  /[今去明前本同当次][年月天日]|昨|[上下]个?月|\b(?:this|last|next|that|same|previous) (?:year|month)|\b(?:yesterday|today|tomorrow)/i;

/** Whether a number with no partner of its own is still no fault. */
function isExcused(placed: Placed, other: Side, isSource: boolean): boolean {
  const { figure, side } = placed;
  const { value, strength, sort, joint } = figure;
  if (strength !== "strong" || (value.equals(1) && sort !== "month") || (value.equals(0) && !!joint)) return true;
  // A translator may say once what the source says twice, spell a date out, or drop or add a conversion in brackets.
  const isRepeat = placedIn(other).some(
    (each) =>
      areEqual(each, placed) ||
      areAlike(each, placed) ||
      (isSource ? areRounded(placed, each) : areRounded(each, placed)),
  );
  const isDate = sort === "month" || (sort === "plain" && value.gte(1990) && value.lte(2100));
  const isAside = /\d[^\d(]{0,24}\([^()]{0,24}$/.test(side.before(figure, 50)) && side.quantityAt(figure) !== undefined;
  return isRepeat || isAside || (isDate && RELATIVE_DATE.test(other.text));
}

/** 240 ÷ 8 as 240 × 8. A dash may be a minus, so it clashes only with another operator. */
function operatorFault([a, b]: Pair, pairs: readonly Pair[]): Fault[] {
  const [x, y] = [a.figure.joint, b.figure.joint];
  if (!x || !y || x.meanings.some((meaning) => y.meanings.includes(meaning))) return [];
  const [right, wrong] = [x, y].map(({ meanings }) => meanings.find((meaning) => OPERATORS.includes(meaning)));
  const previous = ({ figure, side }: Placed): Figure | undefined => side.figures[side.figures.indexOf(figure) - 1];
  if (!right || !wrong || !pairs.some(([p, q]) => p.figure === previous(a) && q.figure === previous(b))) return [];
  const whole = (placed: Placed): Placed => ({
    ...placed,
    figure: { ...placed.figure, start: previous(placed)?.start ?? 0 },
  });
  // A dash against × is usually a size written loosely.
  if ([x, y].some(({ meanings }) => meanings.length > 1) && [right, wrong].includes("×")) return [];
  return [
    { source: whole(a), translation: whole(b), type: "formula", repair: { start: y.start, end: y.end, to: right } },
  ];
}

/** A second mention of a large number, with the wrong count of zeros. */
function wrongRepeat(translation: Placed, source: Side): Placed | undefined {
  const { value, scale } = translation.figure;
  const alike = placedIn(source).filter(
    ({ figure }) => figure.value.gte(10_000) && significantDigits(figure.value) === significantDigits(value),
  );
  return scale.gte(1000) &&
    significantDigits(value).length > 1 &&
    alike.every(({ figure }) => same(figure.value, alike[0]?.figure.value ?? value))
    ? alike[0]
    : undefined;
}

function faultsOf(source: Side, translation: Side, lang: Language): Fault[] {
  const matching = matchFigures(source, translation);
  const { pairs, left } = matching;
  const mismatches = findMismatches(matching);
  const paired = new Set(mismatches.flatMap(({ pair }) => pair));
  const alone = (all: readonly Placed[], other: Side): Placed[] =>
    all.filter((each) => !paired.has(each) && !isExcused(each, other, other === translation));
  return [
    ...mismatches.map(({ pair, isClear }) => ({
      source: pair[0],
      translation: pair[1],
      repair: isClear ? repairOf(pair, lang) : undefined,
    })),
    ...pairs.flatMap((pair) => operatorFault(pair, pairs)),
    ...pairs
      .filter(([a, b]) => a.figure.strength === "strong" && areEqual(a, b) && haveClashingUnits(a, b))
      .map(([a, b]) => ({ source: a, translation: b, type: "unit" as const })),
    ...alone(left[0], translation).map((each) => ({ source: each })),
    ...alone(left[1], source).map((each) => {
      const repeated = wrongRepeat(each, source);
      return { source: repeated, translation: each, repair: repeated && repairOf([repeated, each], lang) };
    }),
  ];
}

function quote(name: "source" | "translation", placed: Placed | undefined): Partial<Finding> {
  if (!placed) return {};
  const { figure, side } = placed;
  const span = [figure.start, figure.end].map((offset) => toCodePoints(side.original, offset));
  return { [name]: side.original.slice(figure.start, figure.end), [`${name}_span`]: span };
}

/** A number as it reads once it is repaired. */
function asRepaired({ figure, side }: Placed, { start, end, to }: Replacement): string {
  return side.original.slice(figure.start, start) + to + side.original.slice(end, figure.end);
}

function toFinding({ source, translation, repair, type }: Fault): Finding {
  const { figure, side } = (source ?? translation) as Placed;
  return {
    kind: source && translation ? "wrong" : source ? "missing" : "added",
    type: type ?? typeOf(figure, side.figures[side.figures.indexOf(figure) + 1]),
    ...quote("source", source),
    ...quote("translation", translation),
    ...(repair && translation && { repair: asRepaired(translation, repair) }),
  };
}

export function sideOf(text: string): Side {
  checkLength(text);
  const side = new Side(text);
  if (side.figures.length > MAX_NUMBERS)
    throw new BadRecord(`the text has more than ${MAX_NUMBERS} numbers; split it into sentences`);
  return side;
}

/** Finds the wrong, missing and added numbers of a translation, and repairs the clear ones. Throws past the limits. */
export function checkTranslation(
  source: string,
  translation: string,
  direction: Direction = directionOf(source, translation),
): Checked {
  const faults = faultsOf(sideOf(source), sideOf(translation), direction === "zh-en" ? "en" : "zh");
  const fixed = replaceSpans(
    translation,
    faults.flatMap(({ repair }) => repair ?? []),
  );
  return { ok: faults.length === 0, fixed, findings: faults.map(toFinding) };
}
