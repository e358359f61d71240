import Papa from "papaparse";
import type { Row, RowBatch } from "./batch.js";
import { decodeText } from "./bytes.js";
import { unguardCell } from "./cells.js";
import { InputError } from "./errors.js";
import { fieldKey } from "./fields.js";
import { INPUT_LIMITS } from "./limits.js";

export const DELIMITERS = [",", "\t", ";", "|"];
/** The header may stand under this many title rows. */
export const HEADER_SEARCH = 30;
/** A final CR may be half of a CRLF, so it waits for the next chunk. */
const LINE_BREAK = /\r\n|\r(?!$)/g;

interface Header {
  readonly delimiter: string;
  readonly names: readonly string[];
  /** Its one-based row number, or 0 if the file has none. */
  readonly row: number;
}

/** The row and delimiter that give the most of the column names that the caller knows. */
function findHeader(file: string, text: string, known: readonly string[]): Header {
  const keys = new Set(known.map(fieldKey));
  let best: Header | undefined;
  let bestCount = 0;
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: HEADER_SEARCH });
    data.forEach((cells, index) => {
      const count = new Set(cells.map(fieldKey).filter((key) => keys.has(key))).size;
      if (count <= bestCount) return;
      // A space after every separator belongs to the separator, or a quoted cell would not be seen as one.
      const isSpaced = cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(" "));
      best = {
        delimiter: isSpaced ? `${delimiter} ` : delimiter,
        names: cells.map((cell) => cell.trim()),
        row: index + 1,
      };
      bestCount = count;
    });
  }
  if (!best) {
    const first = JSON.stringify(text.trimStart().split("\n", 1)[0]?.slice(0, 80));
    const problem = `found neither JSON nor a header row with a column such as "${known[0]}"; it starts with ${first}`;
    throw new InputError({ file, place: undefined, problem });
  }
  const { names, row } = best;
  const seen = new Set<string>();
  const twice = names.find((name) => name && seen.size === seen.add(fieldKey(name)).size);
  if (twice) throw new InputError({ file, place: `row ${row}`, problem: `two columns are named "${twice}"` });
  return best;
}

class CsvSplitter {
  private pending = "";
  private rowsSeen = 0;
  private count = 0;

  constructor(
    private readonly file: string,
    private readonly known: readonly string[],
    private header: Header | undefined,
  ) {}

  private fail(row: number, problem: string): never {
    throw new InputError({ file: this.file, place: `row ${row}`, problem });
  }

  private toRow(cells: readonly string[], { names, delimiter }: Header): Row {
    const row: Row = {};
    cells.forEach((cell, column) => {
      if (column >= names.length && cell.trim()) {
        this.fail(
          this.rowsSeen,
          `it has ${cells.length} cells under ${names.length} columns; is a cell's quoting missing?`,
        );
      }
      if (delimiter.endsWith(" ") && cell.includes(`${delimiter.trim()}"`) && cell.split('"').length % 2 === 0) {
        this.fail(this.rowsSeen, "the header has a space after each separator, but this row has none before a quote");
      }
      const name = names[column] || (cell.trim() && `column_${column + 1}`);
      if (name) row[name] = unguardCell(cell);
    });
    return row;
  }

  push(chunk: string, isLast: boolean): RowBatch {
    const text = (this.pending + chunk + (isLast ? "\n" : "")).replace(LINE_BREAK, "\n");
    this.header ??= text.trim() ? findHeader(this.file, text, this.known) : undefined;
    const { header } = this;
    const parser = new Papa.Parser({ delimiter: header?.delimiter ?? ",", newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
    const broken = errors.find(({ row = 0 }) => row < data.length && this.rowsSeen + row >= (header?.row ?? 0));
    if (broken) this.fail(this.rowsSeen + (broken.row ?? 0) + 1, "a quoted cell is not closed properly");
    this.pending = text.slice(meta.cursor);
    const rows: Row[] = [];
    const places: number[] = [];
    for (const cells of data) {
      if (++this.rowsSeen <= (header?.row ?? 0) || !header || cells.every((cell) => !cell.trim())) continue;
      // Files that were joined together repeat their header.
      if (cells.every((cell, column) => cell.trim() === header.names[column])) continue;
      rows.push(this.toRow(cells, header));
      places.push(this.rowsSeen);
    }
    if (this.pending.length > INPUT_LIMITS.recordBytes) {
      this.fail(
        this.rowsSeen + 1,
        `the row does not end within the limit of ${INPUT_LIMITS.recordBytes / 2 ** 20} MiB`,
      );
    }
    const firstIndex = this.count;
    this.count += rows.length;
    return { file: this.file, firstIndex, placeName: "row", places: Int32Array.from(places), rows };
  }
}

/** The rows of a CSV or TSV file, whose header is the row that has `known` column names, unless one is `assumed`. */
export async function* csvBatches(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
  known: readonly string[],
  assumed?: Header,
): AsyncGenerator<RowBatch> {
  const splitter = new CsvSplitter(file, known, assumed);
  for await (const text of decodeText(file, chunks, "utf-8")) yield splitter.push(text, false);
  yield splitter.push("", true);
}
