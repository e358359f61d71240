import { runTask } from "../corpus/task.js";
import { writeRecords } from "../corpus/write.js";
import { isZero } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import { printRounded } from "../numbers/real.js";
import { isChinese } from "../quantity/find.js";
import { coherentUnitOf } from "../units/compound.js";
import { describeUnit, isPhysical } from "../units/describe.js";
import { dimensionVector, extraBases, powersKey } from "../units/dimension.js";
import { allUnits, unitById } from "../units/table.js";
import type { Unit } from "../units/unit.js";

const DIGITS = 20;

/** A unit as `units export` writes it: the columns of the paper's DimUnitKB.csv, then ours. */
export function unitRecord(unit: Unit): Record<string, string | number | boolean> {
  const { id, zh, en, size, keywords, provenance } = unit;
  const isExact = powersKey(unit.inexact) === "";
  return {
    unit_id: id,
    label_zh: zh[0] ?? "",
    label_en: en[0] ?? "",
    symbol: unit.symbol ?? "",
    alias: [...new Set([...zh.slice(1), ...en.slice(1), ...unit.aliases])]
      .filter((name) => name !== unit.symbol)
      .join(),
    quantitykind: unit.quantityKinds.join(),
    dimensionVec: dimensionVector(unit.dimension),
    conversionVal: isPhysical(unit) ? printRounded(size, DIGITS) : "",
    basicUnit: coherentUnitOf(unit)?.id ?? "",
    frequency: unit.frequency,
    keywords_zh: keywords.filter(isChinese).join(),
    description_zh: describeUnit(unit, "zh"),
    description_en: describeUnit(unit, "en"),
    informativeReference: provenance.startsWith("QUDT") ? `http://qudt.org/vocab/unit/${id}` : "",
    keywords_en: keywords.filter((keyword) => !isChinese(keyword)).join(),
    exact: isExact,
    fraction: isExact ? size.toFraction() : "",
    offset: isZero(unit.offset) ? "" : printExact(unit.offset),
    scale: unit.scale,
    extraBases: powersKey(extraBases(unit.dimension)),
    register: unit.register ?? "",
    commonness: unit.commonness,
    occurrences: unit.occurrences,
    provenance,
  };
}

/** Writes the whole knowledge base, the most frequent unit first, and gives their number. Rejects with `OutputError`. */
export async function exportUnits(output: string): Promise<number> {
  await runTask(writeRecords(output, Object.keys(unitRecord(unitById("M"))), allUnits().map(unitRecord)), {});
  return allUnits().length;
}
