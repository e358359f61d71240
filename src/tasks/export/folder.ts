import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import { type OutputError, outputError, UsageError } from "../../corpus/errors.js";
import { JSON_LINES, type Layout, layoutOf } from "../../corpus/layout.js";
import { checkDistinct } from "../../corpus/output.js";
import { finishAll, openRecords, type RecordOutput } from "../../corpus/write.js";

/** Says how a folder was made, and which of its files are ours to replace. */
export const MANIFEST = "qmwp-export.json";

const OwnName = Schema.String.pipe(Schema.pattern(/^(?:gold\/)?\w[\w.-]*$/));
const decodeManifest = Schema.decodeUnknownOption(Schema.parseJson(Schema.Struct({ files: Schema.Array(OwnName) })));

function filesOfLastExport(folder: string): readonly string[] {
  const text = Option.liftThrowable(() => readFileSync(join(folder, MANIFEST), "utf8"))();
  return Option.getOrUndefined(Option.flatMap(text, decodeManifest))?.files ?? [];
}

export interface Folder {
  /** Adds printed records to one of the files that were opened. */
  write(name: string, bytes: Uint8Array): Effect.Effect<void, OutputError>;
  /** Replaces the last export as a whole: a test split left over from it could overlap the new train split. */
  readonly commit: Effect.Effect<void, OutputError>;
}

/** Opens the files of an export, and writes those whose text is known. */
export function openFolder(
  folder: string,
  recordFiles: readonly string[],
  texts: Readonly<Record<string, string>>,
  inputs: readonly string[],
): Effect.Effect<Folder, OutputError | UsageError, Scope.Scope> {
  return Effect.gen(function* () {
    const pathOf = (name: string): string => join(folder, name);
    const [names, ours] = [[...recordFiles, ...Object.keys(texts)], filesOfLastExport(folder)];
    const stale = ours.filter((name) => !names.includes(name)).map(pathOf);
    yield* checkDistinct(inputs, [...names.map(pathOf), ...stale]);
    const foreign = names.find((name) => !ours.includes(name) && existsSync(pathOf(name)));
    if (foreign) {
      const message = `${pathOf(foreign)} is not from an export, and would be overwritten; name another folder`;
      return yield* new UsageError({ message });
    }
    const outputs = new Map<string, RecordOutput>();
    for (const name of names) {
      const text = texts[name];
      const layout: Layout = text === undefined ? layoutOf(name, []) : JSON_LINES;
      const output = (yield* openRecords(pathOf(name), layout)) as RecordOutput;
      if (text !== undefined) yield* output.write(Buffer.from(text));
      outputs.set(name, output);
    }
    const removeStale = Effect.forEach(stale, (file) =>
      Effect.try({ try: () => rmSync(file, { force: true }), catch: (cause) => outputError(file, cause) }),
    );
    const commit = Effect.uninterruptible(Effect.zipLeft(finishAll([...outputs.values()]), removeStale));
    return { write: (name, bytes) => (outputs.get(name) as RecordOutput).write(bytes), commit };
  });
}
