import { type Exact, isZero, ONE, parseExact, same } from "../../src/numbers/exact.js";
import { approximatePi, roundToDigits } from "../../src/numbers/real.js";
import { parseDimensionVector } from "../../src/units/dimension.js";
import { productOf } from "../../src/units/parts.js";
import type { Magnitude } from "../../src/units/unit.js";
import type { QudtUnit } from "./sources.js";

const PI: Magnitude = { dimension: {}, size: roundToDigits(approximatePi(), 24), inexact: { pi: 1 } };
const FACTOR = /^(\/?)(~?)(.+?)(?:\^(-?\d))?$/;

export function pureNumber(size: Exact): Magnitude {
  return { dimension: {}, size, inexact: {} };
}

/** The value of a definition such as `1/2 pi KiloGM /SEC^2`. */
export function fromFormula(id: string, formula: string, find: (id: string) => Magnitude | undefined): Magnitude {
  const parts = formula.split(" ").map((factor) => {
    const [, divides, isMeasured, name = "", power = "1"] = FACTOR.exec(factor) ?? [];
    const number = parseExact(name);
    const base = name.startsWith("[") ? { ...pureNumber(ONE), dimension: { [name.slice(1, -1)]: 1 } } : undefined;
    const unit = number ? pureNumber(number) : (base ?? (name === "pi" ? PI : find(name)));
    if (!unit) throw new Error(`${id} is defined by ${name}, which is unknown`);
    return {
      unit: isMeasured ? { ...unit, inexact: { [id]: 1 } } : unit,
      exponent: Number(power) * (divides ? -1 : 1),
    };
  });
  return productOf(parts);
}

/** QUDT does not say which of its factors are rounded, so all but 1 count as such. A unit with none converts to nothing. */
export function fromQudt({ id, vector, multiplier, currency }: QudtUnit): Magnitude {
  const dimension = parseDimensionVector(vector) ?? {};
  const size = parseExact(multiplier);
  if (currency) return { ...pureNumber(ONE), dimension: { [currency]: 1 } };
  if (!size || isZero(size)) return { ...pureNumber(ONE), dimension: { ...dimension, [id]: 1 } };
  return { dimension, size, inexact: same(size, ONE) ? {} : { [id]: 1 } };
}
