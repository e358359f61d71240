import { BadRecord, type Batch, mapRecords } from "../../corpus/batch.js";
import { type Layout, printRecords } from "../../corpus/layout.js";
import type { Job } from "../../corpus/threads.js";
import { type Fact, factOf } from "./facts.js";
import { fromTemplate } from "./masked.js";
import { type PredicateTable, tallyOf } from "./predicates.js";
import { tripleIn } from "./triples.js";

export interface Scanned {
  readonly table: PredicateTable;
  /** The batch's facts as a JSON array, to be parked until the predicates are known. */
  readonly facts: Uint8Array;
  readonly read: number;
  readonly malformed: number;
}

export const scanTriplesJob: Job<{ readonly batch: Batch; readonly skipMalformed: boolean }, Scanned> = {
  name: "reading triples",
  run({ batch, skipMalformed }) {
    const table: PredicateTable = new Map();
    const facts: Fact[] = [];
    let [read, malformed] = [0, 0];
    mapRecords(batch, (row, position) => {
      try {
        const triple = tripleIn(row);
        if (!triple) return;
        const [tally, fact] = [tallyOf(table, triple.predicate), factOf(triple, position)];
        read++;
        tally.triples++;
        if (!fact) return;
        tally.quantitative++;
        tally.units.add(fact.unit_id);
        facts.push(fact);
      } catch (error) {
        if (!(error instanceof BadRecord)) throw error;
        if (!skipMalformed) throw new BadRecord(`${error.message}; --skip-malformed counts such lines and goes on`);
        malformed++;
      }
    });
    return { table, facts: new TextEncoder().encode(JSON.stringify(facts)), read, malformed };
  },
};

export interface Wording {
  readonly facts: readonly Fact[];
  readonly seed: number;
  readonly layout: Layout;
}

export interface Worded {
  readonly bytes: Uint8Array;
  readonly facts: number;
  readonly sentences: number;
}

export const wordFactsJob: Job<Wording, Worded> = {
  name: "writing sentences",
  run({ facts, seed, layout }) {
    const sentences = facts.flatMap((fact) => fromTemplate(fact, seed) ?? []);
    return { bytes: printRecords(sentences, layout), facts: facts.length, sentences: sentences.length };
  },
};
