import { ONE } from "../../numbers/exact.js";
import type { Role } from "../../quantity/mention.js";
import type { Analysis, Site } from "../analysis/analyse.js";
import type { Augmenter, Proposal } from "./augmenter.js";
import { unitTail } from "./spelling.js";

/** A unit's label and symbol are drawn more often than its other names. */
const OTHER_NAME_WEIGHT = 0.4;
const NONE: readonly Proposal[] = [];

function respell({ mention }: Site, { problem }: Analysis): Proposal[] {
  const { unit, role, form, magnitude } = mention;
  // 度 alone does not say which unit it is, and no spelling of a day or a month is interchangeable with another.
  if (!unit || (!unit.register && !unit.inProblems.symbol)) return [];
  const text = problem.original_text;
  const old = text.slice(mention.unitStart, mention.unitEnd);
  const head = text.slice(mention.start, mention.unitStart).trimEnd();
  const takesSymbol = (form === "digits" || role === "asked") && magnitude === ONE && mention.end === mention.unitEnd;
  const proposals: Proposal[] = [];
  for (const spelling of takesSymbol && unit.inProblems.symbol && old !== "度"
    ? [...unit.inProblems.zh, unit.inProblems.symbol]
    : unit.inProblems.zh) {
    const colloquial = spelling.endsWith("钱") || spelling.startsWith("个");
    if (old === "度" || (colloquial && magnitude !== ONE) || (spelling.startsWith("个") && head.endsWith(")")))
      continue;
    const tail = spelling === old ? undefined : unitTail(text, mention, unit, spelling);
    if (tail === undefined || tail === text.slice(mention.unitStart, mention.end)) continue;
    const isSymbol = spelling === unit.inProblems.symbol;
    const weight = isSymbol || spelling === unit.inProblems.zh[0] ? 1 : OTHER_NAME_WEIGHT;
    proposals.push({ to: (isSymbol && head === "几" ? "多少" : head) + tail, unit, factor: ONE, weight });
  }
  return proposals;
}

function formatAugmenter(method: string, role: Role): Augmenter {
  return {
    method,
    propose: (site, analysis) => (site.respellable && site.mention.role === role ? respell(site, analysis) : NONE),
  };
}

/** 150千克 becomes 150kg. */
export const contextFormat: Augmenter = formatAugmenter("context-format", "given");

/** 多少千克 becomes 多少kg. */
export const questionFormat: Augmenter = formatAugmenter("question-format", "asked");
