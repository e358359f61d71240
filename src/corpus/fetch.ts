import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schedule from "effect/Schedule";
import { CORPORA, type Corpus, pathOf } from "./catalogue.js";
import { describe, UsageError } from "./errors.js";
import { openOutput } from "./output.js";
import { runTask, type TaskOptions } from "./task.js";

export interface FetchOptions extends Omit<TaskOptions, "threads"> {
  /** A server that has the same paths as raw.githubusercontent.com. */
  readonly mirror?: string | undefined;
  /** Where to save it. The default is where the corpus's name is looked for. */
  readonly output?: string | undefined;
}

export class DownloadError extends Data.TaggedError("DownloadError")<{
  readonly message: string;
  /** Whether trying again may help. */
  readonly transient: boolean;
}> {}

const GITHUB = "https://raw.githubusercontent.com";
const SILENCE_MS = 30_000;
/** Several times the largest corpus. */
const MAX_BYTES = 512 * 1024 * 1024;
const RETRIES = Schedule.intersect(Schedule.exponential("300 millis"), Schedule.recurs(2));

function matches(bytes: Uint8Array, { checksum }: Corpus): boolean {
  return "sha256" in checksum
    ? createHash("sha256").update(bytes).digest("hex") === checksum.sha256
    : createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === checksum.gitBlob;
}

async function download(url: string, interrupted: AbortSignal, { onProgress }: FetchOptions): Promise<Uint8Array> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error("the server stopped answering")), SILENCE_MS);
  try {
    const response = await fetch(url, { signal: AbortSignal.any([interrupted, silence.signal]) });
    if (!response.ok || !response.body) {
      const transient = response.status >= 500 || response.status === 429;
      throw new DownloadError({ message: `${url} answered ${response.status} ${response.statusText}`, transient });
    }
    // With a content encoding, the stated length is that of the packed bytes.
    const total = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
    const pieces: Uint8Array[] = [];
    let done = 0;
    for await (const piece of response.body as AsyncIterable<Uint8Array>) {
      timer.refresh();
      pieces.push(piece);
      done += piece.length;
      if (done > MAX_BYTES) throw new DownloadError({ message: `${url} is larger than any corpus`, transient: false });
      onProgress?.({ step: "downloading bytes", done, ...(total > 0 ? { total } : {}) });
    }
    return Buffer.concat(pieces);
  } finally {
    clearTimeout(timer);
  }
}

function asDownloadError(url: string, cause: unknown): DownloadError {
  if (cause instanceof DownloadError) return cause;
  const message = `cannot download ${url}: ${describe((cause as Error).cause ?? cause)}`;
  return new DownloadError({ message, transient: URL.canParse(url) });
}

/**
 * Downloads a corpus and checks it against its pinned checksum, unless a sound copy is there already.
 * Rejects with `DownloadError`, `OutputError` or `UsageError`.
 */
export async function fetchCorpus(
  nameOrCorpus: string | Corpus,
  options: FetchOptions = {},
): Promise<{ readonly file: string; readonly downloaded: boolean }> {
  const corpus = typeof nameOrCorpus === "string" ? CORPORA.find(({ name }) => name === nameOrCorpus) : nameOrCorpus;
  if (!corpus) {
    throw new UsageError({
      message: `no corpus is named ${nameOrCorpus}; choose from ${CORPORA.map(({ name }) => name).join(", ")}`,
    });
  }
  const file = options.output ?? pathOf(corpus);
  const url = `${(options.mirror ?? GITHUB).replace(/\/$/, "")}/${corpus.address}`;
  const task = Effect.gen(function* () {
    const old = yield* Effect.option(Effect.tryPromise(() => readFile(file)));
    if (Option.exists(old, (bytes) => matches(bytes, corpus))) return { file, downloaded: false };
    if (Option.isSome(old)) {
      return yield* new UsageError({
        message: `${file} differs from the pinned ${corpus.name}; move it away to fetch a fresh copy`,
      });
    }
    const bytes = yield* Effect.tryPromise({
      try: (signal) => download(url, signal, options),
      catch: (cause) => asDownloadError(url, cause),
    }).pipe(Effect.retry({ schedule: RETRIES, while: ({ transient }) => transient }));
    if (!matches(bytes, corpus)) {
      return yield* new DownloadError({
        message: `${url} does not match its pinned checksum; nothing was saved`,
        transient: false,
      });
    }
    const output = yield* openOutput(file);
    yield* Effect.andThen(output.write(bytes), output.commit);
    return { file, downloaded: true };
  });
  return runTask(task, options);
}
