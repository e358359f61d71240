/** All that Algorithm 2 ever asks about a predicate, so that its iterations need not read the file again. */
export interface PredicateTally {
  triples: number;
  quantitative: number;
  /** The ids of the units in its objects. */
  readonly units: Set<string>;
}

export type PredicateTable = Map<string, PredicateTally>;

export function tallyOf(table: PredicateTable, predicate: string): PredicateTally {
  let known = table.get(predicate);
  if (!known) {
    known = { triples: 0, quantitative: 0, units: new Set() };
    // A copy, since a slice of a string would keep its whole chunk of the file alive.
    table.set(Buffer.from(predicate, "utf16le").toString("utf16le"), known);
  }
  return known;
}

export function mergeInto(table: PredicateTable, more: PredicateTable): void {
  for (const [predicate, { triples, quantitative, units }] of more) {
    const sum = tallyOf(table, predicate);
    sum.triples += triples;
    sum.quantitative += quantitative;
    for (const unit of units) sum.units.add(unit);
  }
}

/** The sizes of the two sets after an iteration. */
export interface Round {
  readonly predicates: number;
  readonly units: number;
}

/** Grows predicates from units and units from predicates, and stops early once nothing changes. */
export function growPredicates(
  table: PredicateTable,
  seeds: readonly string[],
  tau: number,
  iterations: number,
): { readonly predicates: ReadonlySet<string>; readonly rounds: readonly Round[] } {
  const eligible = [...table].filter(([, { quantitative, triples }]) => quantitative / triples >= tau);
  let [units, predicates] = [new Set(seeds), new Set<string>()];
  const rounds: Round[] = [];
  while (rounds.length < iterations) {
    const reached = eligible.filter(([, tally]) => [...tally.units].some((unit) => units.has(unit)));
    // A predicate's own units bring it back in the next round, so the set only grows.
    if (reached.length === predicates.size) break;
    predicates = new Set(reached.map(([predicate]) => predicate));
    units = new Set(reached.flatMap(([, tally]) => [...tally.units]));
    rounds.push({ predicates: predicates.size, units: units.size });
  }
  return { predicates, rounds };
}
