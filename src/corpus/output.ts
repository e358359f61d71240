import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { type FileHandle, mkdir, open, realpath, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type OutputError, outputError, UsageError } from "./errors.js";

/** A file being written. Nothing appears under its name until `commit`. */
export interface Output {
  write(bytes: Uint8Array): Effect.Effect<void, OutputError>;
  readonly commit: Effect.Effect<void, OutputError>;
}

interface Sink {
  write(bytes: Uint8Array): Promise<void>;
  commit(): Promise<void>;
  /** Cleans up, whether or not it was committed. */
  release(): Promise<void>;
}

function standardOutput(): Sink {
  // A closed pipe is reported to `write`'s callback; without a listener it would also crash the process.
  const ignore = (): void => {};
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", ignore);
  const write = promisify<Uint8Array, void>((bytes, done) => process.stdout.write(bytes, (error) => done(error)));
  return { write, commit: async () => {}, release: async () => {} };
}

function inPlace(handle: FileHandle): Sink {
  return { write: (bytes) => handle.writeFile(bytes), commit: () => handle.close(), release: () => handle.close() };
}

async function openSink(file: string): Promise<Sink> {
  if (file === "-") return standardOutput();
  const old = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced, only written to.
  if (old && !old.isFile()) return inPlace(await open(file, "w"));
  const target = old ? await realpath(file) : file;
  await mkdir(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.${basename(target).slice(0, 40)}.${randomUUID().slice(0, 8)}.tmp`);
  const handle = await open(temporary, "wx", old?.mode);
  return {
    ...inPlace(handle),
    commit: () => handle.close().then(() => rename(temporary, target)),
    release: () => handle.close().finally(() => rm(temporary, { force: true })),
  };
}

/** Opens a file, or standard output for `-`. If the scope ends before `commit`, the old file stays as it was. */
export function openOutput(file: string): Effect.Effect<Output, OutputError, Scope.Scope> {
  const attempt = <A>(act: () => Promise<A>): Effect.Effect<A, OutputError> =>
    Effect.tryPromise({ try: act, catch: (cause) => outputError(file, cause) });
  // Gzip members may simply follow one another.
  const pack = file.endsWith(".gz") ? promisify(gzip) : async (bytes: Uint8Array): Promise<Uint8Array> => bytes;
  return Effect.acquireRelease(
    attempt(() => openSink(file)),
    (sink) => Effect.ignore(attempt(sink.release)),
  ).pipe(
    Effect.map((sink) => ({
      write: (bytes: Uint8Array) => attempt(async () => sink.write(await pack(bytes))),
      commit: Effect.uninterruptible(attempt(sink.commit)),
    })),
  );
}

/** Commits outputs together, so that Ctrl-C cannot part them. */
export function commitAll(outputs: readonly Output[]): Effect.Effect<void, OutputError> {
  return Effect.uninterruptible(Effect.forEach(outputs, (output) => output.commit, { discard: true }));
}

/** The same for two names of one file, links included. Undefined for a device, which can be shared. */
function identityOf(file: string, descriptor: string): string | undefined {
  try {
    const stats = statSync(file === "-" ? descriptor : file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return file === "-" ? undefined : resolve(file);
  }
}

/** Refuses outputs that would replace an input or each other. */
export function checkDistinct(
  inputs: readonly (string | undefined)[],
  outputs: readonly (string | undefined)[],
): Effect.Effect<void, UsageError> {
  return Effect.suspend(() => {
    const refuse = (message: string): Effect.Effect<void, UsageError> => Effect.fail(new UsageError({ message }));
    if (inputs.filter((file) => file === "-").length > 1) return refuse("only one input can be standard input");
    const read = new Set(inputs.map((file) => file && identityOf(file, "/dev/stdin")));
    const written = new Set<string>();
    for (const file of outputs) {
      const identity = file === "-" ? file : file && identityOf(file, "");
      if (!identity) continue;
      if (read.has(identity)) return refuse(`${file} is also an input, and would be overwritten; name another output`);
      if (written.has(identity)) return refuse(`${file} is named for two outputs`);
      written.add(identity);
    }
    return Effect.void;
  });
}
