import * as Data from "effect/Data";
import * as Effect from "effect/Effect";

/** A file, or a record in it, cannot be read. The message names the place and the cause. */
export class InputError extends Data.TaggedError("InputError")<{
  readonly file: string;
  /** Such as `line 12` or `row 3`. */
  readonly place: string | undefined;
  readonly problem: string;
}> {
  override get message(): string {
    return `${this.file === "-" ? "standard input" : this.file}${this.place ? `, ${this.place}` : ""}: ${this.problem}`;
  }
}

/** A file cannot be written. What was there before is untouched. */
export class OutputError extends Data.TaggedError("OutputError")<{
  readonly file: string;
  /** The system's error code, such as `ENOSPC`. */
  readonly code: string | undefined;
  readonly problem: string;
}> {
  override get message(): string {
    return `cannot write ${this.file === "-" ? "standard output" : this.file}: ${this.problem}`;
  }
}

/** The options contradict each other or are out of range. */
export class UsageError extends Data.TaggedError("UsageError")<{ readonly message: string }> {}

export type QmwpError = InputError | OutputError | UsageError;

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a part of the path is not a folder",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
  Z_BUF_ERROR: "the gzip data ends too early",
};

export function codeOf(cause: unknown): string | undefined {
  return (cause as NodeJS.ErrnoException | undefined)?.code;
}

export function describe(cause: unknown): string {
  return SYSTEM_ERRORS[codeOf(cause) ?? ""] ?? (cause instanceof Error ? cause.message : String(cause));
}

export function inputError(file: string, cause: unknown): InputError {
  return cause instanceof InputError ? cause : new InputError({ file, place: undefined, problem: describe(cause) });
}

export function outputError(file: string, cause: unknown): OutputError {
  return new OutputError({ file, code: codeOf(cause), problem: describe(cause) });
}

/** Runs pure code that throws `InputError` at a bad record. Any other exception stays a defect. */
export function readingRecords<A>(read: () => A): Effect.Effect<A, InputError> {
  return Effect.suspend(() => {
    try {
      return Effect.succeed(read());
    } catch (error) {
      return error instanceof InputError ? Effect.fail(error) : Effect.die(error);
    }
  });
}
