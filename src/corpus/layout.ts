import Papa from "papaparse";
import { asBuffer } from "./batch.js";
import { guardCell } from "./cells.js";
import { parseJson, printJson } from "./json.js";

/** How records are written. A table must know all its columns before its first row. */
export type Layout =
  { readonly format: "jsonl" | "json" } | { readonly format: "csv" | "tsv"; readonly columns: readonly string[] };

export const JSON_LINES: Layout = { format: "jsonl" };
/** Starts a table. Without it, Excel reads UTF-8 as the local code page. */
export const BOM = "\ufeff";
const EXTENSION = /\.(json|csv|tsv)(?:\.gz)?$/i;

/** JSON Lines, unless the file's extension says otherwise. */
export function layoutOf(file: string | undefined, columns: readonly string[]): Layout {
  const format = EXTENSION.exec(file ?? "")?.[1]?.toLowerCase();
  if (format === "csv" || format === "tsv") return { format, columns };
  return format === "json" ? { format } : JSON_LINES;
}

function cellOf(value: unknown): string {
  return value === undefined || value === null ? "" : guardCell(typeof value === "string" ? value : printJson(value));
}

export function printCells(values: readonly unknown[], format: "csv" | "tsv"): string {
  return `${Papa.unparse([values.map(cellOf)], { delimiter: format === "csv" ? "," : "\t" })}\r\n`;
}

/** One record with its line break. In a JSON array it starts with its comma, which the writer drops from the first. */
export function printRecord(record: object, layout: Layout): string {
  if (!("columns" in layout)) return layout.format === "jsonl" ? `${printJson(record)}\n` : `,\n${printJson(record)}`;
  const fields = record as Readonly<Record<string, unknown>>;
  return printCells(
    layout.columns.map((column) => fields[column]),
    layout.format,
  );
}

export function parseLine(line: Uint8Array): object {
  return parseJson(asBuffer(line).toString()) as object;
}

/** Collects printed records as bytes. */
export class Printout {
  private buffer = Buffer.allocUnsafeSlow(4096);
  length = 0;

  private reserve(more: number): void {
    if (this.length + more <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(4 * this.buffer.length + more);
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }

  add(record: object, layout: Layout): void {
    const text = printRecord(record, layout);
    this.reserve(3 * text.length);
    this.length += this.buffer.write(text, this.length);
  }

  /** Adds a record that is printed already as a line of JSON. */
  addLine(line: Uint8Array, layout: Layout): void {
    if (layout.format === "jsonl") {
      this.reserve(line.length);
      this.buffer.set(line, this.length);
      this.length += line.length;
    } else {
      this.add(parseLine(line), layout);
    }
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.buffer.subarray(0, this.length));
  }
}

export function printRecords(records: readonly object[], layout: Layout): Uint8Array {
  const printout = new Printout();
  for (const record of records) printout.add(record, layout);
  return printout.bytes();
}
