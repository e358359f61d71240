import { sourceOf, toCodePoints } from "../augment/edits.js";
import { OPERATION_BUCKETS, operationBucket } from "../augment/stats.js";
import type { Variant } from "../corpus/problem.js";
import { ONE } from "../numbers/exact.js";
import { findMentions } from "../quantity/find.js";
import type { Mention } from "../quantity/mention.js";
import type { GoldSet } from "./gold.js";

export const FACETS = {
  part: "sources and variants",
  method: "method",
  dimension: "dimension edited",
  unitPair: "unit pair",
  operations: "operation count",
} as const;
export type Facet = keyof typeof FACETS;

/** For each facet, the positions of the problems in each of its groups. A variant may be in several groups. */
export type Groups = Readonly<Partial<Record<Facet, ReadonlyMap<string, readonly number[]>>>>;

function unitLabel({ unit, magnitude, role }: Mention): string {
  const name = unit?.symbol ?? unit?.en[0] ?? unit?.id ?? "?";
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

/** Sorts a set's problems into groups. Without `detailed`, only into those that need no reading of the text. */
export function groupsOf(gold: GoldSet, detailed: boolean): Groups {
  const groups: Partial<Record<Facet, Map<string, number[]>>> = {};
  const add = (facet: Facet, label: string, index: number): void => {
    groups[facet] ??= new Map();
    const members = groups[facet].get(label);
    if (!members) groups[facet].set(label, [index]);
    else if (members.at(-1) !== index) members.push(index);
  };
  const hasVariants = gold.sourceIds.some((id) => id !== undefined);
  const isMixed = hasVariants && gold.sourceIds.includes(undefined);
  gold.sourceIds.forEach((sourceId, index) => {
    const variant = gold.variantAt(index);
    if (isMixed) add("part", sourceId === undefined ? "sources" : "variants", index);
    for (const { method } of variant?.edits ?? []) add("method", method, index);
    if (!detailed) return;
    const problem = variant ?? gold.problemAt(index);
    if (problem.equation) add("operations", operationBucket(problem), index);
    const { dimensions = [], pairs = [] } = variant ? editedUnits(variant) : {};
    for (const dimension of dimensions) add("dimension", dimension, index);
    for (const pair of pairs) add("unitPair", pair, index);
  });
  return Object.fromEntries(
    Object.entries(groups).map(([facet, members]) => [facet, ordered(facet as Facet, members)]),
  );
}

function ordered(facet: Facet, members: ReadonlyMap<string, readonly number[]>): Map<string, readonly number[]> {
  const rank = ([label, indices]: readonly [string, readonly number[]]): number =>
    facet === "operations"
      ? (OPERATION_BUCKETS as readonly string[]).indexOf(label)
      : facet === "dimension" || facet === "unitPair"
        ? -indices.length
        : 0;
  return new Map([...members].sort((a, b) => rank(a) - rank(b) || a[0].localeCompare(b[0], "en")));
}
