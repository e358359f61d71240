import type { Problem } from "../../corpus/problem.js";
import { attempt } from "../../equation/calculate.js";
import { evaluate } from "../../equation/evaluate.js";
import { parseEquation } from "../../equation/parse.js";
import { EquationError, type Expression, type Literal } from "../../equation/syntax.js";
import { type Exact, same } from "../../numbers/exact.js";

import { findMentions } from "../../quantity/find.js";
import type { Mention } from "../../quantity/mention.js";
import { assumesTaxRate, nounMismatch } from "../languages/chinese-wording.js";
import { languageOfProblem } from "../languages/index.js";
import type { ProblemLanguage } from "../languages/language.js";
import type { Reason } from "../reasons.js";
import { type Alignment, align, statesUnit } from "./align.js";
import { type Figures, typeFigures } from "./figures.js";
import { DOUBT, looksLikeConstant } from "./readings.js";
import {
  ALL_BASES,
  type Bases,
  basesOf,
  dimensionOfKind,
  sameScale,
  TIME,
  typeOfMention,
  typeOfUnit,
  UNKNOWN,
} from "./unit-type.js";

/** A place where a unit can be replaced. */
export interface Site {
  readonly mention: Mention;
  /** Whether its unit may be spelled another way. */
  readonly respellable: boolean;
  /** Why it must not be rescaled, or undefined if that is safe. */
  readonly refusal: Reason | undefined;
  /** The equation's literals that stand for a safe given. */
  readonly literals: readonly Literal[];
}

export interface Analysis {
  readonly problem: Problem;
  readonly expression: Expression;
  readonly answer: Exact;
  readonly language: ProblemLanguage;
  readonly mentions: readonly Mention[];
  /** What the type check found, if any reading fits. */
  readonly alignment: Alignment | undefined;
  /** Each given and question that has a unit, and the 每 that a question's answer is counted per. */
  readonly sites: readonly Site[];
}

/** A source that gets no variant by any method. */
export interface Unusable {
  readonly reason: Reason;
}

/** Everything that is known about a problem before its sites are judged. */
interface Evidence {
  readonly text: string;
  readonly language: ProblemLanguage;
  readonly expression: Expression;
  readonly answer: Exact;
  untracked(index: number): Reason | readonly Literal[] | undefined;
  readonly figures: Figures;
  readonly alignment: Alignment | undefined;
  readonly frozen: readonly (readonly [Bases, Reason])[];
  readonly answerHazard: Reason | undefined;
}

const NO_LITERALS: readonly Literal[] = [];

/** The dimensions that nothing may be rescaled in, each with its reason, the plainest first. */
function frozenBases(
  language: ProblemLanguage,
  figures: Figures,
  alignment: Alignment | undefined,
  halfStatedSpeed: boolean,
): [Bases, Reason][] {
  const { asks, text } = figures;
  if (asks.length > 1) return [[ALL_BASES, "unclear-question"]];
  if (!alignment || !language.trusts(alignment)) return [[ALL_BASES, "unproven"]];
  const ask = asks[0]?.mention;
  const { doubts, resultBases, misfitBases } = alignment;
  const named = ask?.impliedKind ? basesOf(dimensionOfKind(ask.impliedKind)) : 0;
  const borrowed = doubts & DOUBT.borrowedUnit ? ALL_BASES : doubts & ALL_BASES;
  return [
    [
      statesUnit(ask) ? 0 : resultBases | named || (language.seeksPureNumber(text) ? 0 : ALL_BASES),
      "implied-answer-unit",
    ],
    [borrowed | (halfStatedSpeed ? TIME : 0), "half-stated-unit"],
    [misfitBases | (doubts & (DOUBT.strangeNumber | DOUBT.rateIgnored) ? ALL_BASES : 0), "unproven"],
  ];
}

function frozenReason(
  { frozen, language, alignment, answer }: Evidence,
  mention: Mention,
  mentions: readonly Mention[],
): Reason | undefined {
  const bases = basesOf(typeOfMention(mention).dimension);
  const { dimension, scale } = alignment?.result ?? UNKNOWN;
  const own = typeOfUnit(mention.unit);
  const isExempt =
    dimension === own?.dimension &&
    sameScale(scale, own.scale) &&
    alignment &&
    language.keepsAnswerUnit?.(mention, mentions, alignment, answer);
  return frozen.find(
    ([frozenSet, reason]) => frozenSet & bases && !(isExempt && reason === "implied-answer-unit"),
  )?.[1];
}

