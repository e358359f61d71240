import { type Exact, ONE, same } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import { findMentions } from "../../quantity/find.js";
import { type Mention, sizeOf } from "../../quantity/mention.js";
import type { Analysis } from "../analysis/analyse.js";
import type { Fault } from "./fault.js";

/** A mention of the source that the variant has in a unit of another size. */
export interface Rescaling {
  readonly old: Mention;
  readonly now: Mention;
  /** What the given's number, or the answer, must be multiplied by. */
  readonly factor: Exact;
}

const LAYOUT = /[\s\p{P}]/gu;
const EXCERPT = 12;

function sameWords(a: string, b: string): boolean {
  return a === b || a.replace(LAYOUT, "") === b.replace(LAYOUT, "");
}

function comparable(old: Mention, now: Mention): boolean {
  return old.role === now.role && old.unit?.kind === now.unit?.kind && old.per?.kind === now.per?.kind;
}

/** Reads the finished text afresh and sets it beside the source's, mention by mention. Adds to `faults`. */
export function compareTexts({ problem, mentions }: Analysis, text: string, faults: Fault[]): Rescaling[] | undefined {
  const source = problem.original_text;
  const found = findMentions(text);
  const rescalings: Rescaling[] = [];
  let sourceDone = 0;
  let done = 0;
  for (let index = 0; index <= mentions.length; index++) {
    const old = mentions.at(index);
    const now = found.at(index);
    if (!sameWords(source.slice(sourceDone, old?.start), text.slice(done, now?.start)) || !old !== !now) {
      const [was, is] = [source.slice(sourceDone), text.slice(done)];
      let common = 0;
      while (common < was.length && was[common] === is[common]) common++;
      const excerpt = (part: string): string => part.slice(Math.max(0, common - 4), common + EXCERPT);
      faults.push({ kind: "text", message: `more than a unit changed: "${excerpt(was)}" became "${excerpt(is)}"` });
      return undefined;
    }
    if (!old || !now) break;
    sourceDone = old.end;
    done = now.end;
    const from = source.slice(old.start, old.end);
    const to = text.slice(now.start, now.end);
    if (from === to && old.unit === now.unit && old.role === now.role) continue;
    if (!comparable(old, now)) {
      const shown = now.unit ? to : `${text.slice(now.start, now.end + 2)}…`;
      faults.push({ kind: "text", message: `${from} became ${shown}, which is no known unit of the same kind` });
      return undefined;
    }
    const oldSize = sizeOf(old);
    const size = sizeOf(now);
    const factor = size === oldSize ? ONE : old.role === "per" ? size.div(oldSize) : oldSize.div(size);
    if (old.value && now.value && !same(old.value.mul(factor), now.value)) {
      const drifted = printExact(now.value.div(factor)) + source.slice(old.numberEnd, old.end);
      faults.push({ kind: "given", message: `the given ${from} became ${to}, which is ${drifted}` });
    }
    if (!same(factor, ONE)) rescalings.push({ old, now, factor });
  }
  return rescalings;
}

/** What the rescaled question multiplies the answer by. */
export function answerFactorOf(rescalings: readonly Rescaling[]): Exact {
  return rescalings.reduce((product, { old, factor }) => (old.value ? product : product.mul(factor)), ONE);
}
