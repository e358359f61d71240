import { type Exact, ONE, same, ZERO } from "../numbers/exact.js";
import { powersKey } from "./dimension.js";
import { composeName, type Part, partsOfId, productOf } from "./parts.js";
import { allUnits, findUnit, fromTable, kindOfDimension, unitById } from "./table.js";
import type { Unit } from "./unit.js";

/** The simple units that a unit is made of: itself, unless its id names others. */
export function partsOf(unit: Unit): readonly Part<Unit>[] {
  return partsOfId(unit.id, findUnit) ?? [{ unit, exponent: 1 }];
}

/** Adds up the exponents of a unit that recurs on one side. mg/mg stays a quotient. */
function flattened(parts: readonly Part<Unit>[]): Part<Unit>[] {
  const merged = new Map<string, Part<Unit>>();
  for (const outer of parts) {
    for (const { unit, exponent } of partsOf(outer.unit)) {
      const power = exponent * outer.exponent;
      const key = `${unit.id} ${Math.sign(power)}`;
      if (power !== 0) merged.set(key, { unit, exponent: power + (merged.get(key)?.exponent ?? 0) });
    }
  }
  return [...merged.values()];
}

function keyOf(parts: readonly Part<Unit>[]): string {
  return parts
    .map(({ unit, exponent }) => `${unit.id}^${exponent}`)
    .sort()
    .join(" ");
}

const byParts = fromTable(
  () =>
    new Map(
      allUnits()
        .toReversed()
        .map((unit) => [keyOf(partsOf(unit)), unit]),
    ),
);

/** The table's unit for these factors, in any order. */
export function knownCompound(parts: readonly Part<Unit>[]): Unit | undefined {
  return byParts().get(keyOf(flattened(parts)));
}

/** A number that stands in an expression, as in L/100km. */
export function numberAsUnit(value: Exact): Unit {
  const text = value.toString();
  return { ...unitById("ONE"), id: text, size: value, zh: [text], en: [text], symbol: text };
}

/** The unit that these factors make, whether or not the table has it. Inside a compound, ℃ is a difference. */
export function compoundOf(factors: readonly Part<Unit>[]): Unit {
  const [first] = factors;
  const known = factors.length === 1 && first?.exponent === 1 ? first.unit : knownCompound(factors);
  if (known) return known;
  const parts = flattened(factors);
  const magnitude = productOf(parts);
  const names = (style: "zh" | "en"): string[] =>
    [composeName(parts, style, (unit) => unit[style][0])].filter((name) => name !== undefined);
  const kind = kindOfDimension(magnitude.dimension);
  const lowest = (field: "commonness" | "frequency"): number => Math.min(1, ...parts.map(({ unit }) => unit[field]));
  return {
    ...unitById("ONE"),
    ...magnitude,
    id: composeName(parts, "id", ({ id }) => id) || "ONE",
    quantityKinds: kind ? [kind.id] : [],
    scale: parts.find(({ unit }) => unit.scale === "logarithmic" || unit.scale === "ordinal")?.unit.scale ?? "ratio",
    offset: ZERO,
    zh: names("zh"),
    en: names("en"),
    symbol: composeName(parts, "symbol", ({ symbol }) => symbol),
    keywords: kind?.keywords ?? [],
    counts: parts.every(({ unit }) => unit.counts),
    commonness: lowest("commonness"),
    occurrences: 0,
    frequency: lowest("frequency"),
    provenance: "composed",
  };
}

/** The commonest unit of size 1 in a unit's dimension, preferring its own quantity kind. */
export function coherentUnitOf({ dimension, quantityKinds }: Unit): Unit | undefined {
  const candidates = coherentUnits().get(powersKey(dimension));
  return candidates?.find((unit) => unit.quantityKinds[0] === quantityKinds[0]) ?? candidates?.[0];
}

const coherentUnits = fromTable(() => {
  const byDimension = new Map<string, Unit[]>();
  for (const unit of allUnits().filter(({ size, scale }) => same(size, ONE) && scale === "ratio")) {
    const key = powersKey(unit.dimension);
    byDimension.set(key, [...(byDimension.get(key) ?? []), unit]);
  }
  return byDimension;
});
