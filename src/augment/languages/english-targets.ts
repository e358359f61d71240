import { type Exact, isWhole } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import { LIQUID } from "../../quantity/english/unit-words.js";
import type { Mention } from "../../quantity/mention.js";
import { speaksOf } from "../../quantity/senses.js";
import { unitById } from "../../units/table.js";
import type { Register, Unit } from "../../units/unit.js";
import type { Conversion, Target } from "./language.js";

/** Units that are swapped for each other, each with the most of it that a person would write. */
const FAMILIES: readonly Readonly<Record<string, number>>[] = [
  { IN: 600, FT: 27_000, YD: 9000, MI: 1000 },
  { MilliM: 2000, CentiM: 3000, M: 20_000, KiloM: 1000 },
  { IN2: 2000, FT2: 20_000, YD2: 5000, AC: 1000 },
  { IN3: 20_000, FT3: 10_000 },
  { CentiM2: 50_000, M2: 100_000, HA: 1000 },
  { OZ: 400, LB: 20_000, TON_SHORT: 100 },
  { MilliGM: 10_000, GM: 30_000, KiloGM: 10_000 },
  { TSP: 60, TBSP: 64, OZ_VOL_US: 300, CUP_US: 100, PINT_US: 100, QT_US: 400, GAL_US: 1000 },
  { MilliL: 20_000, L: 10_000 },
  { SEC: 1800, MIN: 900, HR: 200 },
  { DAY: 400, WK: 52 },
  { MO: 120, YR: 100 },
  { CENT_US: 1000, CCY_USD: 10_000 },
];
const MOST = new Map(FAMILIES.flatMap((family) => Object.entries(family)));
const METRIC = /^(?:Milli|Centi|Kilo)?(?:M2?|GM|L)$/;
/** An answer is not printed in the text, so it may be larger. */
const LARGEST_ANSWER = 1_000_000;
/** Past these, the question would ask for a drive in feet, a salary in cents or a truckload in ounces. */
const LARGEST_ANSWERS: Readonly<Record<string, number>> = {
  IN: 10_000,
  IN2: 20_000,
  FT: 160_000,
  YD: 90_000,
  SEC: 7200,
  TSP: 100,
  CUP_US: 1000,
  OZ: 10_000,
  CENT_US: 50_000,
};
/** What fraction of a unit a person still writes as a decimal, where that is not a quarter. */
const PARTS: Readonly<Record<string, number>> = { CENT_US: 1, SEC: 1, MIN: 2, DAY: 1, WK: 1, MO: 1, YR: 2 };
const BAKING = /\b(?:flour|sugar|butter|salt)\b/;
const DRIVING = /\b(?:driv(?:e|es|en|ing)|drove)\b/;
const SPOONS = ["TSP", "TBSP"];
const BAKERS = [...SPOONS, "CUP_US"];
const BULK_UNITS = ["CUP_US", "QT_US", "GAL_US"];
const BULK = /\b(?:gas|gasoline|fuel|diesel|petrol|ice cream|berries|strawberries|blueberries)\b/;

/** `everyday` stays within customary or metric units. `wide` also goes from the first to the second, which is exact. */
export function targetsFor(text: string, { unit, per }: Mention, units: Register): Conversion[] {
  if (!unit || !MOST.has(unit.id)) return [];
  const isRoadUnit = unit.id === "MI" || unit.id === "KiloM";
  const isSpeed = isRoadUnit && per !== undefined;
  // Flour comes in cups and spoons, drinks in anything but spoons, and the rest in quarts and gallons.
  const suits = ({ id, kind }: Unit): boolean =>
    kind !== "volume" ||
    METRIC.test(id) ||
    id.endsWith("3") ||
    (speaksOf(BAKING, text)
      ? BAKERS.includes(id)
      : !SPOONS.includes(id) &&
        ((speaksOf(LIQUID, text) && !speaksOf(BULK, text)) ||
          (BULK_UNITS.includes(id) && (id !== "CUP_US" || unit.id === id))));
  // A drive is not measured in feet or metres.
  if (isRoadUnit && units === "everyday" && speaksOf(DRIVING, text)) return [];
  const families =
    isSpeed || !suits(unit)
      ? []
      : FAMILIES.filter(
          (family) =>
            unit.id in family ||
            (units === "wide" && unit.kind !== "volume" && Object.keys(family).every((id) => METRIC.test(id))),
        );
  return families
    .flatMap((family) => Object.keys(family).map(unitById))
    .filter(
      (other) =>
        other !== unit && other.id !== "TON_SHORT" && other.id !== "AC" && other.kind === unit.kind && suits(other),
    )
    .map((other) => ({
      target: { unit: other, magnitudeWord: "", size: other.size, frequency: other.frequency },
      factor: unit.size.div(other.size),
    }));
}

/** Customary units and time come in quarters, money in cents, and metric units in up to three decimals. */
export function isTidy(value: Exact, old: Exact, { unit: { id } }: Target, register?: Register): boolean {
  const most = register ? (LARGEST_ANSWERS[id] ?? LARGEST_ANSWER) : (MOST.get(id) ?? 0);
  // Nobody says 0.25 feet for three inches.
  const least = id === "CCY_USD" ? 0.01 : register || METRIC.test(id) ? 0.1 : 1;
  if (value.gt(most) || value.lt(least)) return false;
  // GSM8K's loaders take every answer for a whole number.
  if (register && isWhole(old)) return isWhole(value);
  // Nobody prices a thing at 683 cents.
  if (id === "CENT_US" && !register && value.gt(200)) return isWhole(value.div(25));
  if (METRIC.test(id) || id === "CCY_USD") return (decimalPlaces(value) ?? Infinity) <= (id === "CCY_USD" ? 2 : 3);
  return isWhole(value.mul(PARTS[id] ?? 4));
}
