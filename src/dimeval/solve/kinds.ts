import * as Either from "effect/Either";
import { kindName } from "../../units/describe.js";
import { type Dimension, timesPowers } from "../../units/dimension.js";
import { parseUnit } from "../../units/resolve.js";
import { allUnits, fromTable, QUANTITY_KINDS, unitById } from "../../units/table.js";
import { GLOSSARY } from "./glossary.js";

function kindKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replaceAll("粘", "黏");
}

const kindDimensions = fromTable(() => {
  const byName = new Map<string, Dimension>();
  const usual = (id: string): Dimension => unitById(QUANTITY_KINDS.get(id)?.unit ?? "ONE").dimension;
  for (const unit of allUnits().toReversed())
    for (const id of unit.quantityKinds) byName.set(kindKey(id), unit.dimension);
  for (const [unit, terms] of GLOSSARY) {
    for (const term of terms.split(",")) byName.set(term, Either.getOrThrow(parseUnit(unit)).dimension);
  }
  for (const id of QUANTITY_KINDS.keys()) {
    for (const name of [id, kindName(id, "zh"), kindName(id, "en")]) byName.set(kindKey(name), usual(id));
  }
  return byName;
});

/** Words that make one kind of another: 比 is per mass, 摩尔 per mole. */
const KIND_AFFIXES: readonly (readonly [RegExp, Dimension])[] = [
  [/^(?:比|质量|specific)(.+)$/, { M: -1 }],
  [/^(?:摩尔|molar)(.+)$/, { A: -1 }],
  [/^(.+?)(?:变化率|流率|流量|速率|率)$/, { T: -1 }],

  [/^(.+)通量密度$/, { L: -2 }],
  [/^(.+)梯度$/, { L: -1 }],
  [/^(.+)线密度$/, { L: -1 }],
  [/^(.+)面密度$/, { L: -2 }],
  [/^(.+?)(?:体?密度|浓度)$/, { L: -3 }],
  [/^(.+)通量$/, { L: -2, T: -1 }],
];

/** The dimensions that a quantity kind's name may stand for, the likeliest first. */
export function dimensionsOfKind(name: string, depth = 2): Dimension[] {
  const [key, known] = [kindKey(name), kindDimensions()];
  const listed = known.get(key);
  if (listed || depth === 0) return listed ? [listed] : [];
  const inner = (part = ""): Dimension[] => dimensionsOfKind(part, depth - 1);
  const [, below, above] = /^(?:每|单位)+(.{2})的?(.+)$/.exec(key) ?? /^(?=.+每(.+))(.+)每/.exec(key) ?? [];
  const quotients = above
    ? inner(above).flatMap((top) => inner(below).map((bottom) => timesPowers(top, bottom, -1)))
    : [];
  const derived = KIND_AFFIXES.flatMap(([affix, change]) => {
    const stem = affix.exec(key)?.[1];
    return stem ? inner(stem).map((dimension) => timesPowers(dimension, change)) : [];
  });
  // In Chinese the last word is the head: 射频功率 is a 功率.
  const head = Array.from(key, (_, at) => key.slice(at)).find((tail) => tail.length > 1 && known.has(tail));
  return [...quotients, ...derived, ...(head ? inner(head) : [])];
}
