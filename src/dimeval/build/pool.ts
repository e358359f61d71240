import { type Random, weighted } from "../../numbers/draw.js";
import { partsOf } from "../../units/compound.js";
import { sameDimension, sameValue } from "../../units/convert.js";
import { inBaseUnits, isPhysical, type Language } from "../../units/describe.js";
import { type Dimension, dimensionVector, powersKey } from "../../units/dimension.js";
import { unitsNamed } from "../../units/resolve.js";
import { plural } from "../../units/row.js";
import { allUnits, QUANTITY_KINDS, unitById } from "../../units/table.js";
import type { QuantityKind, Unit } from "../../units/unit.js";

export const RARITIES = ["common", "rare"] as const;
export type Rarity = (typeof RARITIES)[number];

/** A unit with those of its spellings that can mean nothing else. */
export interface Spelt {
  readonly unit: Unit;
  readonly name: string;
  readonly symbol: string | undefined;
}

/** The usable units of one quantity kind. */
export interface Family {
  readonly kind: QuantityKind;
  readonly dimension: Dimension;
  /** Options of one item never share it, so that angle and ratio, or rpm and hertz, are not set against each other. */
  readonly vector: string;
  readonly baseUnits: string;
  readonly members: readonly Spelt[];
  readonly weight: number;
  draw(random: Random): Spelt;
}

export interface Pool {
  readonly families: readonly Family[];
  draw(random: Random): Family | undefined;
}

const MIN_COMMONNESS: Readonly<Record<Rarity, number>> = { common: 0.04, rare: 0 };
const MAX_PARTS = 3;
/** Frequency is a logarithm of use, so it is raised to a power to draw by. */
const FREQUENCY_POWER: Readonly<Record<Rarity, number>> = { common: 4, rare: 0 };
const SYMBOL_SHARE = 0.3;
/**
 * Ids of units that mislead: their dimension is not what people use them for (volt-amperes, the 度 of spectacles,
 * L/100km, röntgens, m²·Hz), they are taken for a force (lb/in², lb·ft), or they read as another word ("are").
 */
const APART =
  /VA(?:R|_|-|$)|V-A$|^DEGREE_LENS$|HectoKiloM|^(?:Milli|Micro|Kilo)?[RG]$|-HZ|^(?:LB|OZ)(?:-PER-(?:IN|FT)2|-FT|-IN)$|^KiloGM-PER-(?:Centi|Milli)M2$|ARE$/;

function isExactOrPi({ inexact }: Unit): boolean {
  return Object.keys(inexact).every((constant) => constant === "pi");
}

/** Not m/m² or %/h, whose dimension is not what they measure. */
function isPlainlyBuilt(unit: Unit): boolean {
  const parts = partsOf(unit).map(({ unit: { dimension, counts, scale }, exponent }) => ({
    bases: counts || scale !== "ratio" ? "" : Object.keys(dimension).sort().join(),
    exponent,
  }));
  const cancels = parts.some((a) => parts.some((b) => a.bases === b.bases && a.exponent * b.exponent < 0));

  return parts.length <= MAX_PARTS && !cancels && parts.every(({ bases }) => bases !== "");
}

function isClear(spelling: string, unit: Unit): boolean {
  const meanings = unitsNamed(spelling);
  return meanings.length > 0 && meanings.every((meaning) => sameValue(meaning.unit, unit));
}

function spell(unit: Unit, lang: Language): Spelt[] {
  const name = unit[lang].find((each) => isClear(each, unit) && (lang === "zh" || isClear(plural(each), unit)));
  const { symbol, doubtful } = unit;
  const hasSymbol =
    symbol && symbol.length > 1 && !doubtful.includes(symbol) && !/^1|["'′″{]/.test(symbol) && isClear(symbol, unit);
  // English has no settled names for the Chinese market units, and 十克 would run into the number before it.
  return name && !/["“”\d]|Chinese |^十/.test(name) ? [{ unit, name, symbol: hasSymbol ? symbol : undefined }] : [];
}

function familyOf(kind: QuantityKind, units: readonly Unit[], lang: Language, rarity: Rarity): Family[] {
  const usual = unitById(kind.unit);
  const members = units.filter((unit) => sameDimension(unit, usual)).flatMap((unit) => spell(unit, lang));
  const weightOf = ({ unit }: Spelt): number => unit.frequency ** FREQUENCY_POWER[rarity];
  const draw = weighted(members, weightOf) as Family["draw"];
  const weight = Math.sqrt(members.reduce((sum, member) => sum + weightOf(member), 0));
  const { dimension } = usual;
  const family = {
    kind,
    dimension,
    vector: dimensionVector(dimension),
    baseUnits: inBaseUnits(dimension),
    members,
    weight,
    draw,
  };
  return members.length > 0 && isPhysical(usual) && powersKey(dimension) !== "" ? [family] : [];
}

/** The units fit for a question: on a ratio scale, of an exact size, and with a name that means nothing else. */
export function poolOf(lang: Language, rarity: Rarity, admits: (unit: Unit) => boolean): Pool {
  const units = allUnits().filter(
    (unit) =>
      unit.commonness >= MIN_COMMONNESS[rarity] &&
      unit.scale === "ratio" &&
      isExactOrPi(unit) &&
      admits(unit) &&
      isPlainlyBuilt(unit) &&
      !APART.test(unit.id),
  );
  const families = [...QUANTITY_KINDS.values()].flatMap((kind) =>
    familyOf(
      kind,
      units.filter(({ quantityKinds }) => quantityKinds[0] === kind.id),
      lang,
      rarity,
    ),
  );
  return { families, draw: weighted(families, ({ weight }) => weight) };
}

/** A name, or now and then a symbol. */
export function label({ name, symbol }: Spelt, random: Random): string {
  return symbol && random() < SYMBOL_SHARE ? symbol : name;
}

/** A number with a unit's label, as the language writes them. */
export function measure(number: string, { symbol }: Pick<Spelt, "symbol">, text: string, lang: Language): string {
  if (text === symbol) return `${number} ${text}`;
  return lang === "zh" ? number + text : `${number} ${number === "1" ? text : plural(text)}`;
}
