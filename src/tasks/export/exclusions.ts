import * as Chunk from "effect/Chunk";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { InputError } from "../../corpus/errors.js";
import type { Threads } from "../../corpus/threads.js";
import type { ReadOptions } from "../../corpus/to-problem.js";
import { readItems } from "../kinds.js";
import { type Identities, joinIdentities } from "./identity.js";
import { identifyJob } from "./jobs.js";

/**
 * The items of a test set. The options that describe the input may or may not describe it too, and a wrong encoding
 * would silently match nothing, so it is read both with and without them, and every reading that works counts.
 */
export function readExcluded(
  file: string,
  options: ReadOptions,
  threads: Threads,
): Effect.Effect<readonly Identities[], InputError> {
  const read = (how: ReadOptions): Effect.Effect<Identities, InputError> =>
    Stream.runCollect(threads.map(identifyJob, readItems(file, how))).pipe(
      Effect.map((parts) => joinIdentities(Chunk.toArray(parts))),
    );
  const isDescribed = Object.entries(options).some(([name, value]) => /^encoding$|Field$/.test(name) && value);
  const ways = isDescribed && file !== "-" ? [options, {}] : [options];
  return Effect.flatMap(Effect.partition(ways, read), ([[error], readings]) =>
    error && readings.length === 0 ? Effect.fail(error) : Effect.succeed(readings),
  );
}
