import { type Exact, same } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import type { Mention } from "../../quantity/mention.js";
import type { Register } from "../../units/unit.js";
import type { Analysis, Site } from "../analysis/analyse.js";
import type { Augmenter, Proposal } from "./augmenter.js";
import { unitTail, usesSymbol } from "./spelling.js";
import { type Target, targetsFor } from "./targets.js";
import { isTidy, weightOf } from "./tidy.js";

const NONE: readonly Proposal[] = [];

function isIn(target: Target, mention: Mention): boolean {
  return mention.unit === target.unit && same(target.unit.size.mul(mention.magnitude), target.size);
}

/** Whether the target is the unit of the other side, so that the edit would take a conversion out of the problem. */
function undoesConversion(target: Target, mention: Mention, { mentions }: Analysis): boolean {
  const otherSide = mention.role === "given" ? "asked" : "given";
  return mention.role !== "per" && mentions.some((other) => other.role === otherSide && isIn(target, other));
}

/** Restates a mention in each suitable unit. `old` is the number that changes: a given's own, or the answer. */
function rescale({ mention }: Site, analysis: Analysis, units: Register, old: Exact): Proposal[] {
  const text = analysis.problem.original_text;
  const { role } = mention;
  const proposals: Proposal[] = [];
  for (const { target, factor: perUnit } of targetsFor(text, mention, units)) {
    const { unit, magnitudeWord } = target;
    // A rate per minute is a sixtieth of the rate per hour.
    const factor = role === "per" ? perUnit.inverse() : perUnit;
    const value = old.mul(factor);
    if (!isTidy(value, old, target, role === "given" ? undefined : units)) continue;
    if (undoesConversion(target, mention, analysis) || (role === "per" && (magnitudeWord || unit.kind === "money")))
      continue;
    const symbol = usesSymbol(text, mention) && !magnitudeWord ? unit.inProblems.symbol : undefined;
    const tail = unitTail(text, mention, unit, symbol ?? unit.inProblems.zh[0] ?? "");
    // Nobody writes 0.3万元钱.
    if (tail === undefined || (magnitudeWord && tail.endsWith("钱"))) continue;
    const printed = printExact(value);
    const head = role === "given" ? printed : role === "per" ? "每" : "多少";
    proposals.push({ to: head + magnitudeWord + tail, unit, factor, weight: weightOf(target, printed, units) });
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
