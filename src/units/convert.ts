import * as Either from "effect/Either";
import { type Exact, same } from "../numbers/exact.js";
import { nameDimension } from "./describe.js";
import { powersKey } from "./dimension.js";
import { likeliest, UnitError, unitsNamed, unknownUnit } from "./resolve.js";
import type { Unit } from "./unit.js";

export interface Converted {
  readonly value: Exact;
  /** False if a rounded constant went into it: π, a measured value, or the 365.25 days of a year. */
  readonly exact: boolean;
  readonly from: Unit;
  readonly to: Unit;
}

export function sameDimension(a: Unit, b: Unit): boolean {
  return powersKey(a.dimension) === powersKey(b.dimension);
}

export function sameValue(a: Unit, b: Unit): boolean {
  return same(a.size, b.size) && same(a.offset, b.offset) && sameDimension(a, b);
}

/** The units must have one dimension. */
export function convertBetween(value: Exact, from: Unit, to: Unit): Converted {
  const exact = powersKey(from.inexact) === powersKey(to.inexact);
  return { value: value.add(from.offset).mul(from.size).div(to.size).sub(to.offset), exact, from, to };
}

function candidates(unit: Unit | string, fits: (unit: Unit) => boolean = () => true): Unit[] {
  if (typeof unit !== "string") return [unit].filter(fits);
  return likeliest(
    unit,
    unitsNamed(unit).filter((meaning) => fits(meaning.unit)),
  );
}

function shown(unit: Unit): string {
  return `${unit.en[0] ?? unit.id} (${nameDimension(unit)})`;
}

/** Converts between units, names or expressions. Each side settles what the other means: 度 to kJ is a kilowatt-hour. */
export function convert(value: Exact, from: Unit | string, to: Unit | string): Either.Either<Converted, UnitError> {
  const [[likelyFrom], [likelyTo]] = [candidates(from), candidates(to)];
  if (!likelyFrom || !likelyTo) return Either.left(unknownUnit(String(likelyFrom ? to : from)));
  const sources = candidates(from, (source) => candidates(to, (target) => sameDimension(source, target)).length > 0);
  const results = sources.flatMap((source) =>
    candidates(to, (target) => sameDimension(source, target)).map((target) => convertBetween(value, source, target)),
  );
  const [first] = results;
  if (!first) {
    const isRatio = [likelyFrom, likelyTo].every(({ scale }) => scale === "ratio" || scale === "offset");
    const message = `cannot convert ${shown(likelyFrom)} to ${shown(likelyTo)}`;
    return Either.left(new UnitError({ reason: isRatio ? "dimension" : "scale", message }));
  }
  const rival = results.find((other) => !same(other.value, first.value));
  if (!rival) return Either.right(first);
  const message = `this may mean ${first.from.id} to ${first.to.id}, or ${rival.from.id} to ${rival.to.id}; use the ids`;
  return Either.left(new UnitError({ reason: "ambiguous", message }));
}
