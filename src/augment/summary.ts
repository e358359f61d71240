import type { Variant } from "../corpus/problem.js";
import type { Plan } from "./plan.js";
import type { Reason } from "./reasons.js";

/** A problem that can take no variant. */
export interface Skip {
  readonly id: string;
  readonly reason: Reason;
  readonly original_text: string;
}

/** Counts that add up over the parts of a corpus. */
export interface Tally {
  variants: number;
  /** Variants with at least one edit by each method. */
  readonly byMethod: Record<string, number>;
  /** Problems that can take no variant. */
  readonly skips: Partial<Record<Reason, number>>;
}

export interface AugmentSummary extends Readonly<Tally> {
  readonly read: number;
  /** The N of round(η·N): the problems read, or the sample. */
  readonly problems: number;
  /** Variants asked for. More than `variants` if η could not be reached. */
  readonly wanted: number;
  /** The rate achieved. */
  readonly eta: number;
}

export function emptyTally(): Tally {
  return { variants: 0, byMethod: {}, skips: {} };
}

function add<Key extends string>(counts: Partial<Record<Key, number>>, key: Key, more: number): void {
  counts[key] = (counts[key] ?? 0) + more;
}

export function methodsOf({ edits }: Variant): string[] {
  return edits.map(({ method }) => method).filter((method, index, all) => all.indexOf(method) === index);
}

export function countVariant(tally: Tally, methods: readonly string[]): void {
  tally.variants++;
  for (const method of methods) add(tally.byMethod, method, 1);
}

export function countSkip(tally: Tally, reason: Reason): void {
  add(tally.skips, reason, 1);
}

export function addTally(total: Tally, part: Tally): void {
  total.variants += part.variants;
  for (const [method, count] of Object.entries(part.byMethod)) add(total.byMethod, method, count);
  for (const [reason, count] of Object.entries(part.skips)) add(total.skips, reason as Reason, count);
}

function commonestFirst(counts: Partial<Record<string, number>>): Record<string, number> {
  const entries = Object.entries(counts) as [string, number][];
  return Object.fromEntries(entries.sort(([a, aCount], [b, bCount]) => bCount - aCount || a.localeCompare(b, "en")));
}

export function summarise({ counts, problems, wanted }: Plan, { variants, byMethod, skips }: Tally): AugmentSummary {
  const eta = problems === 0 ? 0 : variants / problems;
  const sorted = { byMethod: commonestFirst(byMethod), skips: commonestFirst(skips) };
  return { read: counts.length, problems, wanted, variants, eta, ...sorted };
}
