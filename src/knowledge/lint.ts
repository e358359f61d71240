import { decodeOptions, runTask, SharedOptions } from "../corpus/task.js";
import { type Exact, isZero } from "../numbers/exact.js";
import { printRounded } from "../numbers/real.js";
import { isChinese } from "../quantity/find.js";
import { isPhysical } from "../units/describe.js";
import { type Dimension, dimensionVector, powersKey } from "../units/dimension.js";
import { meaningsOf, spellingsOf } from "../units/names.js";
import { type Part, partsOfId, productOf } from "../units/parts.js";
import { PREFIX_FACTORS } from "../units/prefixes.js";
import { allUnits } from "../units/table.js";
import type { Magnitude, Unit } from "../units/unit.js";
import { loadSheet, type SheetRow } from "./sheet.js";

export interface UnitFault {
  readonly id: string;
  /** `factor` and `dimension`: it differs from what its parts give. `clash`: nothing tells its name from another's. */
  readonly kind: "factor" | "dimension" | "clash" | "repeated";
  readonly message: string;
}

interface Entry {
  readonly id: string;
  readonly labels: readonly string[];
  readonly spellings: readonly string[];
  readonly keywords: string;
  readonly dimension: Dimension | undefined;
  readonly size: Exact | undefined;
  /** Its id only looks as if it were made of others. */
  readonly standsAlone: boolean;
}

/** Files round their factors, some to three digits. */
const TOLERANCE = 5e-3;

function differs(a: Exact, b: Exact): boolean {
  return Math.abs(a.div(b).valueOf() - 1) > TOLERANCE;
}

function fromUnit(unit: Unit): Entry {
  const { id, zh, en, keywords, dimension, size, provenance } = unit;
  const labels = [...zh.slice(0, 1), ...en.slice(0, 1)];
  return {
    id,
    labels,
    spellings: spellingsOf(unit),
    keywords: keywords.join(),
    dimension,
    size,
    standsAlone: provenance === "QUDT" || !isPhysical(unit),
  };
}

function fromSheet(row: SheetRow): Entry {
  const labels = [row.text("label_zh"), row.text("label_en")].filter(Boolean);
  const size = row.number("conversionVal") ?? row.number("fraction");
  return {
    id: row.id,
    labels,
    spellings: [...labels, ...[row.text("symbol")].filter(Boolean), ...row.list("alias")],
    keywords: [...row.list("keywords_zh"), ...row.list("keywords_en")].join(),
    dimension: row.dimension(),
    size: size && !isZero(size) ? size : undefined,
    standsAlone: row.text("provenance") === "QUDT",
  };
}

function arithmeticFaults(entries: readonly Entry[]): UnitFault[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const listed = (id: string): Magnitude | undefined => {
    const { dimension, size } = byId.get(id) ?? {};
    return dimension && size && { dimension, size, inexact: {} };
  };
  const prefixed = (id: string): Magnitude | undefined => {
    const [prefix = "", factor] = [...PREFIX_FACTORS].find(([name]) => id.startsWith(name)) ?? [];
    const stem = factor && listed(id.slice(prefix.length));
    return stem && { ...stem, size: stem.size.mul(factor) };
  };
  const expectedOf = (id: string): Magnitude | undefined => {
    // A wrong prefixed unit is reported once, and not again in every compound of it.
    const parts: Part<Magnitude>[] | undefined = partsOfId(
      id,
      (part) => prefixed(part) ?? (part === id ? undefined : listed(part)),
    );
    return parts?.length ? productOf(parts) : undefined;
  };
  return entries.flatMap(({ id, dimension, size, standsAlone }): UnitFault[] => {
    const expected = standsAlone ? undefined : expectedOf(id);
    if (!expected || !dimension) return [];
    const [vector, right] = [dimensionVector(dimension), dimensionVector(expected.dimension)];
    if (vector !== right)
      return [{ id, kind: "dimension", message: `its dimension is ${vector}, but its parts give ${right}` }];
    if (!size || !differs(size, expected.size)) return [];
    return [
      {
        id,
        kind: "factor",
        message: `its factor is ${printRounded(size, 10)}, but its parts give ${printRounded(expected.size, 10)}`,
      },
    ];
  });
}

function isOther(a: Entry, b: Entry): boolean {
  if (a.dimension && b.dimension && powersKey(a.dimension) !== powersKey(b.dimension)) return true;
  return a.size !== undefined && b.size !== undefined && differs(a.size, b.size);
}

/** No list of units is expected to give one name to more than this many. */
const MAX_NAMESAKES = 50;

function nameFaults(entries: readonly Entry[]): UnitFault[] {
  const owners = new Map<string, Entry[]>();
  const ids = new Set<string>();
  return entries.flatMap((entry): UnitFault[] => {
    const { id, labels, spellings, keywords } = entry;
    if (ids.size === ids.add(id).size) return [{ id, kind: "repeated", message: "an earlier unit has the same id" }];
    return [...new Set(spellings)].flatMap((name): UnitFault[] => {
      const earlier = owners.get(name) ?? [];
      owners.set(name, [...earlier.slice(0, MAX_NAMESAKES), entry]);
      const clashes = (other: Entry): boolean =>
        (labels.includes(name) && other.labels.includes(name)) || keywords === other.keywords;
      const other = earlier.find((each) => isOther(entry, each) && clashes(each));
      return other ? [{ id, kind: "clash", message: `${name} also names ${other.id}, which is another amount` }] : [];
    });
  });
}

/** Chinese aliases that the knowledge base knows only in another dimension. */
function aliasFaults({ id, labels, spellings, dimension }: Entry): UnitFault[] {
  return spellings.flatMap((name): UnitFault[] => {
    const units = isChinese(name) && !labels.includes(name) ? meaningsOf(name).map(({ unit }) => unit) : [];
    const fits = (unit: Unit): boolean =>
      unit.id === id || !dimension || dimensionVector(unit.dimension) === dimensionVector(dimension);
    return units.length === 0 || units.some(fits)
      ? []
      : [{ id, kind: "clash", message: `${name} is a name of ${units[0]?.id}, which has another dimension` }];
  });
}

/**
 * Recomputes each compound or prefixed unit from its parts, and finds names that two different units share as labels
 * or with the same keywords. With no file, it checks the knowledge base. Rejects with `InputError`.
 */
export async function lintUnits(
  file?: string,
  options: { readonly encoding?: string | undefined } = {},
): Promise<{ readonly units: number; readonly faults: readonly UnitFault[] }> {
  decodeOptions(SharedOptions, options);
  const entries =
    file === undefined ? allUnits().map(fromUnit) : await runTask(loadSheet(file, options.encoding, fromSheet), {});
  return {
    units: entries.length,
    faults: [...arithmeticFaults(entries), ...nameFaults(entries), ...entries.flatMap(aliasFaults)],
  };
}
