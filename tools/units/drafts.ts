import { dimensionVector, parseDimensionVector } from "../../src/units/dimension.js";
import { composeName, type Part, partsOfId, productOf } from "../../src/units/parts.js";
import { unmarked } from "../../src/units/row.js";
import type { Magnitude } from "../../src/units/unit.js";
import { fromFormula, fromQudt, pureNumber } from "./magnitudes.js";
import { PREFIXES, type Prefix } from "./prefixes.js";
import { cldrCurrencies, DEFINITIONS, type Definition, QUDT, type QudtUnit } from "./sources.js";

/** A unit on its way into the table. Its spellings carry their marks. */
export interface Draft extends Magnitude {
  readonly id: string;
  readonly zh: readonly string[];
  readonly en: readonly string[];
  readonly symbol: string;
  readonly aliases: readonly string[];
  readonly commonness: number;
  readonly flags: readonly string[];
  readonly provenance: string;
  /** The unit that it is a multiple of, whose kinds it shares. */
  readonly stem?: Draft;
}

const COMMONNESS = {
  defined: 0.01,
  qudtOnly: 0.003,
  currency: 0.02,
  compound: 0.1,
  deprecated: 0.3,
  unusualPrefix: 0.1,
} as const;
/** A prefixed unit rarer than this is not taken from running text by its symbol alone. */
const PLAIN_SYMBOL = 0.005;

const label = (names: readonly string[]): string | undefined => names[0] && unmarked(names[0]);
const safe = (names: readonly string[]): string[] => names.filter((name) => !name.startsWith("+")).map(unmarked);

function fromPrefix(id: string, prefix: Prefix, stem: Draft): Draft {
  const [long, ...others] = stem.zh.map(unmarked);
  const short = others.find((name) => long?.startsWith(name));
  const commonness =
    stem.commonness * prefix.commonness * (stem.flags.includes("prefixes") ? 1 : COMMONNESS.unusualPrefix);
  const mark = commonness < PLAIN_SYMBOL || prefix.commonness < 0.05 ? "?" : "";
  const zh =
    prefix.zh && long
      ? [...(short ? [`+${prefix.zh}${short}${mark}`] : []), `+${prefix.zh}${long}${long.length > 1 ? "" : mark}`]
      : [];
  return {
    ...productOf([
      { unit: pureNumber(prefix.factor), exponent: 1 },
      { unit: stem, exponent: 1 },
    ]),
    id,
    zh,
    en: stem.en.slice(0, 2).map((name) => `+${prefix.en}${unmarked(name)}`),
    symbol: stem.symbol && `+${prefix.symbol}${unmarked(stem.symbol)}${mark}`,
    aliases: [],
    commonness,
    flags: stem.flags.filter((flag) => ["logarithmic", "ordinal", "count"].includes(flag)),
    provenance: "composed",
    stem,
  };
}

/** Word problems read every name of a square or a cube: 平方公里, square feet, sq ft. */
function powerNames(parts: readonly Part<Draft>[]): Pick<Draft, "zh" | "en" | "symbol" | "aliases"> {
  const [{ unit, exponent }] = parts as [Part<Draft>];
  const names = (style: "zh" | "en" | "symbol", list: readonly string[]): string[] =>
    safe(list).flatMap((name) => composeName(parts, style, () => name) ?? []);
  const aliases = safe(unit.aliases).flatMap((alias) =>
    /^[a-z]/i.test(alias) ? `${exponent === 2 ? "sq" : "cu"} ${alias}` : names("zh", [alias]),
  );
  const symbol =
    names("symbol", [unit.symbol])[0] ?? `+${composeName(parts, "symbol", () => unmarked(unit.symbol)) ?? ""}`;
  return { zh: names("zh", unit.zh), en: names("en", unit.en), symbol: symbol === "+" ? "" : symbol, aliases };
}

function fromParts(id: string, parts: readonly Part<Draft>[]): Draft {
  const composed = (style: "zh" | "en" | "symbol", nameOf: (unit: Draft) => string | undefined): string[] => {
    const name = composeName(parts, style, nameOf);
    return name ? [`+${name}`] : [];
  };
  const isProblemPower = parts.length === 1 && DEFINITIONS.get(id)?.kind;
  // 1千克米 is more often a kilogram of rice.
  const zh = composed("zh", (unit) => label(unit.zh)).map((name) =>
    parts.length > 1 && !name.includes("每") ? `${name}?` : name,
  );
  const names = {
    zh,
    en: composed("en", (unit) => label(unit.en)),
    symbol: composed("symbol", (unit) => unmarked(unit.symbol))[0] ?? "",
    aliases: [],
  };
  return {
    ...productOf(parts),
    ...(isProblemPower ? powerNames(parts) : names),
    id,
    commonness: parts.reduce(
      (product, { unit }) => product * unit.commonness,
      COMMONNESS.compound ** Math.max(1, parts.length - 1),
    ),
    flags: parts.flatMap(({ unit }) => unit.flags.filter((flag) => flag === "logarithmic" || flag === "ordinal")),
    provenance: "composed",
  };
}

