import { hashText } from "../../numbers/random.js";
import { type Identities, joinColumns } from "./identity.js";
import type { Shares, Split } from "./options.js";

/** Sets of hashes that can be merged. Flat arrays hold millions of them, as a Map would not. */
class DisjointSets {
  private readonly sorted: Float64Array;
  private readonly parents: Int32Array;

  constructor(columns: readonly Float64Array[]) {
    this.sorted = joinColumns(columns).sort();
    this.parents = new Int32Array(this.sorted.length).map((_, index) => index);
  }

  get size(): number {
    return this.sorted.length;
  }

  /** The place of a hash that the constructor was given. */
  placeOf(hash: number): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.sorted[middle] as number) < hash) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  rootOf(place: number): number {
    const { parents } = this;
    let at = place;
    while (parents[at] !== at) at = parents[at] = parents[parents[at] as number] as number;
    return at;
  }

  merge(place: number, other: number): void {
    this.parents[this.rootOf(place)] = this.rootOf(other);
  }
}

/** Merges each item with its source, and gives the place of each item's text. */
function link(sets: DisjointSets, { text, source, id, sourceId }: Identities): Int32Array {
  const places = new Int32Array(text.length).map((_, index) => sets.placeOf(text[index] as number));
  // Corpora share ids, so an id links only where no text can, and only within one file.
  const orphans = new Map<number, number>();
  places.forEach((place, index) => {
    const parent = sourceId[index] as number;
    if (source[index] !== text[index]) sets.merge(place, sets.placeOf(source[index] as number));
    if (Number.isNaN(parent)) return;
    sets.merge(place, orphans.get(parent) ?? place);
    orphans.set(parent, place);
  });
  if (orphans.size > 0)
    places.forEach((place, index) => void sets.merge(place, orphans.get(id[index] as number) ?? place));
  return places;
}

export type Fate = Split | "excluded" | "excluded-relative";

/**
 * Where each item goes. A family is a source, its variants and every copy of their texts. Its split follows from its
 * source's text and the seed, so exports of one corpus at different η hold out the same problems.
 */
export function placeFamilies(
  items: Identities,
  excluded: readonly Identities[],
  [train, valid]: Shares,
  seed: number,
): (index: number) => Fate {
  const sets = new DisjointSets([items, ...excluded].flatMap(({ text, source }) => [text, source]));
  const places = link(sets, items);
  const [isExcluded, hasExcluded] = [new Uint8Array(sets.size), new Uint8Array(sets.size)];
  for (const set of excluded.map((identities) => link(sets, identities))) {
    for (const place of set) isExcluded[place] = hasExcluded[sets.rootOf(place)] = 1;
  }
  const labels = new Float64Array(sets.size).fill(Number.POSITIVE_INFINITY);
  places.forEach((place, index) => {
    const root = sets.rootOf(place);
    labels[root] = Math.min(labels[root] as number, items.source[index] as number);
  });
  return (index) => {
    const place = places[index] as number;
    const root = sets.rootOf(place);
    if (hasExcluded[root]) return isExcluded[place] ? "excluded" : "excluded-relative";
    const percentile = train === 100 ? 0 : hashText(String(labels[root]), seed) % 100;
    // Test counts from the top, so that it stays the same when valid is resized.
    return percentile < train ? "train" : percentile < train + valid ? "valid" : "test";
  };
}
