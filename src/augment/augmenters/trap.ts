import { attempt } from "../../equation/calculate.js";
import { evaluate } from "../../equation/evaluate.js";
import { EquationError } from "../../equation/syntax.js";
import { ONE, same } from "../../numbers/exact.js";
import { unitById } from "../../units/table.js";
import type { Unit } from "../../units/unit.js";
import type { Analysis, Site } from "../analysis/analyse.js";
import { basesOfUnit } from "../analysis/unit-type.js";
import type { Augmenter } from "./augmenter.js";

export const TRAP = "unit-trap";

/** For each kind, the units that may take its place. Mass and volume never swap: a litre of water weighs a kilogram. */
const DECOYS: Readonly<Record<string, readonly string[]>> = {
  length: ["KiloGM", "GM"],
  area: ["KiloGM", "MIN"],
  volume: ["MIN", "HR"],
  mass: ["M", "CentiM", "MIN"],
  time: ["KiloGM", "GM", "L"],
  // Time is spent and saved as money is, so it would read as an aside.
  money: ["M", "KiloGM"],
  dollars: ["M", "KiloGM"],
};

/** Whether the answer moves with the given, and the text does not say its amount a second time. */
function isNeeded({ mention, literals }: Site, { expression, answer, mentions }: Analysis): boolean {
  const moved = attempt(() =>
    evaluate(expression, {
      substitute: (literal) => (literals.includes(literal) ? literal.value.mul(7).div(3) : undefined),
    }),
  );
  const isRepeated = mentions.some(
    (other) =>
      other !== mention &&
      other.value &&
      mention.value &&
      same(other.value, mention.value) &&
      other.unit === mention.unit,
  );
  return !(moved instanceof EquationError) && !same(moved, answer) && !isRepeated;
}

/**
 * The units that would leave the problem with no answer. The given must be needed, the question must want a known unit or
 * a count, something else must be in the given's dimension, and nothing in the text may be in the new one to bridge the two.
 */
export function decoysFor(site: Site, analysis: Analysis): Unit[] {
  const { mention, refusal } = site;
  const { mentions, alignment } = analysis;
  const ask = mentions.find(({ role }) => role === "asked");
  const isProven =
    alignment?.proven && (ask?.unit || ask?.pure) && !refusal && mention.role === "given" && mention.magnitude === ONE;
  if (!isProven || !isNeeded(site, analysis)) return [];
  const others = mentions.reduce(
    (bases, other) => bases | (other === mention ? 0 : basesOfUnit(other.unit)) | basesOfUnit(other.per),
    0,
  );
  const hasDays = mentions.some(({ unit }) => unit?.dimension.T === 1);
  if (!(others & basesOfUnit(mention.unit))) return [];
  return (DECOYS[mention.unit?.kind ?? ""] ?? [])
    .map(unitById)
    .filter((unit) => !(basesOfUnit(unit) & others) && !(hasDays && unit.kind === "time"));
}

/** 5千米 becomes 5千克, after the paper's Figure 1. */
export const unitTrap: Augmenter = {
  method: TRAP,
  propose(site, analysis) {
    const { problem, language } = analysis;
    return decoysFor(site, analysis).flatMap((unit) => {
      const to = language.restate(
        problem.original_text,
        site.mention,
        { unit, magnitudeWord: "" },
        site.mention.value ?? ONE,
      );
      return to === undefined ? [] : [{ to, unit, factor: ONE, weight: unit.frequency }];
    });
  },
};