function judgeGiven({ alignment }: Evidence, given: Mention): Reason | readonly Literal[] {
  const literals = alignment?.literalsOf(given);
  if (!alignment || !literals) return "unclear-literal";
  if (literals.length === 0) return "not-in-equation";
  // Only the dimensions can tell the 2 of 2米 from the 2 of a triangle.
  return looksLikeConstant(given) && !(alignment.proven && alignment.askKnown) ? "unclear-literal" : literals;
}

function judgeAsk({ text, language, figures, alignment, answerHazard }: Evidence, ask: Mention): Reason | undefined {
  if (ask.role === "asked" && ask !== figures.asks[0]?.mention) return "unclear-question";
  if (answerHazard || alignment?.proven) return answerHazard;
  // The equation does not show the answer's unit, so it must at least be worked from the givens.
  return alignment?.usesGivens && !language.seeksExtreme(text) ? undefined : "unproven";
}

/** The 每小时 of 每小时行多少千米 can be rescaled if it governs the answer and nothing else. */
function governsOnlyAnswer({ figures, alignment }: Evidence, mentions: readonly Mention[], per: Mention): boolean {
  const ask = figures.asks[0];
  return (
    ask?.rate?.mention === per &&
    ask.governed &&
    ask.mention.end === ask.mention.unitEnd &&
    alignment?.proven === true &&
    // 甲每小时比乙每小时多行多少千米 compares two rates, which must stay in one unit.
    !mentions.some((other) => other !== per && other.role === "per" && other.clause === per.clause) &&
    !figures.numbers.some(({ mention }) => mention.clause === per.clause && (mention.unit || !mention.pure))
  );
}

function findSites(evidence: Evidence, mentions: readonly Mention[]): Site[] {
  const { text, language, expression } = evidence;
  const sites: Site[] = [];
  mentions.forEach((mention, index) => {
    const { role } = mention;
    if (!mention.unit || role === "clock" || (role === "per" && !governsOnlyAnswer(evidence, mentions, mention)))
      return;
    const lock = language.lock(text, mentions, index);
    const verdict =
      lock ??
      evidence.untracked(index) ??
      language.localHazard(text, mentions, index, expression) ??
      frozenReason(evidence, mention, mentions) ??
      (role === "given" ? judgeGiven(evidence, mention) : judgeAsk(evidence, mention));
    sites.push({
      mention,
      respellable: !lock && role !== "per",
      refusal: typeof verdict === "string" ? verdict : undefined,
      literals: typeof verdict === "object" ? verdict : NO_LITERALS,
    });
  });
  return sites;
}

/** Finds where a problem's units can be replaced without changing what it means. */
export function analyse(problem: Problem): Analysis | Unusable {
  if (problem.equation === "" && typeof problem.answer === "string") return { reason: "unlinked-steps" };
  const parsed = attempt(() => {
    const expression = parseEquation(problem.equation);
    return { expression, value: evaluate(expression), answer: evaluate(parseEquation(problem.ans)) };
  });
  if (parsed instanceof EquationError) return { reason: "unreadable-equation" };
  const { expression, answer } = parsed;
  if (!same(parsed.value, answer)) return { reason: "equation-misses-answer" };

  const text = problem.original_text;
  const language = languageOfProblem(text);
  if (!language) return { reason: /\p{L}{3}/u.test(text) ? "other-language" : "no-unit" };
  const mentions = findMentions(text);
  if (!mentions.some(({ unit }) => unit))
    return { problem, expression, answer, language, mentions, alignment: undefined, sites: [] };

  const figures = typeFigures(text, mentions);
  const alignment = align(expression, figures);
  const mismatches = figures.numbers.concat(figures.asks).map((figure) => nounMismatch(text, figure));
  if (alignment?.clash || mismatches.includes("wrong-unit")) return { reason: "wrong-unit" };

  if (assumesTaxRate(text, expression, mentions)) return { reason: "unstated-fact" };

  const hazards = language.hazards(text, mentions);
  const frozen = hazards.all
    ? [[ALL_BASES, hazards.all] as const]
    : [
        ...frozenBases(language, figures, alignment, mismatches.includes("half-stated-unit")),
        [hazards.stray ?? 0, "half-stated-unit"] as const,
      ];
  const untracked: Evidence["untracked"] = (index) => {
    const verdict = language.judgeUntracked?.(text, mentions, index, expression);
    if (!verdict) return undefined;
    return (
      hazards.all ??
      (figures.asks.length > 1 ? "unclear-question" : mentions[index]?.role === "asked" ? hazards.answer : undefined) ??
      verdict
    );
  };
  const sites = findSites(
    { text, language, expression, answer, untracked, figures, alignment, frozen, answerHazard: hazards.answer },
    mentions,
  );
  return { problem, expression, answer, language, mentions, alignment, sites };
}