/** Undefined unless the id spells out a prefix, a power, a product or a quotient. */
function composed(id: string): Draft | undefined {
  const parts = partsOfId(id, (token) => (token === id ? undefined : draftOf(token)));
  if (parts) return fromParts(id, parts);
  const prefix = id.includes("-") ? undefined : PREFIXES.find((each) => id.startsWith(each.id));
  const stem = prefix && draftOf(id.slice(prefix.id.length));
  return stem && fromPrefix(id, prefix, stem);
}

function asQudtHasIt(qudt: QudtUnit): Draft {
  const { id, labels, symbol, currency } = qudt;
  const [zh, en] = [cldrCurrencies("zh")[currency ?? ""], cldrCurrencies("en")[currency ?? ""]];
  const english = en?.["displayName-count-one"] ?? labels[0]?.replaceAll(",", "").toLowerCase();
  const isKnown = DEFINITIONS.has(id);
  return {
    ...fromQudt(qudt),
    id,
    zh:
      zh?.displayName && /[\u4e00-\u9fff]/.test(zh.displayName)
        ? [`+${zh.displayName}${currency?.startsWith("X") ? "?" : ""}`]
        : [],
    en: english ? [`+${english}${currency || english.includes(" ") || isKnown ? "" : "?"}`] : [],
    symbol: currency || !symbol || /^\d|,/.test(symbol) ? "" : `+${symbol}?`,
    aliases: currency ? [`+${currency}${isKnown ? "" : "?"}`] : [],
    commonness: currency ? COMMONNESS.currency : isKnown ? COMMONNESS.defined : COMMONNESS.qudtOnly,
    flags: [],
    provenance: currency ? "CLDR" : "QUDT",
  };
}

function withDefinition(id: string, own: Definition, base: Draft | undefined): Draft {
  const magnitude = own.formula ? fromFormula(id, own.formula, draftOf) : base;
  if (!magnitude) throw new Error(`${id} needs a definition`);
  const displaced =
    base?.provenance === "composed"
      ? [...(own.zh.length > 0 ? base.zh : []), ...(own.symbol && base.symbol ? [base.symbol] : [])]
      : [];
  return {
    ...base,
    ...magnitude,
    id,
    zh: own.zh.length > 0 ? own.zh : (base?.zh ?? []),
    en: own.en.length > 0 ? own.en : (base?.en ?? []),
    symbol: own.symbol || (own.kind && base?.provenance === "QUDT" ? "" : (base?.symbol ?? "")),
    aliases: [...(base?.aliases ?? []), ...own.aliases, ...displaced],
    commonness: own.commonness ?? base?.commonness ?? COMMONNESS.defined,
    flags: own.flags.length > 0 ? own.flags : (base?.flags ?? []),
    provenance: own.formula ? "qmwp" : (base?.provenance ?? ""),
  };
}

function make(id: string): Draft | undefined {
  const [own, qudt] = [DEFINITIONS.get(id), QUDT.get(id)];
  const listed = qudt && !qudt.isPlaceholder ? asQudtHasIt(qudt) : undefined;
  const fromId = own?.formula ? undefined : composed(id);
  // In MilliGAL the GAL is no gallon. Such an id only looks composed.
  const dimension = qudt && parseDimensionVector(qudt.vector);
  const misleads = listed && fromId && dimension && dimensionVector(dimension) !== dimensionVector(fromId.dimension);
  const base = misleads ? listed : (fromId ?? listed);
  const draft = own ? withDefinition(id, own, base) : base;
  if (!draft || !listed) return draft;
  const commonness = draft.commonness * (qudt?.deprecated ? COMMONNESS.deprecated : 1);
  return { ...draft, commonness, en: draft.en.length > 0 ? draft.en : listed.en };
}

const drafts = new Map<string, Draft | undefined>();

/** Our own definition comes first, then what the id's parts give, then QUDT's entry. */
export function draftOf(id: string): Draft | undefined {
  if (!drafts.has(id)) drafts.set(id, make(id));
  return drafts.get(id);
}
