import { extractQuantities } from "../../quantity/extract.js";
import { findDoubts } from "../annotate/doubts.js";
import { MAX_SENTENCE_LENGTH } from "../annotate/job.js";
import { type AnnotatedSentence, around, type PointSpan } from "../annotate/sentences.js";
import type { Fact } from "./facts.js";
import { wordings } from "./templates.js";
import type { Triple } from "./triples.js";

export interface MaskedSentence extends AnnotatedSentence, Triple {
  /** The text with the object's quantity as `[MASK]`. */
  readonly masked: string;
  /** That quantity's span in `text`, in code points. */
  readonly mask_span: PointSpan;
}

export const SENTENCE_COLUMNS = [
  "id",
  "text",
  "quan",
  "subject",
  "predicate",
  "object",
  "masked",
  "mask_span",
] as const;

const MASK = "[MASK]";

/** A text as a fact's sentence, if it holds the quantity exactly once and nothing else in it is in doubt. */
export function maskedSentence(fact: Fact, text: string): MaskedSentence | undefined {
  if (text.length > MAX_SENTENCE_LENGTH || text.includes(MASK)) return undefined;
  const quan = extractQuantities(text);
  const [stated, again] = quan.filter(
    ({ unit_id, amounts }) => unit_id === fact.unit_id && amounts.join() === fact.amounts.join(),
  );
  if (!stated || again || findDoubts(text, quan).some(({ quantity, doubt }) => doubt && quantity !== stated))
    return undefined;
  const { id, subject, predicate, object } = fact;
  const mask_span = stated.quantity_span;
  return { id, text, quan, subject, predicate, object, masked: around(text, mask_span).join(MASK), mask_span };
}

/** Undefined if no template reads back as the fact. */
export function fromTemplate(fact: Fact, seed: number): MaskedSentence | undefined {
  for (const text of wordings(fact, seed)) {
    const sentence = maskedSentence(fact, text);
    if (sentence) return sentence;
  }
  return undefined;
}
