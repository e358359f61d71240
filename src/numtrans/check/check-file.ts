import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Stream from "effect/Stream";
import { type Batch, mapRecords, type Row } from "../../corpus/batch.js";
import { InputError, readingRecords } from "../../corpus/errors.js";
import { fieldKey, findField, idOf, missingField, textOf } from "../../corpus/fields.js";
import { checkDistinct } from "../../corpus/output.js";
import { readBatches } from "../../corpus/read.js";
import { decodeOptions, runTask, SharedOptions, type TaskOptions } from "../../corpus/task.js";
import { readLines } from "../../corpus/texts.js";
import { type Transform, tally, transform, transformFile } from "../../corpus/transform.js";
import { directionIn } from "../direction.js";
import { checkTranslation } from "./check.js";

interface PairFields {
  readonly sourceField?: string | undefined;
  readonly translationField?: string | undefined;
}

export interface CheckFileOptions extends PairFields, TaskOptions {
  /** Records with a `source` and a `translation`, or with `translations`, plain text with a source a line. */
  readonly input: string;
  /** Plain text whose lines translate those of `input`. */
  readonly translations?: string | undefined;
  readonly output: string;
  readonly encoding?: string | undefined;
}

export interface CheckSummary {
  readonly read: number;
  /** Pairs with a finding. */
  readonly faulty: number;
  readonly wrong: number;
  readonly missing: number;
  readonly added: number;
  readonly repaired: number;
}

const USUAL_NAMES = {
  source: ["source", "src", "原文"],
  translation: ["translation", "target", "tgt", "mt", "hypothesis", "译文"],
} as const;

function namesOf(role: keyof typeof USUAL_NAMES, fields: PairFields): readonly string[] {
  const chosen = fields[`${role}Field`];
  return chosen === undefined ? USUAL_NAMES[role] : [fieldKey(chosen)];
}

function textAs(role: keyof typeof USUAL_NAMES, row: Row, fields: PairFields): string {
  const text = textOf(row, findField(row, namesOf(role, fields)));
  if (text === undefined) throw missingField(row, fields[`${role}Field`] ?? role, `--${role}-field`);
  return text;
}

export const checkJob: Transform<PairFields> = transform("checking", (row, position, fields, counts) => {
  const checked = checkTranslation(textAs("source", row, fields), textAs("translation", row, fields), directionIn(row));
  if (!checked.ok) tally(counts, "faulty");
  for (const { kind, repair } of checked.findings) {
    tally(counts, kind);
    if (repair !== undefined) tally(counts, "repaired");
  }
  return [{ id: idOf(row, findField(row, ["id"]), position), ...checked }];
});

const PAIRS_PER_BATCH = 1000;

function alignedLines(
  input: string,
  translations: string,
  encoding: string | undefined,
): Stream.Stream<Batch, InputError> {
  const linesOf = (file: string): Stream.Stream<Option.Option<string>, InputError> =>
    readLines(file, encoding).pipe(
      Stream.mapEffect((batch) => readingRecords(() => mapRecords(batch, ({ text }) => Option.some(String(text))))),
      Stream.flattenIterables,
    );
  const lines = Stream.zipAll(linesOf(input), {
    other: linesOf(translations),
    defaultSelf: Option.none(),
    defaultOther: Option.none(),
  });
  return Stream.zipWithIndex(Stream.grouped(lines, PAIRS_PER_BATCH)).pipe(
    Stream.mapEffect(([chunk, number]) =>
      readingRecords(() => {
        const firstIndex = number * PAIRS_PER_BATCH;
        const rows = Array.from(chunk, ([source, translation], at) => {
          if (Option.isSome(source) && Option.isSome(translation))
            return { source: source.value, translation: translation.value };
          const [shorter, longer] = Option.isSome(source) ? [translations, input] : [input, translations];
          throw new InputError({
            file: shorter,
            place: undefined,
            problem: `it ends after ${firstIndex + at} lines, but ${longer} goes on`,
          });
        });
        return {
          file: input,
          firstIndex,
          placeName: "line" as const,
          places: Int32Array.from(rows, (_, at) => firstIndex + at + 1),
          rows,
        };
      }),
    ),
  );
}

/** Checks each pair of a file. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function checkTranslations(options: CheckFileOptions): Promise<CheckSummary> {
  decodeOptions(SharedOptions, options);
  const { input, translations, output, encoding, sourceField, translationField } = options;
  const settings = translations === undefined ? { sourceField, translationField } : {};
  const known = [...namesOf("source", settings), ...namesOf("translation", settings), "id", "direction"];
  const batches =
    translations === undefined ? readBatches(input, known, encoding) : alignedLines(input, translations, encoding);
  const task = transformFile(
    { job: checkJob, settings, batches, output, columns: () => ["id", "ok", "fixed", "findings"] },
    options,
  );
  const counts = await runTask(Effect.andThen(checkDistinct([input, translations], [output]), task), options);
  return { read: 0, faulty: 0, wrong: 0, missing: 0, added: 0, repaired: 0, ...counts };
}
