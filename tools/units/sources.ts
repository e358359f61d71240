import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { listOf } from "../../src/units/row.js";

// The packages are installed only in this folder, so the rest of the project cannot type-check against them.
const load = createRequire(import.meta.url);

export interface QudtUnit {
  readonly id: string;
  readonly labels: readonly string[];
  readonly symbol: string | undefined;
  readonly vector: string;
  readonly multiplier: string;
  readonly kinds: readonly string[];
  readonly currency: string | undefined;
  /** qudtlib made it up to stand for a part of another unit's id. */
  readonly isPlaceholder: boolean;
  readonly deprecated: boolean;
}

interface QudtlibUnit {
  readonly iri: string;
  readonly labels: readonly { readonly text: string; readonly languageTag?: string }[];
  readonly symbol?: string;
  readonly dimensionVectorIri?: string;
  readonly conversionMultiplier?: object;
  readonly quantityKindIris: readonly string[];
  readonly currencyCode?: string;
  readonly generated: boolean;
  readonly deprecated: boolean;
}

const idOf = (iri = ""): string => iri.slice(iri.lastIndexOf("/") + 1);

export const QUDT: ReadonlyMap<string, QudtUnit> = new Map(
  Object.values<QudtlibUnit>(load("@qudtlib/allunits").Units).map((unit) => {
    const labelsIn = (tag?: string): string[] =>
      unit.labels.flatMap(({ text, languageTag }) => (languageTag === tag ? [text] : []));
    const id = idOf(unit.iri);
    const entry = {
      id,
      labels: [...labelsIn("en"), ...labelsIn("en-US"), ...labelsIn()],
      symbol: unit.symbol,
      vector: idOf(unit.dimensionVectorIri),
      multiplier: String(unit.conversionMultiplier ?? 0),
      kinds: unit.quantityKindIris
        .map(idOf)
        .filter((kind) => kind !== "Unknown")
        .sort(),
      currency: unit.currencyCode,
      isPlaceholder: unit.generated,
      deprecated: unit.deprecated,
    };
    return [id, entry];
  }),
);

type CldrEntries = Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;

export function cldrUnits(language: "zh" | "en", width: "long" | "short" = "long"): CldrEntries {
  return load(`cldr-units-full/main/${language}/units.json`).main[language].units[width];
}

export function cldrCurrencies(language: "zh" | "en"): CldrEntries {
  return load(`cldr-numbers-full/main/${language}/currencies.json`).main[language].numbers.currencies;
}

/** The cells of each line of a file in `definitions/`, led by the `[section]` that it is in. */
export function readCells(name: string): string[][] {
  let section = "";
  return readFileSync(new URL(`definitions/${name}.txt`, import.meta.url), "utf8")
    .split("\n")
    .flatMap((line) => {
      if (line.startsWith("[")) section = line.slice(1, -1);
      return /^\w/.test(line) ? [[section, ...line.split("|").map((cell) => cell.trim())]] : [];
    });
}

export interface Definition {
  readonly kind: string;
  readonly formula: string;
  readonly zh: readonly string[];
  readonly en: readonly string[];
  readonly symbol: string;
  readonly aliases: readonly string[];
  readonly commonness: number | undefined;
  readonly flags: readonly string[];
  readonly keywords: string;
}

export const DEFINITIONS: ReadonlyMap<string, Definition> = new Map(
  ["problems", "si", "customary", "scientific"].flatMap(readCells).map((cells) => {
    const [
      kind = "",
      id = "",
      formula = "",
      zh = "",
      en = "",
      symbol = "",
      aliases = "",
      commonness,
      flags = "",
      keywords = "",
    ] = cells;
    const names = { zh: listOf(zh), en: listOf(en), symbol, aliases: listOf(aliases) };
    return [
      id,
      {
        kind,
        formula,
        ...names,
        commonness: commonness ? Number(commonness) : undefined,
        flags: listOf(flags),
        keywords,
      },
    ];
  }),
);
