import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import { codeOf, InputError, inputError, type OutputError, outputError } from "../../corpus/errors.js";
import { writeRecords } from "../../corpus/write.js";

const AnswerSchema = Schema.Struct({
  id: Schema.String,
  sample: Schema.optional(Schema.Int),
  prediction: Schema.String,
  status: Schema.Literal("ok", "cut-off", "failed"),
  error: Schema.optional(Schema.String),
  model: Schema.String,
  strategy: Schema.String,
  /** A hash of the messages and of the settings that shape the reply. */
  request: Schema.String,
  prompt_tokens: Schema.Number,
  completion_tokens: Schema.Number,
});
/** A line of the file that `run` writes. */
export type Answer = typeof AnswerSchema.Type;

const decodeAnswer = Schema.decodeUnknownEither(Schema.parseJson(AnswerSchema), { onExcessProperty: "preserve" });
const LINE_START = '{"id":';

/** The answers so far. Only a last line that a kill cut short is left out. */
export function readJournal(file: string): Effect.Effect<Answer[], InputError> {
  const read = async (): Promise<Answer[]> => {
    const answers: Answer[] = [];
    let [number, torn] = [0, 0];
    const refuse = (line: number): never => {
      throw new InputError({
        file,
        place: `line ${line}`,
        problem: "it was not written by `qmwp run`, so it cannot be resumed; name another output",
      });
    };
    for await (const saved of existsSync(file) ? (await open(file)).readLines() : []) {
      const line = saved.trim();
      number++;
      if (line === "") continue;
      if (torn) refuse(torn);
      const answer = decodeAnswer(line);
      if (Either.isRight(answer)) answers.push(answer.right);
      else if (
        LINE_START.startsWith(line.slice(0, LINE_START.length)) &&
        Either.isLeft(Either.try(() => JSON.parse(line)))
      )
        torn = number;
      else refuse(number);
    }
    return answers;
  };
  return Effect.tryPromise({ try: read, catch: (cause) => inputError(file, cause) });
}

export function replaceJournal(file: string, answers: Iterable<Answer>): Effect.Effect<void, OutputError> {
  return Effect.scoped(writeRecords(file, [], answers));
}

/** One write a line, done before it returns, so that a kill loses no answer that has come. */
export function appendAnswer(file: string, answer: Answer): Effect.Effect<void, OutputError> {
  return Effect.try({
    try: () => appendFileSync(file, `${JSON.stringify(answer)}\n`),
    catch: (cause) => outputError(file, cause),
  });
}

function isRunning(pid: number): boolean {
  return (
    pid > 0 &&
    Either.match(Either.try({ try: () => process.kill(pid, 0), catch: codeOf }), {
      onLeft: (code) => code === "EPERM",
      onRight: () => true,
    })
  );
}

const heldHere = new Set<string>();

/** Two runs into one file would ask everything twice. A lock that a killed run left behind is taken over. */
export function lockJournal(file: string): Effect.Effect<void, OutputError, Scope.Scope> {
  const lock = `${file}.lock`;
  const take = (): void => {
    const holder = existsSync(lock) ? Number(readFileSync(lock, "utf8")) : 0;
    // In a container, a restarted run has the killed one's process number.
    if (holder === process.pid ? heldHere.has(lock) : isRunning(holder))
      throw new Error(`process ${holder} is writing it; if that is no run of qmwp, remove ${lock}`);
    mkdirSync(dirname(file), { recursive: true });
    rmSync(lock, { force: true });
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    heldHere.add(lock);
  };
  return Effect.acquireRelease(Effect.try({ try: take, catch: (cause) => outputError(file, cause) }), () =>
    Effect.sync(() => {
      heldHere.delete(lock);
      rmSync(lock, { force: true });
    }),
  );
}
