import { printExact } from "../../numbers/print.js";
import { findQuantities } from "../../quantity/extract.js";
import type { Triple } from "./triples.js";

/** A triple whose object is a quantity. */
export interface Fact extends Triple {
  /** The triple's position in its file. */
  readonly id: string;
  readonly quantity: string;
  readonly unit_id: string;
  readonly amounts: readonly string[];
}

export const FACT_COLUMNS = ["id", "subject", "predicate", "object", "quantity", "unit_id", "amounts"] as const;

/** A longer cell is a description, whatever quantities it mentions. */
const MAX_CELL_LENGTH = 120;
const NOTE = /\s*[(（[][^()（）[\]]*[)）\]]$/;
const LEAD_IN = /^(?:\p{sc=Han}{0,4}|(?:[A-Za-z.]+ ){1,2})[ ~≈<>≤≥:：]*$/u;
const TAIL =
  /^ ?(?:左右|以[上下内]|上下|[多余整高长宽深厚重]|or (?:so|more|less)|long|tall|high|wide|deep|thick|old)?$/;

/** Without a closing note in brackets, which tells namesakes apart or gives the quantity again in other units. */
export function bare(cell: string): string {
  return cell.replace(/[。.;；]$/, "").replace(NOTE, "") || cell;
}

/** The fact that a triple states, if its object is one quantity with at most a few words such as 约 or "about". */
export function factOf(triple: Triple, position: number): Fact | undefined {
  const { subject, predicate, object } = triple;
  if (Math.max(predicate.length, object.length) > MAX_CELL_LENGTH) return undefined;
  // The predicate is the context that tells which unit 度 is.
  const text = `${predicate}：${bare(object)}`;
  const objectStart = predicate.length + 1;
  const found = findQuantities(text).find(({ start }) => start >= objectStart);
  if (!found || !LEAD_IN.test(text.slice(objectStart, found.start)) || !TAIL.test(text.slice(found.end)))
    return undefined;
  const [quantity, amounts] = [text.slice(found.start, found.end), found.amounts.map(printExact)];
  return { id: String(position), subject, predicate, object, quantity, unit_id: found.unit.id, amounts };
}
