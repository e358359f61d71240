import type * as Stream from "effect/Stream";
import { BadRecord, type Batch, type Row } from "../../corpus/batch.js";
import type { Peeked } from "../../corpus/bytes.js";
import type { InputError } from "../../corpus/errors.js";
import { fieldKey, findField, missingField, textOf } from "../../corpus/fields.js";
import { lineBatches } from "../../corpus/line-records.js";
import { readBatches } from "../../corpus/read.js";

export interface Triple {
  readonly subject: string;
  readonly predicate: string;
  readonly object: string;
}

const COLUMNS = [
  ["subject", "head", "entity", "实体", "主语"],
  ["predicate", "relation", "attribute", "property", "属性", "关系", "谓语"],
  ["object", "tail", "value", "值", "属性值", "宾语"],
] as const;
const USUAL_NAMES = COLUMNS.map(([name]) => name);
/** The field of a line that is not yet split. No table's column can have this name. */
const LINE = "\t";

function isHeader(line: string): boolean {
  const cells = line.split(/[,;|\t]/).map((cell) => fieldKey(cell.replaceAll('"', "")));
  return COLUMNS.every((names) => names.some((name) => cells.includes(name)));
}

async function* tableBatches(file: string, { head, chunks }: Peeked): AsyncGenerator<Batch> {
  const { csvBatches, DELIMITERS, HEADER_SEARCH } = await import("../../corpus/csv-records.js");
  const lines = head.toString().split(/\r\n?|\n/, HEADER_SEARCH);
  const linesWith = (delimiter: string): number => lines.filter((line) => line.split(delimiter).length >= 3).length;
  const [delimiter = "\t"] = ["\t", ...DELIMITERS].sort((a, b) => linesWith(b) - linesWith(a));
  if (lines.some(isHeader)) yield* csvBatches(file, chunks, COLUMNS.flat());
  // A dump has no quoting, so a quotation mark in it is only text.
  else if (delimiter === "\t" || linesWith("\t") > lines.length / 2) yield* lineBatches(file, chunks, LINE);
  else yield* csvBatches(file, chunks, [], { delimiter, names: USUAL_NAMES, row: 0 });
}

/** A table of triples with or without a header, or records with their three fields. */
export function readTriples(file: string, encoding: string | undefined): Stream.Stream<Batch, InputError> {
  return readBatches(file, USUAL_NAMES, encoding, tableBatches);
}

const LINK = /<\/?a(?: [^<>]{0,500})?>/gi;
const QUOTED = /^"((?:[^"]|"")*)"$/;
const ODD_SPACE = /[\s\p{Cc}]+/gu;

/** A cell as it can stand in a sentence, and so that one predicate has one spelling. */
function plain(cell: string): string {
  return (cell.includes("<") ? cell.replace(LINK, "") : cell).replace(ODD_SPACE, " ").trim();
}

function cellsOf(row: Row): string[] {
  const line = row[LINE];
  if (typeof line !== "string") {
    return COLUMNS.map((names) => {
      const field = findField(row, names);
      if (field === undefined) throw missingField(row, names[0]);
      return textOf(row, field) ?? "";
    });
  }
  const cells = line.split("\t");
  if (line.trim() && (cells.length < 3 || cells.slice(3).some((cell) => cell.trim()))) {
    throw new BadRecord(`a triple has 3 cells parted by tabs, and this line has ${cells.length}`);
  }
  return line.includes('"') ? cells.map((cell) => QUOTED.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell) : cells;
}

/** Undefined for a blank line. Throws `BadRecord`. */
export function tripleIn(row: Row): Triple | undefined {
  const [subject = "", predicate = "", object = ""] = cellsOf(row).map(plain);
  if (subject && predicate) return { subject, predicate, object };
  if (subject || predicate || object) throw new BadRecord(`the ${subject ? "predicate" : "subject"} is empty`);
  return undefined;
}
