import * as Either from "effect/Either";
import * as ParseResult from "effect/ParseResult";
import * as Schema from "effect/Schema";
import { BadRecord } from "./batch.js";
import { findField, missingField, textOf } from "./fields.js";
import type { Edit, Problem, Variant } from "./problem.js";
import { plainAnswer } from "./saved-numbers.js";

const Offset = Schema.Number.pipe(Schema.int(), Schema.nonNegative());
const Edits = Schema.Array(
  Schema.Struct({
    method: Schema.String,
    start: Offset,
    end: Offset,
    from: Schema.String,
    to: Schema.String,
    // Parquet and Hugging Face's datasets fill an absent field with null.
    factor: Schema.optionalWith(Schema.String, { exact: true, nullable: true }),
  }),
);
const decodeList = Schema.decodeUnknownEither(Edits);
const decodeCell = Schema.decodeUnknownEither(Schema.parseJson(Edits));

function editsOf(field: unknown): readonly Edit[] {
  return Either.getOrThrowWith(typeof field === "string" ? decodeCell(field) : decodeList(field), (error) => {
    const [issue] = ParseResult.ArrayFormatter.formatErrorSync(error);
    return new BadRecord(`bad ${["edits", ...(issue?.path ?? [])].join(".")}: ${issue?.message.slice(0, 200)}`);
  });
}

/** The id of the problem that a record was made from, by any tool. Undefined for a source. */
export function sourceIdOf(problem: Problem): string | undefined {
  const { ori_id: id } = problem;
  return (typeof id === "string" ? id : textOf(problem, findField(problem, ["ori_id"])))?.trim() || undefined;
}

/** The record as one of qmwp's own variants, if it has edits. Throws `BadRecord` if they are malformed. */
export function asVariant(problem: Problem): Variant | undefined {
  if (!problem.edits) return undefined;
  const needed = (name: string): string => {
    const text = textOf(problem, name);
    if (text === undefined) throw missingField(problem, name);
    return text;
  };
  const equation = needed("ori_equation");
  const source = {
    ori_id: needed("ori_id"),
    ori_equation: equation,
    ori_ans: plainAnswer(needed("ori_ans"), equation),
  };
  return { ...problem, ...source, edits: editsOf(problem.edits) };
}
