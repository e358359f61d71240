import { sourceOf } from "../../augment/edits.js";
import { OPERATION_BUCKETS, operationBucket } from "../../augment/stats.js";
import type { Problem, Variant } from "../../corpus/problem.js";
import { TASK_NAMES } from "../../dimeval/item.js";
import { ONE } from "../../numbers/exact.js";
import { toCodePoints } from "../../numbers/reading.js";
import { findMentions } from "../../quantity/find.js";
import type { Mention } from "../../quantity/mention.js";

export const FACETS = {
  part: "sources and variants",
  task: "task",
  language: "language",
  direction: "direction",
  numberType: "direction and type",
  method: "method",
  dimension: "dimension edited",
  unitPair: "unit pair",
  operations: "operation count",
} as const;
export type Facet = keyof typeof FACETS;

/** For each facet, the positions of the problems in each of its groups. A variant may be in several groups. */
export type Groups = Readonly<Partial<Record<Facet, ReadonlyMap<string, readonly number[]>>>>;

function unitLabel({ unit, magnitude, role }: Mention): string {
  const name = unit?.inProblems.symbol ?? unit?.en[0] ?? unit?.id ?? "?";
  return `${role === "per" ? "per " : ""}${magnitude === ONE ? "" : `${magnitude.n.toLocaleString("en")} `}${name}`;
}

function editedUnits(variant: Variant): { dimensions: string[]; pairs: string[] } {
  const text = sourceOf(variant)?.original_text ?? "";
  const [before, after] = [findMentions(text), findMentions(variant.original_text)];
  const [dimensions, pairs]: [string[], string[]] = [[], []];
  for (const { start, factor } of variant.edits) {
    const index = before.findIndex((mention) => toCodePoints(text, mention.start) === start);
    const [old, now] = [before[index], after[index]];
    if (old?.unit) dimensions.push(old.unit.kind);
    if (old && now && factor) pairs.push(`${unitLabel(old)} → ${unitLabel(now)}`);
  }
  return { dimensions, pairs };
}

/** Groups that are still being filled. */
export type OpenGroups = Partial<Record<Facet, Map<string, number[]>>>;

export function addToGroup(groups: OpenGroups, facet: Facet, label: string, index: number): void {
  groups[facet] ??= new Map();
  const members = groups[facet].get(label);
  if (!members) groups[facet].set(label, [index]);
  else if (members.at(-1) !== index) members.push(index);
}

/** Sorts a problem into its groups. Without `detailed`, only into those that need no reading of the text. */
export function sortProblem(groups: OpenGroups, problem: Problem, index: number, detailed: boolean): void {
  const variant = problem.edits ? (problem as Variant) : undefined;
  for (const { method } of variant?.edits ?? []) addToGroup(groups, "method", method, index);
  if (!detailed) return;
  if (problem.equation) addToGroup(groups, "operations", operationBucket(problem), index);
  const { dimensions = [], pairs = [] } = variant ? editedUnits(variant) : {};
  for (const dimension of dimensions) addToGroup(groups, "dimension", dimension, index);
  for (const pair of pairs) addToGroup(groups, "unitPair", pair, index);
}

export function mergeGroups(groups: OpenGroups, later: Groups): void {
  for (const [facet, members] of Object.entries(later)) {
    for (const [label, indices] of members)
      for (const index of indices) addToGroup(groups, facet as Facet, label, index);
  }
}

/** The facets and their groups in the order that reports show them. */
export function inReadingOrder(groups: Groups): Groups {
  const facets = Object.keys(FACETS) as Facet[];
  return Object.fromEntries(facets.flatMap((facet) => (groups[facet] ? [[facet, ordered(facet, groups[facet])]] : [])));
}

function ordered(facet: Facet, members: ReadonlyMap<string, readonly number[]>): Map<string, readonly number[]> {
  const rank = ([label, indices]: readonly [string, readonly number[]]): number =>
    facet === "operations"
      ? (OPERATION_BUCKETS as readonly string[]).indexOf(label)
      : facet === "task"
        ? (TASK_NAMES as readonly string[]).indexOf(label)
        : facet === "dimension" || facet === "unitPair"
          ? -indices.length
          : 0;
  return new Map([...members].sort((a, b) => rank(a) - rank(b) || a[0].localeCompare(b[0], "en")));
}
