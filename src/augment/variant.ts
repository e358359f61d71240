import { type Edit, NO_ANSWER, type Variant } from "../corpus/problem.js";
import { type Replacement, replaceSpans, scaleEquation, timesFactor } from "../equation/rewrite.js";
import { ONE } from "../numbers/exact.js";
import { printExact } from "../numbers/print.js";
import type { Analysis } from "./analysis/analyse.js";
import type { Choice } from "./augmenters/augmenter.js";
import { TRAP } from "./augmenters/trap.js";
import { rescales } from "./choices.js";
import { toEdit } from "./edits.js";
import { nativeFields } from "./native-fields.js";
import { resegment, segmentByCharacter } from "./segmented.js";
import { foldEdits, type Stated } from "./state-unit.js";

function editOf(text: string, choice: Choice): Edit {
  const { method, site, proposal } = choice;
  const { start, end } = site.mention;
  const edit = toEdit(method, text, { start, end, to: proposal.to });
  return rescales(choice) ? Object.assign(edit, { factor: printExact(proposal.factor) }) : edit;
}

/** Each literal of a restated given becomes its new number, converted back: 2.5 becomes (2500/1000). */
function conversionsOf(choices: readonly Choice[]): Replacement[] {
  const conversions: Replacement[] = [];
  for (const { site, proposal } of choices) {
    for (const { start, end, value } of site.literals) {
      conversions.push({
        start,
        end,
        to: `(${printExact(value.mul(proposal.factor))}${timesFactor(proposal.factor.inverse())})`,
      });
    }
  }
  return conversions;
}

/** The variant that the choices make of a problem. They are in the order of the text. */
export function buildVariant(analysis: Analysis, choices: readonly Choice[], id: string, stated?: Stated): Variant {
  const { problem, answer } = analysis;
  const { original_text: text, segmented_text: segmented, equation, ans } = problem;
  const replacements = choices.map(({ site: { mention }, proposal }) => ({
    start: mention.start,
    end: mention.end,
    to: proposal.to,
  }));
  const rescaled = choices.filter(rescales);
  const answerFactor = rescaled.find(({ site }) => site.mention.role !== "given")?.proposal.factor ?? ONE;
  const newText = replaceSpans(text, replacements);
  // A spread followed by new fields takes several times as long as these assignments.
  const variant: Record<string, unknown> = Object.assign({}, problem);
  variant.id = id;
  variant.original_text = newText;
  if (segmented) variant.segmented_text = resegment(segmented, text, replacements) ?? segmentByCharacter(newText);
  if (rescaled.length > 0)
    variant.equation = scaleEquation(replaceSpans(equation, conversionsOf(rescaled)), answerFactor);
  if (answerFactor !== ONE) variant.ans = printExact(answer.mul(answerFactor));
  variant.ori_id = problem.id;
  variant.ori_equation = equation;
  variant.ori_ans = ans;
  const edits = choices.map((choice) => editOf(text, choice));
  variant.edits = stated ? foldEdits(stated, edits) : edits;
  if (choices[0]?.method === TRAP) [variant.equation, variant.ans] = ["", NO_ANSWER];
  return Object.assign(variant, nativeFields(variant as Variant, analysis, choices)) as Variant;
}
