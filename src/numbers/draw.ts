/** Repeatable numbers in [0, 1). */
export type Random = () => number;

export function pick<A>(items: readonly A[], random: Random): A {
  return items[Math.floor(random() * items.length)] as A;
}

/** From `low` to `high`, both included. */
export function between(low: number, high: number, random: Random): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = result[other] as T;
    result[other] = result[last] as T;
    result[last] = item;
  }
  return result;
}

/** Draws items in proportion to their weights. It gives undefined if there are none. */
export function weighted<A>(items: readonly A[], weightOf: (item: A) => number): (random: Random) => A | undefined {
  let total = 0;
  const ends = items.map((item) => {
    total += weightOf(item);
    return total;
  });
  return (random) => {
    const point = random() * total;
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) > point) high = middle;
      else low = middle + 1;
    }
    return items[low];
  };
}

/** Replaces each `{a|b}` of a template with one of its alternatives. */
export function chooseWords(template: string, random: Random): string {
  return template.replace(/\{([^{}]*\|[^{}]*)\}/g, (_, words: string) => pick(words.split("|"), random));
}
