import { type Exact, isZero, ONE, same } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { printRounded } from "../numbers/real.js";
import { coherentUnitOf } from "./compound.js";
import { type Dimension, dimensionVector, extraBases, powersKey, SI_BASES } from "./dimension.js";
import { composeName } from "./parts.js";
import { QUANTITY_KINDS } from "./table.js";
import type { Unit } from "./unit.js";

export type Language = "zh" | "en";

const BASE_SYMBOLS: Readonly<Record<string, string>> = { ...SI_BASES, angle: "rad" };
const BASE_ORDER = ["M", "L", "T", "E", "H", "A", "I"];
const SHORT_NUMBER = 16;

/** A dimension in base units, such as `kg·m²/s²`. */
export function inBaseUnits(dimension: Dimension): string {
  const bases = [...BASE_ORDER.filter((base) => dimension[base]), ...Object.keys(extraBases(dimension))];
  const parts = bases.map((base) => {
    const exponent = dimension[base] ?? 0;
    const isSolid = base === "angle" && exponent % 2 === 0;
    return { unit: { base: isSolid ? "sr" : base, dimension: {} }, exponent: isSolid ? exponent / 2 : exponent };
  });
  return composeName(parts, "symbol", ({ base }) => BASE_SYMBOLS[base] ?? base) || "1";
}

/** A quantity kind's name. A rare one has only its id, in words. */
export function kindName(id: string, language: Language): string {
  return QUANTITY_KINDS.get(id)?.[language] ?? id.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
}

export function nameDimension({ dimension, quantityKinds: [kind] }: Unit): string {
  return [...(kind ? [kindName(kind, "en")] : []), inBaseUnits(dimension), dimensionVector(dimension)].join(", ");
}

/** Whether the unit has a size in SI units. Money, decibels and the like have none. */
export function isPhysical({ dimension }: Unit): boolean {
  return Object.keys(extraBases(dimension)).every((base) => base === "angle" || base === "bit");
}

/** `= 2.54`, `= 5/18` or `≈ 0.01745329252`. */
export function printRelation(value: Exact, exact: boolean): string {
  const printed = printExact(value).replace(/[()]/g, "");
  if (exact && printed.length <= SHORT_NUMBER) return `= ${printed}`;
  const rounded = printRounded(value, 10);
  return `${exact && rounded === printRounded(value, 40) ? "=" : "≈"} ${rounded}`;
}

function sizeSentence(unit: Unit, name: string): string | undefined {
  const base = coherentUnitOf(unit);
  if (same(unit.size, ONE) && isZero(unit.offset)) {
    const expanded = inBaseUnits(unit.dimension);
    return isPhysical(unit) && expanded !== name && expanded !== "1"
      ? `1 ${name} = ${expanded.startsWith("1/") ? "" : "1 "}${expanded}`
      : undefined;
  }
  const baseName = powersKey(unit.dimension) === "" ? "" : ` ${base?.symbol ?? inBaseUnits(unit.dimension)}`;
  const exact = powersKey(unit.inexact) === "";
  if (isZero(unit.offset)) return `1 ${name} ${printRelation(unit.size, exact)}${baseName}`;
  return `0 ${name} ${printRelation(unit.offset.mul(unit.size), exact)}${baseName}, Δ1 ${name} ${printRelation(unit.size, exact)}${baseName}`;
}

const SCALE_NAMES = {
  logarithmic: ["对数", "logarithmic "],
  ordinal: ["等级", "ordinal "],
  ratio: ["", ""],
  offset: ["", ""],
} as const;

/** A sentence or two made from the unit's own data. Empty in Chinese for a unit with no Chinese name. */
export function describeUnit(unit: Unit, language: Language): string {
  const [name = language === "en" ? unit.id : undefined] = unit[language];
  if (!name) return "";
  const [kind = ""] = unit.quantityKinds;
  const size = sizeSentence(unit, unit.symbol ?? name);
  const [scaleZh, scaleEn] = SCALE_NAMES[unit.scale];
  if (language === "zh") {
    const measured = QUANTITY_KINDS.has(kind) ? `${kindName(kind, "zh")}的` : "一种";
    return `${name}${unit.symbol ? `（${unit.symbol}）` : ""}是${measured}${scaleZh}单位。${size ? `${size}。` : ""}`;
  }
  const what = `${unit.scale === "ordinal" ? "an" : "a"} ${scaleEn}unit${kind && ` of ${kindName(kind, "en")}`}`;
  return `The ${name}${unit.symbol ? ` (${unit.symbol})` : ""} is ${what}.${size ? ` ${size}.` : ""}`;
}
