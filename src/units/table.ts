import { decimal, type Exact, ONE } from "../numbers/exact.js";
import { MASSES } from "./definitions/mass.js";
import { ANGLES, DOLLARS, ENERGIES, MONEY, POWERS, TEMPERATURES } from "./definitions/other.js";
import { CAPACITIES, CUBES, LAND_AREAS, LENGTHS, type PowerDefinition, SQUARES } from "./definitions/space.js";
import { CALENDAR, SPEEDS, TIMES } from "./definitions/time.js";
import { KINDS, type Kind, type Unit, type UnitDefinition } from "./unit.js";

const byId = new Map<string, Unit>();

export function unitById(id: string): Unit {
  const unit = byId.get(id);
  if (!unit) throw new RangeError(`No unit has the id ${id}`);
  return unit;
}

function list(words: string | undefined): string[] {
  return words ? words.split(",") : [];
}

function sizeOf(relation: string): Exact {
  const [factor = "", id] = relation.split(" ");
  const [numerator = "", denominator = "1"] = factor.split("/");
  return decimal(numerator)
    .div(decimal(denominator))
    .mul(id ? unitById(id).size : ONE);
}

function define(kind: Kind, definitions: readonly UnitDefinition[]): void {
  for (const { id, is, zh, en, symbol, aliases, frequency, register } of definitions) {
    const names = { zh: list(zh), en: list(en), symbol, aliases: list(aliases) };
    byId.set(id, { id, kind, dimension: KINDS[kind], size: sizeOf(is), ...names, frequency, register });
  }
}

const POWER_NAMES = {
  area: { exponent: 2, zh: "平方", en: ["square", "sq"], superscript: "²" },
  volume: { exponent: 3, zh: "立方", en: ["cubic", "cu"], superscript: "³" },
} as const;

function definePowers(kind: keyof typeof POWER_NAMES, definitions: readonly PowerDefinition[]): void {
  const { exponent, zh, en, superscript } = POWER_NAMES[kind];
  for (const { of, frequency, register, aliases } of definitions) {
    const length = unitById(of);
    const id = `${of}${exponent}`;
    const composedAliases = length.aliases.map((alias) => (/^[a-z]/i.test(alias) ? `${en[1]} ${alias}` : zh + alias));
    byId.set(id, {
      id,
      kind,
      dimension: KINDS[kind],
      size: length.size.pow(exponent),
      zh: length.zh.map((name) => zh + name),
      en: length.en.map((name) => `${en[0]} ${name}`),
      symbol: length.symbol && length.symbol + superscript,
      aliases: [...composedAliases, ...list(aliases)],
      frequency,
      register,
    });
  }
}

define("length", LENGTHS);
definePowers("area", SQUARES);
define("area", LAND_AREAS);
definePowers("volume", CUBES);
define("volume", CAPACITIES);
define("mass", MASSES);
define("time", TIMES);
define("calendar", CALENDAR);
define("speed", SPEEDS);
define("money", MONEY);
define("dollars", DOLLARS);
define("angle", ANGLES);
define("temperature", TEMPERATURES);
define("power", POWERS);
define("energy", ENERGIES);

/** Every unit that qmwp knows. */
export const UNITS: readonly Unit[] = [...byId.values()];

/** The square or cube of a length, if the table has it. */
export function powerOf(length: Unit, exponent: number): Unit | undefined {
  return byId.get(`${length.id}${exponent}`);
}

/** The length and the time of a speed. */
export function partsOfSpeed(speed: Unit): readonly [length: Unit, time: Unit] {
  const [length = "", time = ""] = speed.id.split("-PER-");
  return [unitById(length), unitById(time)];
}

/** The named speed that is this length per this time, if the table has it. */
export function speedOf(length: Unit, time: Unit): Unit | undefined {
  return byId.get(`${length.id}-PER-${time.id}`);
}
