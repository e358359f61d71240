import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { RequestError } from "../../client/errors.js";
import { Failures } from "../../client/failures.js";
import type { Server } from "../../client/server.js";
import type { InputError, OutputError } from "../../corpus/errors.js";
import { layoutOf, parseLine, printRecords } from "../../corpus/layout.js";
import { checkDistinct } from "../../corpus/output.js";
import { openSpool } from "../../corpus/spool.js";
import { runTask } from "../../corpus/task.js";
import { openThreads } from "../../corpus/threads.js";
import { finishAll, openRecords } from "../../corpus/write.js";
import { allUnits } from "../../units/table.js";
import { fromModel } from "./by-model.js";
import { FACT_COLUMNS, type Fact } from "./facts.js";
import { scanTriplesJob, type Worded, type Wording, wordFactsJob } from "./jobs.js";
import { fromTemplate, SENTENCE_COLUMNS } from "./masked.js";
import { type BootstrapOptions, settingsOf } from "./options.js";
import { growPredicates, mergeInto, type PredicateTable, type Round } from "./predicates.js";
import { readTriples } from "./triples.js";

const FIGURES = {
  read: 0,
  malformed: 0,
  /** Triples whose object is a quantity, under any predicate. */
  quantitative: 0,
  /** Those of them whose predicate was kept. */
  triples: 0,
  sentences: 0,
  /** Triples whose sentence did not read back with its quantity alone in no doubt. */
  withoutSentence: 0,
  /** Triples that the chat model gave no sound sentence for, and that were left to a template. */
  fellBack: 0,
};

export type BootstrapSummary = Readonly<typeof FIGURES> & {
  readonly rounds: readonly Round[];
  readonly failedRequests: number;
  readonly firstFailure: string | undefined;
};

/**
 * The paper's Algorithm 2, in one pass over the file and one over its quantitative triples, which wait on disk.
 * Rejects with `InputError`, `OutputError`, `UsageError` or `RequestError`.
 */
export async function bootstrapFile(options: BootstrapOptions): Promise<BootstrapSummary> {
  const { tau, iterations, seedUnits, seed, skipMalformed, server } = settingsOf(options);
  const { input, output, triples, onProgress } = options;
  const [layout, triplesLayout] = [layoutOf(output, SENTENCE_COLUMNS), layoutOf(triples, FACT_COLUMNS)];
  const [totals, failures] = [{ ...FIGURES }, new Failures()];

  let asked = 0;
  const askModel = (writer: Server, { facts }: Wording): Effect.Effect<Worded, RequestError> =>
    Effect.forEach(
      facts,
      (fact) =>
        Effect.map(failures.orElse(fromModel(writer, fact, seed), undefined), (sentence) => {
          onProgress?.({ step: wordFactsJob.name, done: ++asked, total: totals.triples });
          if (!sentence) totals.fellBack++;
          return sentence ?? fromTemplate(fact, seed) ?? [];
        }),
      { concurrency: writer.concurrency },
    ).pipe(
      Effect.map((all) => all.flat()),
      Effect.map((sentences) => ({
        bytes: printRecords(sentences, layout),
        facts: facts.length,
        sentences: sentences.length,
      })),
    );

  const task = Effect.gen(function* () {
    yield* checkDistinct([input], [output, triples]);
    const [sentenceFile, tripleFile] = [yield* openRecords(output, layout), yield* openRecords(triples, triplesLayout)];
    const [threads, spool] = [yield* openThreads(options.threads), yield* openSpool()];
    const table: PredicateTable = new Map();
    const parked: (readonly [position: number, length: number])[] = [];
    const batches = Stream.map(readTriples(input, options.encoding), (batch) => ({ batch, skipMalformed }));
    yield* Stream.runForEach(threads.map(scanTriplesJob, batches), (scanned) =>
      Effect.map(spool.append(scanned.facts), (position) => {
        parked.push([position, scanned.facts.length]);
        mergeInto(table, scanned.table);
        totals.read += scanned.read;
        totals.malformed += scanned.malformed;
        onProgress?.({ step: scanTriplesJob.name, done: totals.read });
      }),
    );

    const seeds = allUnits()
      .slice(0, seedUnits)
      .map(({ id }) => id);
    const { predicates, rounds } = growPredicates(table, seeds, tau, iterations);
    for (const [predicate, { quantitative }] of table) {
      totals.quantitative += quantitative;
      if (predicates.has(predicate)) totals.triples += quantitative;
    }

    const retrieved = Stream.mapEffect(Stream.fromIterable(parked), (place) => {
      const facts = (parseLine(spool.read(...place)) as Fact[]).filter(({ predicate }) => predicates.has(predicate));
      return Effect.as(tripleFile?.write(printRecords(facts, triplesLayout)) ?? Effect.void, { facts, seed, layout });
    });
    const worded: Stream.Stream<Worded, InputError | OutputError | RequestError> = server
      ? Stream.mapEffect(retrieved, (wording) => askModel(server, wording))
      : threads.map(wordFactsJob, retrieved);
    yield* Stream.runForEach(worded, ({ bytes, facts, sentences }) => {
      totals.sentences += sentences;
      totals.withoutSentence += facts - sentences;
      onProgress?.({ step: wordFactsJob.name, done: totals.sentences + totals.withoutSentence, total: totals.triples });
      return sentenceFile?.write(bytes) ?? Effect.void;
    });
    yield* finishAll([sentenceFile, tripleFile]);
    return rounds;
  });
  const rounds = await runTask(task, options);
  return { ...totals, rounds, failedRequests: failures.count, firstFailure: failures.first };
}
