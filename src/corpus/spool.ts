import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type OutputError, outputError } from "./errors.js";

/** Bytes set aside on disk, so that a large input is read once and never held in memory. */
export interface Spool {
  /** Stores bytes, and gives their position. */
  append(bytes: Uint8Array): Effect.Effect<number, OutputError>;
  read(position: number, length: number): Uint8Array;
}

function openNameless(): number {
  const file = join(tmpdir(), `qmwp-${randomUUID()}`);
  const descriptor = openSync(file, "ax+", 0o600);
  // With its name gone, not even `kill -9` leaves the file behind.
  unlinkSync(file);
  return descriptor;
}

export function openSpool(): Effect.Effect<Spool, OutputError, Scope.Scope> {
  const attempt = <A>(act: () => A): Effect.Effect<A, OutputError> =>
    Effect.try({ try: act, catch: (cause) => outputError(`a temporary file in ${tmpdir()} (see TMPDIR)`, cause) });
  return Effect.acquireRelease(attempt(openNameless), (descriptor) => Effect.sync(() => closeSync(descriptor))).pipe(
    Effect.map((descriptor) => {
      let size = 0;
      return {
        append: (bytes) =>
          attempt(() => {
            writeFileSync(descriptor, bytes);
            size += bytes.length;
            return size - bytes.length;
          }),
        read(position, length) {
          const bytes = new Uint8Array(length);
          readSync(descriptor, bytes, 0, length, position);
          return bytes;
        },
      };
    }),
  );
}
