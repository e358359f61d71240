import { same } from "../../numbers/exact.js";
import type { Figure, Strength } from "../figure.js";
import { areAlike, areConverted, areEqual, areRounded, type Placed } from "./agree.js";
import type { Side } from "./side.js";

export type Pair = readonly [source: Placed, translation: Placed];

export interface Matching {
  readonly pairs: readonly Pair[];
  /** What has no counterpart, on each side. */
  readonly left: readonly [source: readonly Placed[], translation: readonly Placed[]];
}

const WEAKNESS: Readonly<Record<Strength, number>> = { strong: 0, weak: 2, implied: 4 };
const PHONE_GAP = /(?<=\d)[ ()-]{1,2}(?=\d{3})/g;

export function placedIn(side: Side): Placed[] {
  return side.figures.map((figure) => ({ figure, side }));
}

export function distanceOf([a, b]: Pair): number {
  return Math.abs(a.side.place(a.figure) - b.side.place(b.figure));
}

function costOf(pair: Pair): number {
  const [{ figure: x }, { figure: y }] = pair;
  return (
    WEAKNESS[x.strength] +
    WEAKNESS[y.strength] +
    Number(x.sort !== y.sort) +
    Number(!x.inRange !== !y.inRange) / 2 +
    distanceOf(pair)
  );
}

/** Pairs the numbers that agree, the surest first, each at most once. */
export function matchFigures(source: Side, translation: Side): Matching {
  const [sources, translations] = [new Set(placedIn(source)), new Set(placedIn(translation))];
  const pairs: Pair[] = [];
  const isOpen = (): boolean => [...sources, ...translations].some(({ figure }) => figure.strength !== "implied");
  const take = (agree: (a: Placed, b: Placed) => boolean, needsStrong = false): void => {
    const candidates: Pair[] = [];
    for (const a of isOpen() ? sources : []) {
      for (const b of translations) {
        if ((!needsStrong || a.figure.strength === "strong" || b.figure.strength === "strong") && agree(a, b))
          candidates.push([a, b]);
      }
    }
    for (const pair of candidates.sort((p, q) => costOf(p) - costOf(q))) {
      if (!sources.has(pair[0]) || !translations.has(pair[1])) continue;
      sources.delete(pair[0]);
      translations.delete(pair[1]);
      pairs.push(pair);
    }
  };
  const areReal = (a: Placed, b: Placed): boolean => a.figure.strength !== "implied" && b.figure.strength !== "implied";
  take((a, b) => areReal(a, b) && areEqual(a, b));
  take((a, b) => areReal(a, b) && areAlike(a, b));
  take((a, b) => areReal(a, b) && areRounded(a, b), true);
  take((a, b) => areEqual(a, b) || areAlike(a, b));
  const isAccountedFor = (placed: Placed, other: Side): boolean => {
    const { figure, side } = placed;
    const has = (within: Side, value: Figure["value"]): boolean =>
      within.figures.some((each) => same(each.value, value));
    const isInPieces = (whole: Figure, pieces: Side): boolean =>
      !!whole.parts?.every((part) => has(pieces, part) || part.equals(1));
    if (
      isInPieces(figure, other) ||
      other.figures.some((whole) => whole.parts?.some((part) => same(part, figure.value)) && isInPieces(whole, side))
    )
      return true;
    return (
      figure.strength === "strong" &&
      (isRegrouped(placed, other) || placedIn(other).some((each) => areConverted(each, placed)))
    );
  };
  const open = (all: Set<Placed>, other: Side): Placed[] =>
    [...all].filter((each) => each.figure.strength !== "implied" && !isAccountedFor(each, other));
  return { pairs, left: [open(sources, translation), open(translations, source)] };
}

/** 400 820 6617 is 4008206617, and 2 000 is 2000. */
function isRegrouped({ figure, side }: Placed, other: Side): boolean {
  const head = /[\d ()-]*$/.exec(side.before(figure, 20))?.[0] ?? "";
  const tail = /^[\d ()-]*/.exec(side.text.slice(figure.start, figure.end + 20))?.[0] ?? "";
  const digits = (head + tail).replace(/\D/g, "");
  const joined = other.text.replace(PHONE_GAP, "");
  const isGrouped = (head + tail).replace(PHONE_GAP, "") !== head + tail || !other.text.includes(digits);
  return (
    digits.length >= 4 &&
    isGrouped &&
    new RegExp(`(?<![\\d.])${digits}(?![\\d.]?\\d| ?[万亿]| [a-z]+illion)`).test(joined)
  );
}
