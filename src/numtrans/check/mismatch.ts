import { distance } from "fastest-levenshtein";
import { isWhole, ONE, same } from "../../numbers/exact.js";
import { roundToDigits } from "../../numbers/real.js";
import { sameDimension } from "../../units/convert.js";
import type { Figure, Sort } from "../figure.js";
import { type Placed, significantDigits } from "./agree.js";
import { distanceOf, type Matching, type Pair } from "./match.js";

/** Two numbers that should agree and do not. */
export interface Mismatch {
  readonly pair: Pair;
  /** Whether no other pairing is nearly as likely, so that a repair is safe. */
  readonly isClear: boolean;
}

/** Evidence that two numbers are meant to be one. */
const POINTS = {
  sameDigits: 3,
  nearDigits: 1.5,
  sameRole: 2,
  sameUnit: 1.5,
  neighbours: 2,
  bothLarge: 1,
  alone: 1,
} as const;
const NEEDED = { toReport: 1, toRepair: 2.5, margin: 0.25 } as const;

const ROLES: Readonly<Partial<Record<Sort, string>>> = {
  discount: "share",
  percent: "share",
  fraction: "share",
  code: "plain",
  hour: "plain",
};

function isYear({ value, sort, scale }: Figure, { side, figure }: Placed): boolean {
  return (
    sort === "plain" &&
    same(scale, ONE) &&
    isWhole(value) &&
    value.gte(1800) &&
    value.lte(2100) &&
    !side.text.slice(figure.start, figure.end).includes(",")
  );
}

function digitsOf({ digits, value }: Figure): string {
  return digits ?? significantDigits(value);
}

function digitPoints(x: Figure, y: Figure): number {
  const [a, b] = [digitsOf(x), digitsOf(y)];
  if (significantDigits(x.value) === significantDigits(y.value)) {
    // Any two round numbers share their one digit.
    return a.length > 1 || same(x.value.abs(), y.value.abs()) ? POINTS.sameDigits : POINTS.nearDigits;
  }
  const shorter = Math.min(a.length, b.length);
  const [roundedX, roundedY] = [x, y].map(({ value }) => significantDigits(roundToDigits(value, shorter)));
  if (shorter > 2 && roundedX === roundedY && !x.digits) return POINTS.sameDigits;
  const sorted = ({ value }: Figure): string => [...value.toString().replace(/\D/g, "")].sort().join("");
  return sorted(x) === sorted(y) || (distance(a, b) === 1 && Math.max(a.length, b.length) > 1) ? POINTS.nearDigits : 0;
}

function neighboursOf({ figure, side }: Placed): (Figure | undefined)[] {
  const at = side.figures.indexOf(figure);
  return [figure.joint && side.figures[at - 1], side.figures[at + 1]?.joint && side.figures[at + 1]];
}

/** -Infinity if they cannot be one number. */
function pointsOf(pair: Pair, matched: readonly Pair[], isAlone: boolean): number {
  const [a, b] = pair;
  const [x, y] = [a.figure, b.figure];
  const [roleX, roleY] = [ROLES[x.sort] ?? x.sort, ROLES[y.sort] ?? y.sort];
  const [unitX, unitY] = [a.side.quantityAt(x)?.unit, b.side.quantityAt(y)?.unit];
  const digits = digitPoints(x, y);
  const isLoose = [roleX, roleY].sort().join() === "ordinal,plain";
  if ((roleX !== roleY && !isLoose) || x.letters !== y.letters) return -Infinity;
  const [[beforeX, afterX], [beforeY, afterY]] = [neighboursOf(a), neighboursOf(b)];
  const hasNeighbours = matched.some(
    ([p, q]) => (p.figure === beforeX && q.figure === beforeY) || (p.figure === afterX && q.figure === afterY),
  );
  const hasRole =
    (roleX === roleY && roleX !== "plain") ||
    x.sort === "code" ||
    y.sort === "code" ||
    (x.sort === "hour" && y.sort === "hour") ||
    (isYear(x, a) && isYear(y, b) && digits > 0);
  const sameUnit = !!unitX && !!unitY && sameDimension(unitX, unitY) && roleX === "plain";
  const bothLarge = x.value.abs().gte(10_000) && y.value.abs().gte(10_000);
  const weakOnes = [x, y].filter(({ strength }) => strength === "weak");
  // "One", "first" and "half" are too often no number at all.
  if (
    weakOnes.some(({ value }) => value.equals(1) || value.equals(0.5)) &&
    !hasNeighbours &&
    !(hasRole && weakOnes.length < 2) &&
    roleX !== "month"
  )
    return -Infinity;
  if (weakOnes.length > 0 && !hasRole && !sameUnit && !hasNeighbours && !(bothLarge && digits > 0)) return -Infinity;
  const clashes =
    isLoose ||
    isYear(x, a) !== isYear(y, b) ||
    (!!unitX && !!unitY && !sameDimension(unitX, unitY) && unitX.quantityKinds[0] !== unitY.quantityKinds[0]);

  const signs = [
    [hasRole, POINTS.sameRole],
    [sameUnit, POINTS.sameUnit],
    [hasNeighbours, POINTS.neighbours],
    [bothLarge, POINTS.bothLarge],
    [isAlone, POINTS.alone],
    [clashes, -POINTS.sameUnit],
  ] as const;
  return (
    signs.reduce((sum, [holds, points]) => sum + (holds ? points : 0), digits) - (isAlone ? 0 : distanceOf(pair) / 2)
  );
}

/** Pairs the numbers that are left over, the likeliest first. */
export function findMismatches({ pairs, left: [sources, translations] }: Matching): Mismatch[] {
  const mismatches: Mismatch[] = [];
  const strong = (all: readonly Placed[]): number => all.filter(({ figure }) => figure.strength === "strong").length;
  const isAlone = strong(sources) <= 1 && strong(translations) <= 1;
  let open = sources
    .flatMap((a) => translations.map((b) => ({ pair: [a, b] as const, points: pointsOf([a, b], pairs, isAlone) })))
    .filter(({ points }) => points >= NEEDED.toReport)
    .sort((p, q) => q.points - p.points);
  for (let [best] = open; best; [best] = open) {
    const { pair, points } = best;
    const shares = (other: Pair): boolean => other[0] === pair[0] || other[1] === pair[1];
    const isRival = (other: Pair): boolean =>
      shares(other) && (other[1] !== pair[1] || !same(other[0].figure.value, pair[0].figure.value));
    const rival = open.find((other) => isRival(other.pair))?.points ?? 0;
    mismatches.push({
      pair,
      isClear: points >= NEEDED.toRepair - NEEDED.margin && points - rival >= NEEDED.margin / 4,
    });
    open = open.filter((other) => !shares(other.pair));
  }
  return mismatches;
}
