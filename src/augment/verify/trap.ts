import { NO_ANSWER } from "../../corpus/problem.js";
import { same } from "../../numbers/exact.js";
import { toCodePoints } from "../../numbers/reading.js";
import { findMentions } from "../../quantity/find.js";
import type { Analysis } from "../analysis/analyse.js";
import { decoysFor } from "../augmenters/trap.js";
import { applyEdits } from "../edits.js";
import type { Fault } from "./fault.js";
import type { Claim } from "./verify.js";

/** A trap must differ from its source in one needed given's unit, so that it has no answer, and must say that it has none. */
export function trapFaults({ original_text: text, edits = [], ans, equation }: Claim, analysis: Analysis): Fault[] {
  const source = analysis.problem.original_text;
  const site = analysis.sites.find(({ mention }) => toCodePoints(source, mention.start) === edits[0]?.start);
  if (!site || edits.length > 1 || applyEdits(source, edits) !== text)
    return [{ kind: "edits", message: "a trap must be one edit of a given" }];
  const now = findMentions(text)[analysis.mentions.indexOf(site.mention)];
  const isSameNumber = now?.value && site.mention.value && same(now.value, site.mention.value);
  if (!isSameNumber || !now.unit || !decoysFor(site, analysis).includes(now.unit)) {
    return [{ kind: "unsafe", message: `with ${edits[0]?.to}, the problem may still have an answer` }];
  }
  return ans === NO_ANSWER && equation === ""
    ? []
    : [{ kind: "answer", message: `a trap has no equation, and its answer is "${NO_ANSWER}"` }];
}
