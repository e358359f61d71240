import { type Exact, same } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import type { Mention } from "../../quantity/mention.js";
import type { Register } from "../../units/unit.js";
import type { Analysis, Site } from "../analysis/analyse.js";
import type { Target } from "../languages/language.js";
import type { Augmenter, Proposal } from "./augmenter.js";

const NONE: readonly Proposal[] = [];
const SHORT_NUMBER = 4;

function isIn(target: Target, mention: Mention): boolean {
  return mention.unit === target.unit && same(target.unit.size.mul(mention.magnitude), target.size);
}

/** Whether the target is the unit of the other side, so that the edit would take a conversion out of the problem. */
function undoesConversion(target: Target, mention: Mention, { mentions }: Analysis): boolean {
  const otherSide = mention.role === "given" ? "asked" : "given";
  return mention.role !== "per" && mentions.some((other) => other.role === otherSide && isIn(target, other));
}

/** Common units and short numbers are drawn most. `wide` levels the frequencies, or rare units would hardly appear. */
function weightOf(target: Target, value: Exact, units: Register): number {
  const excess = Math.max(0, printExact(value).length - SHORT_NUMBER);
  return units === "wide" ? target.frequency ** 0.2 / Math.sqrt(1 + excess) : (target.frequency / (1 + excess)) ** 3;
}

/** Restates a mention in each suitable unit. `old` is the number that changes: a given's own, or the answer. */
function rescale({ mention }: Site, analysis: Analysis, units: Register, old: Exact): Proposal[] {
  const {
    problem: { original_text: text },
    language,
  } = analysis;
  const { role } = mention;
  const proposals: Proposal[] = [];
  for (const { target, factor: perUnit } of language.targets(text, mention, units)) {
    // A rate per minute is a sixtieth of the rate per hour.
    const factor = role === "per" ? perUnit.inverse() : perUnit;
    const value = old.mul(factor);
    if (!language.isTidy(value, old, target, role === "given" ? undefined : units)) continue;
    const to = undoesConversion(target, mention, analysis) ? undefined : language.restate(text, mention, target, value);
    if (to !== undefined) proposals.push({ to, unit: target.unit, factor, weight: weightOf(target, value, units) });
  }
  return proposals;
}

/** 150千克 becomes 150000克, and the equation converts it back. */
export const contextDimension: Augmenter = {
  method: "context-dimension",
  propose(site, analysis, units) {
    const { role, value } = site.mention;
    return role === "given" && value && !site.refusal ? rescale(site, analysis, units, value) : NONE;
  },
};

/** 多少千克 becomes 多少吨, or the question's 每小时 becomes 每分钟, and the answer is scaled. */
export const questionDimension: Augmenter = {
  method: "question-dimension",
  propose: (site, analysis, units) =>
    site.mention.role !== "given" && !site.refusal ? rescale(site, analysis, units, analysis.answer) : NONE,
};
