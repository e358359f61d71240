import type { Exact } from "../../src/numbers/exact.js";
import { PREFIX_FACTORS } from "../../src/units/prefixes.js";
import { cldrUnits } from "./sources.js";

export interface Prefix {
  readonly id: string;
  readonly factor: Exact;
  readonly zh: string | undefined;
  readonly en: string;
  readonly symbol: string;
  /** What it multiplies a unit's commonness by. Model-labelled. */
  readonly commonness: number;
}

const COMMONNESS: Readonly<Record<string, number>> = {
  Kilo: 0.4,
  Milli: 0.4,
  Mega: 0.2,
  Micro: 0.2,
  Nano: 0.12,
  Giga: 0.08,
  Pico: 0.06,
};
const RARE = 0.015;

/** Every unit that takes prefixes gets these, whether or not QUDT lists the result. */
export const USUAL_PREFIXES: readonly string[] = [...Object.keys(COMMONNESS), "Tera", "Femto"];

function fromCldr(key: string): Prefix {
  const pattern = (language: "zh" | "en", width?: "short"): string =>
    cldrUnits(language, width)[key]?.unitPrefixPattern?.replace("{0}", "") ?? "";

  const en = pattern("en").replace("deka", "deca");
  const id = en.charAt(0).toUpperCase() + en.slice(1);
  // Chinese has no settled names for the binary prefixes.
  const zh = key.startsWith("10p") ? pattern("zh") : undefined;
  return {
    id,
    factor: PREFIX_FACTORS.get(id) as Exact,
    zh,
    en,
    symbol: pattern("en", "short"),
    commonness: COMMONNESS[id] ?? RARE,
  };
}

export const PREFIXES: readonly Prefix[] = Object.keys(cldrUnits("en"))
  .filter((key) => /^\d+p/.test(key))
  .map(fromCldr);
