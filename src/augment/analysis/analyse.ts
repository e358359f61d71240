import type { Problem } from "../../corpus/problem.js";
import { attempt } from "../../equation/calculate.js";
import { evaluate } from "../../equation/evaluate.js";
import { parseEquation } from "../../equation/parse.js";
import { EquationError, type Expression, type Literal } from "../../equation/syntax.js";
import { type Exact, same } from "../../numbers/exact.js";
import { isChinese } from "../../quantity/ask.js";
import { findMentions } from "../../quantity/find.js";
import type { Mention } from "../../quantity/mention.js";
import type { Reason } from "../reasons.js";
import { type Alignment, align, statesUnit } from "./align.js";
import { type Figures, typeFigures } from "./figures.js";
import { DOUBT, looksLikeConstant } from "./readings.js";
import { ALL_BASES, type Bases, basesOf, dimensionOfKind, TIME, typeOfMention } from "./unit-type.js";
import {
  assumesTaxRate,
  explainsAnother,
  inCompound,
  localHazard,
  nounMismatch,
  seeksExtreme,
  seeksPureNumber,
  wordingHazards,
} from "./wording.js";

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
  readonly mentions: readonly Mention[];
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
  readonly figures: Figures;
  readonly alignment: Alignment | undefined;
  readonly frozen: readonly (readonly [Bases, Reason])[];
  readonly answerHazard: Reason | undefined;
}

const ENGLISH_WORD = /[A-Za-z]{3}/;
const NO_LITERALS: readonly Literal[] = [];

/** The dimensions that nothing may be rescaled in, each with its reason, the plainest first. */
function frozenBases(
  text: string,
  figures: Figures,
  alignment: Alignment | undefined,
  halfStatedSpeed: boolean,
): [Bases, Reason][] {
  const { asks } = figures;
  if (asks.length > 1) return [[ALL_BASES, "unclear-question"]];
  if (!alignment) return [[ALL_BASES, "unproven"]];
  const ask = asks[0]?.mention;
  const { doubts, resultBases, misfitBases } = alignment;
  const named = ask?.impliedKind ? basesOf(dimensionOfKind(ask.impliedKind)) : 0;
  const borrowed = doubts & DOUBT.borrowedUnit ? ALL_BASES : doubts & ALL_BASES;
  return [
    [statesUnit(ask) ? 0 : resultBases | named || (seeksPureNumber(text) ? 0 : ALL_BASES), "implied-answer-unit"],
    [borrowed | (halfStatedSpeed ? TIME : 0), "half-stated-unit"],
    [misfitBases | (doubts & (DOUBT.strangeNumber | DOUBT.rateIgnored) ? ALL_BASES : 0), "unproven"],
  ];
}

function frozenReason({ frozen }: Evidence, mention: Mention): Reason | undefined {
  const bases = basesOf(typeOfMention(mention).dimension);
  return frozen.find(([frozenSet]) => frozenSet & bases)?.[1];
}

function judgeGiven({ alignment }: Evidence, given: Mention): Reason | readonly Literal[] {
  const literals = alignment?.literalsOf(given);
  if (!alignment || !literals) return "unclear-literal";
  if (literals.length === 0) return "not-in-equation";
  // Only the dimensions can tell the 2 of 2米 from the 2 of a triangle.
  return looksLikeConstant(given) && !(alignment.proven && alignment.askKnown) ? "unclear-literal" : literals;
}

function judgeAsk({ text, figures, alignment, answerHazard }: Evidence, ask: Mention): Reason | undefined {
  if (ask.role === "asked" && ask !== figures.asks[0]?.mention) return "unclear-question";
  if (answerHazard || alignment?.proven) return answerHazard;
  // The equation does not show the answer's unit, so it must at least be worked from the givens.
  return alignment?.usesGivens && !seeksExtreme(text) ? undefined : "unproven";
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

/** Why a mention may not be edited in any way. */
function lockOf(text: string, mentions: readonly Mention[], index: number): Reason | undefined {
  if (inCompound(text, mentions, index)) return "compound";
  const mention = mentions[index] as Mention;
  if (mention.form === "share") return "number-matters";
  return explainsAnother(text, mentions, mention) ? "explains-another-unit" : undefined;
}

function findSites(evidence: Evidence, mentions: readonly Mention[]): Site[] {
  const { text } = evidence;
  const sites: Site[] = [];
  mentions.forEach((mention, index) => {
    const { role } = mention;
    if (!mention.unit || role === "clock" || (role === "per" && !governsOnlyAnswer(evidence, mentions, mention)))
      return;
    const lock = lockOf(text, mentions, index);
    const verdict =
      lock ??
      localHazard(text, mentions, index) ??
      frozenReason(evidence, mention) ??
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
  const parsed = attempt(() => {
    const expression = parseEquation(problem.equation);
    return { expression, value: evaluate(expression), answer: evaluate(parseEquation(problem.ans)) };
  });
  if (parsed instanceof EquationError) return { reason: "unreadable-equation" };
  const { expression, answer } = parsed;
  if (!same(parsed.value, answer)) return { reason: "equation-misses-answer" };

  const text = problem.original_text;
  if (!isChinese(text)) return { reason: ENGLISH_WORD.test(text) ? "not-chinese" : "no-unit" };
  const mentions = findMentions(text);
  if (!mentions.some(({ unit }) => unit)) return { problem, expression, answer, mentions, sites: [] };

  const figures = typeFigures(text, mentions);
  const alignment = align(expression, figures);
  const mismatches = figures.numbers.concat(figures.asks).map((figure) => nounMismatch(text, figure));
  if (alignment?.clash || mismatches.includes("wrong-unit")) return { reason: "wrong-unit" };

  if (assumesTaxRate(text, expression, mentions)) return { reason: "unstated-fact" };

  const hazards = wordingHazards(text);
  const frozen = hazards.all
    ? [[ALL_BASES, hazards.all] as const]
    : frozenBases(text, figures, alignment, mismatches.includes("half-stated-unit"));
  const sites = findSites({ text, figures, alignment, frozen, answerHazard: hazards.answer }, mentions);
  return { problem, expression, answer, mentions, sites };
}
