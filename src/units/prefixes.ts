import { type Exact, integer } from "../numbers/exact.js";

function powers(names: string, base: number, step: number): [string, Exact][] {
  return names.split(" ").map((name, index) => [name, integer(base).pow(step * (index + 1))]);
}

/** The prefixes as ids spell them. */
export const PREFIX_FACTORS: ReadonlyMap<string, Exact> = new Map([
  ...powers("Deca Hecto", 10, 1),
  ...powers("Deci Centi", 10, -1),
  ...powers("Kilo Mega Giga Tera Peta Exa Zetta Yotta Ronna Quetta", 10, 3),
  ...powers("Milli Micro Nano Pico Femto Atto Zepto Yocto Ronto Quecto", 10, -3),
  ...powers("Kibi Mebi Gibi Tebi Pebi Exbi Zebi Yobi", 2, 10),
]);
