import type { Dimension } from "../../units/dimension.js";
import { keywordEvidence, surroundings } from "../../units/link.js";
import { fromTable, QUANTITY_KINDS, unitById } from "../../units/table.js";

/** A keyword about 20 characters away. */
const MIN_EVIDENCE = 0.2;

const usualUnits = fromTable(() =>
  [...QUANTITY_KINDS.values()].map(({ unit, zh, en, keywords }) => ({
    ...unitById(unit),
    keywords: [zh, en, ...keywords],
  })),
);

/** The dimensions that the words around a span speak of, the best supported first. */
export function kindsHintedAt(text: string, start: number, end: number): Dimension[] {
  const around = surroundings(text, start, end);
  return usualUnits()
    .map((unit) => ({ unit, evidence: keywordEvidence(unit, around) }))
    .filter(({ evidence }) => evidence >= MIN_EVIDENCE)
    .sort((a, b) => b.evidence - a.evidence)
    .map(({ unit }) => unit.dimension);
}
