import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Exit from "effect/Exit";
import * as ParseResult from "effect/ParseResult";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import { UsageError } from "./errors.js";

/** How far a long task has come. `total` is absent while it is unknown. */
export interface Progress {
  readonly step: string;
  readonly done: number;
  readonly total?: number;
}

/** What every function on files takes. */
export interface TaskOptions {
  /** Aborting stops the work, and leaves every output as it was. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Worker threads for large inputs. The default follows the processor; 1 uses none. Output is the same. */
  readonly threads?: number | undefined;
}

/** Runs a task to a promise that rejects with the task's own typed error, or with the signal's reason. */
export async function runTask<A, E>(task: Effect.Effect<A, E, Scope.Scope>, { signal }: TaskOptions): Promise<A> {
  signal?.throwIfAborted();
  const exit = await Effect.runPromiseExit(Effect.scoped(task), signal && { signal });
  if (Exit.isSuccess(exit)) return exit.value;
  signal?.throwIfAborted();
  throw Cause.squash(exit.cause);
}

function isEncoding(name: string): boolean {
  return Either.isRight(Either.try(() => new TextDecoder(name)));
}

/** A schema that gives one plain message for any value that it refuses. */
export function must<A, I>(expectation: string, schema: Schema.Schema<A, I>): Schema.Schema<A, I> {
  return schema.annotations({ message: () => ({ message: `must be ${expectation}`, override: true }) });
}

export const SharedOptions = Schema.Struct({
  encoding: Schema.optional(
    must("an encoding such as gb18030 or utf-16le", Schema.String.pipe(Schema.filter(isEncoding))),
  ),
  threads: Schema.optional(must("a whole number from 1 to 64", Schema.Int.pipe(Schema.between(1, 64)))),
});

/** Checks options and fills in their defaults. Throws `UsageError`. */
export function decodeOptions<A, I>(schema: Schema.Schema<A, I>, options: unknown): A {
  return Either.getOrThrowWith(Schema.decodeUnknownEither(schema)(options), (error) => {
    const [issue] = ParseResult.ArrayFormatter.formatErrorSync(error);
    return new UsageError({ message: `${String(issue?.path[0] ?? "the options")} ${issue?.message}` });
  });
}
