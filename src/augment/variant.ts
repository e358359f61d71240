import type { Edit, Variant } from "../corpus/problem.js";
import { type Replacement, replaceSpans, scaleEquation, timesFactor } from "../equation/rewrite.js";
import { ONE } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import type { Analysis } from "./analysis/analyse.js";
import type { Choice } from "./augmenters/augmenter.js";
import { rescales } from "./choices.js";
import { toCodePoints } from "./edits.js";
import { resegment, segmentByCharacter } from "./segmented.js";

function editOf(text: string, choice: Choice): Edit {
  const { method, site, proposal } = choice;
  const { start, end } = site.mention;
  const edit = {
    method,
    start: toCodePoints(text, start),
    end: toCodePoints(text, end),
    from: text.slice(start, end),
    to: proposal.to,
  };
  return rescales(choice) ? { ...edit, factor: printExact(proposal.factor) } : edit;
}

/** Each literal of a restated given becomes its new number, converted back: 2.5 becomes (2500/1000). */
function conversionsOf({ site, proposal: { factor } }: Choice): Replacement[] {
  return site.literals.map(({ start, end, value }) => ({
    start,
    end,
    to: `(${printExact(value.mul(factor))}${timesFactor(factor.inverse())})`,
  }));
}

/** The variant that the choices make of a problem. They are in the order of the text. */
export function buildVariant({ problem, answer }: Analysis, choices: readonly Choice[], id: string): Variant {
  const { original_text: text, segmented_text: segmented, equation, ans } = problem;
  const replacements = choices.map(({ site: { mention }, proposal }) => ({
    start: mention.start,
    end: mention.end,
    to: proposal.to,
  }));
  const rescaled = choices.filter(rescales);
  const answerFactor = rescaled.find(({ site }) => site.mention.role !== "given")?.proposal.factor ?? ONE;
  const newText = replaceSpans(text, replacements);
  const variant = {
    ...problem,
    id,
    original_text: newText,
    equation: scaleEquation(replaceSpans(equation, rescaled.flatMap(conversionsOf)), answerFactor),
    ans: answerFactor === ONE ? ans : printExact(answer.mul(answerFactor)),
    ori_id: problem.id,
    ori_equation: equation,
    ori_ans: ans,
    edits: choices.map((choice) => editOf(text, choice)),
  };
  if (segmented) variant.segmented_text = resegment(segmented, text, replacements) ?? segmentByCharacter(newText);
  return variant;
}
