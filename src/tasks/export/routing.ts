import type { Fate } from "./families.js";
import type { Drop } from "./format.js";
import type { Rendered } from "./jobs.js";
import { SPLITS, type Split } from "./options.js";

/** A rendered batch whose bytes are in the spool. */
export interface Parked extends Pick<Rendered, "ends" | "recordCounts" | "drops"> {
  readonly position: number;
}

export interface Routing {
  /** For each batch, where each of its items goes. */
  readonly routes: readonly (readonly (Split | Drop)[])[];
  /** Items, and the records that they make: an item can make several preference pairs. */
  readonly splits: Readonly<Record<Split, { readonly items: number; readonly records: number }>>;
  readonly dropped: Readonly<Partial<Record<Drop, number>>>;
}

function isSplit(route: string): route is Split {
  return (SPLITS as readonly string[]).includes(route);
}

export function routeItems(batches: readonly Parked[], fateOf: (index: number) => Fate): Routing {
  const splits = { train: { items: 0, records: 0 }, valid: { items: 0, records: 0 }, test: { items: 0, records: 0 } };
  const dropped: Partial<Record<Drop, number>> = {};
  let position = 0;
  const routes = batches.map(({ recordCounts, drops }) =>
    Array.from(recordCounts, (records, index) => {
      const [fate, drop] = [fateOf(position++), drops.get(index)];
      // A test set stays whole, so that its figures can be compared with others'.
      const route = !drop || !isSplit(fate) || (fate === "test" && drop === "wrong-key") ? fate : drop;
      if (isSplit(route)) {
        splits[route].items++;
        splits[route].records += records;
      } else {
        dropped[route] = (dropped[route] ?? 0) + 1;
      }
      return route;
    }),
  );
  return { routes, splits, dropped };
}

/** The records, or the gold, of the items of one batch that go to one split. */
export function bytesFor(
  split: Split,
  part: "records" | "gold",
  routes: readonly (Split | Drop)[],
  { bytes, ends }: Pick<Rendered, "bytes" | "ends">,
): Uint8Array {
  const pieces: Uint8Array[] = [];
  routes.forEach((route, index) => {
    const at = 2 * index + Number(part === "gold");
    if (route === split) pieces.push(bytes.subarray(ends[at - 1] ?? 0, ends[at]));
  });
  return Buffer.concat(pieces);
}
