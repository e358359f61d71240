import { Decimal } from "decimal.js";
import type { Settings } from "./options.js";

/** How many variants each problem is to get. */
export interface Plan {
  readonly counts: Uint32Array;
  /** 1 for each problem that takes part: all of them, or the sample. */
  readonly included: Uint8Array;
  /** 1 for each problem whose id an earlier one has. */
  readonly repeated: Uint8Array;
  readonly problems: number;
  readonly wanted: number;
  /** If capacities were counted too shortly to meet η, how far to count them now. */
  readonly nextLimit: number | undefined;
}

/** No problem gets more variants than this, however few others can take any. */
const MAX_PER_PROBLEM = 1000;

/** Equal ids have equal ranks. Their variants' ids would collide, so only the first of them gets any. */
function markRepeats(ranks: Float64Array): Uint8Array {
  const sorted = ranks.toSorted();
  const shared = new Set(sorted.filter((rank, index) => rank === sorted[index - 1]));
  const repeated = new Uint8Array(ranks.length);
  const seen = new Set<number>();
  if (shared.size === 0) return repeated;
  ranks.forEach((rank, index) => {
    if (seen.has(rank)) repeated[index] = 1;
    else if (shared.has(rank)) seen.add(rank);
  });
  return repeated;
}

/** Calls `take` for the `count` lowest-ranked problems among those that pass a test. */
function takeLowest(
  ranks: Float64Array,
  count: number,
  passes: (index: number) => boolean,
  take: (index: number) => void,
): void {
  if (count === 0) return;
  const candidates = ranks.filter((_, index) => passes(index)).sort();
  const highest = candidates[count - 1] ?? Number.POSITIVE_INFINITY;
  ranks.forEach((rank, index) => {
    if (rank <= highest && passes(index)) take(index);
  });
}

/**
 * Spreads round(η·N) variants as evenly as possible: every problem gets one before any gets two, and the last,
 * partial round goes to the lowest ranks. So a lower η gives a subset of a higher one.
 * `capacities` were counted up to `limit`.
 */
export function planVariants(capacities: Uint32Array, ranks: Float64Array, limit: number, settings: Settings): Plan {
  const { eta, sample, mode } = settings;
  const repeated = markRepeats(ranks);
  const included = new Uint8Array(ranks.length).fill(sample === undefined ? 1 : 0);
  const canTake = (index: number, level: number): boolean => (capacities[index] ?? 0) > level && !repeated[index];
  if (sample !== undefined)
    takeLowest(
      ranks,
      sample,
      (index) => canTake(index, 0),
      (index) => included.fill(1, index, index + 1),
    );
  const problems = included.reduce((total, flag) => total + flag, 0);
  const wanted = new Decimal(eta)
    .mul(sample ?? problems)
    .round()
    .toNumber();

  const counts = new Uint32Array(ranks.length);
  let left = wanted;
  let served = 0;
  for (let level = 0; level < limit && left > 0; level++) {
    served = 0;
    takeLowest(
      ranks,
      left,
      (index) => included[index] === 1 && canTake(index, level),
      (index) => {
        counts[index] = level + 1;
        served++;
      },
    );
    left -= served;
    if (served === 0) break;
  }
  const canGrow = left > 0 && served > 0 && mode !== "replace";
  const nextLimit = canGrow ? Math.min(2 * (limit + Math.ceil(left / served)), MAX_PER_PROBLEM) : limit;
  return { counts, included, repeated, problems, wanted, nextLimit: nextLimit > limit ? nextLimit : undefined };
}
