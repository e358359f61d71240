import * as Stream from "effect/Stream";
import { BadRecord, mapRecords } from "../corpus/batch.js";
import { readingRecords } from "../corpus/errors.js";
import { readBatches } from "../corpus/read.js";
import { runTask, type TaskOptions } from "../corpus/task.js";
import { type WordVectors, wordsOf } from "../units/link.js";
import { allUnits } from "../units/table.js";

const HEADER = /^\d+ \d+\s*$/;

/**
 * Reads a word2vec or GloVe text file. Such files are large, so only the units' keywords and the words of `contexts`
 * are kept. Rejects with `InputError`.
 */
export async function loadWordVectors(
  file: string,
  contexts: readonly string[],
  options: Omit<TaskOptions, "threads"> & { readonly encoding?: string | undefined } = {},
): Promise<WordVectors> {
  const words = [...contexts.flatMap(wordsOf), ...allUnits().flatMap(({ keywords }) => keywords)];
  const wanted = new Set(words.flatMap((word) => [word, word.toLowerCase()]));
  const vectors = new Map<string, Float32Array>();
  let size: number | undefined;
  const read = (line: string): void => {
    const word = line.slice(0, line.indexOf(" "));
    if (line.trim() === "" || (size === undefined ? HEADER.test(line) : !wanted.has(word))) return;
    const vector = Float32Array.from(line.trim().split(" ").slice(1), Number);
    size ??= vector.length;
    if (vector.length !== size || size === 0 || vector.some(Number.isNaN)) {
      throw new BadRecord(`expected a word and ${size || "its"} numbers, as in word2vec's text format`);
    }
    vectors.set(word, vector);
  };
  const task = Stream.runForEach(readBatches(file, ["line"], options.encoding, "lines"), (batch) => {
    options.onProgress?.({ step: "reading word vectors", done: batch.firstIndex });
    return readingRecords(() => mapRecords(batch, ({ line }) => read(String(line))));
  });
  await runTask(task, options);
  return vectors;
}
