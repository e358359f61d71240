import { kindName } from "./describe.js";
import { dimensionVector } from "./dimension.js";
import { linkUnit } from "./link.js";
import { spellingsOf } from "./names.js";
import { allUnits, QUANTITY_KINDS } from "./table.js";
import type { QuantityKind, Unit } from "./unit.js";

/** Units by name, quantity kind, dimension vector or keyword. Whole matches come first, then the most frequent. */
export function searchUnits(query: string): Unit[] {
  const wanted = query.trim().toLowerCase();
  const rank = (unit: Unit): number => {
    const names = [unit.id, ...spellingsOf(unit)].map((name) => name.toLowerCase());
    const kinds = unit.quantityKinds.flatMap((id) => [id.toLowerCase(), kindName(id, "en"), kindName(id, "zh")]);
    return [
      names.includes(wanted),
      kinds.includes(wanted) || dimensionVector(unit.dimension).toLowerCase() === wanted,
      names.some((name) => name.includes(wanted)),
      unit.keywords.some((keyword) => keyword.toLowerCase() === wanted),
    ].indexOf(true);
  };
  const ranked = allUnits()
    .map((unit) => ({ unit, rank: rank(unit) }))
    .filter((each) => each.rank >= 0);
  return (ranked.length > 0 ? ranked.sort((a, b) => a.rank - b.rank) : linkUnit(query)).map(({ unit }) => unit);
}

export interface RankedKind extends QuantityKind {
  /** The mean frequency of `units`. A kind with fewer than five counts the missing ones as the rarest. */
  readonly frequency: number;
  readonly units: readonly Unit[];
}

const TOP = 5;
const RAREST = 0.1;

/** The common quantity kinds, ranked by their top five units as in the paper's Figure 4. */
export function rankKinds(): RankedKind[] {
  const ranked = [...QUANTITY_KINDS.values()].map((kind) => {
    const units = allUnits()
      .filter(({ quantityKinds, counts }) => quantityKinds[0] === kind.id && !counts)
      .slice(0, TOP);
    const total = units.reduce((sum, { frequency }) => sum + frequency, RAREST * (TOP - units.length));
    return { ...kind, units, frequency: total / TOP };
  });
  return ranked.sort((a, b) => b.frequency - a.frequency);
}
