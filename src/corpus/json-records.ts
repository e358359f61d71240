import { type JsonBatch, NOT_UTF8 } from "./batch.js";
import { InputError } from "./errors.js";
import { INPUT_LIMITS } from "./limits.js";

const [NEWLINE, QUOTE, COMMA, OPEN_ARRAY, BACKSLASH, CLOSE_ARRAY, OPEN, CLOSE] = Buffer.from('\n",[\\]{}');
const SPACE = 32;

/**
 * Finds where the records of a JSON file start and end, without parsing them. JSON Lines, one array, and objects
 * that simply follow one another (as in Math23k) all come to the same thing.
 */
export class JsonSplitter {
  private pending: Uint8Array = new Uint8Array();
  private line = 1;
  private count = 0;
  private inArray = false;

  constructor(private readonly file: string) {}

  private fail(line: number, problem: string): never {
    throw new InputError({ file: this.file, place: `line ${line}`, problem });
  }

  /** Where the object that starts at `start` ends, or -1 if the bytes run out first. Counts its lines. */
  private endOfObject(bytes: Uint8Array, start: number): number {
    const { length } = bytes;
    let depth = 0;
    let line = this.line;
    for (let at = start; at < length; at++) {
      let byte = bytes[at];
      if (byte === QUOTE) {
        for (byte = bytes[++at]; at < length && byte !== QUOTE; byte = bytes[++at]) {
          if (byte === BACKSLASH) at++;
          else if (byte === NEWLINE) this.fail(line, "not valid JSON: a string is not closed");
        }
      } else if (byte === OPEN || byte === OPEN_ARRAY) {
        if (++depth > INPUT_LIMITS.nesting)
          this.fail(this.line, `the record is nested more than ${INPUT_LIMITS.nesting} deep`);
      } else if (byte === CLOSE || byte === CLOSE_ARRAY) {
        if (--depth > 0) continue;
        this.line = line;
        return at + 1;
      } else if (byte === NEWLINE) {
        line++;
      }
    }
    return -1;
  }

  private passOver(byte: number): void {
    if (byte === NEWLINE) this.line++;
    else if (byte === (this.inArray ? CLOSE_ARRAY : OPEN_ARRAY)) this.inArray = !this.inArray;
    else if (byte >= 0xfe || byte === 0) this.fail(this.line, NOT_UTF8);
    else if (byte > SPACE && byte !== COMMA) this.fail(this.line, 'expected a JSON record, starting with "{"');
  }

  private checkSize(size: number, line: number): void {
    if (size <= INPUT_LIMITS.recordBytes) return;
    this.fail(line, `the record is not closed within the limit of ${INPUT_LIMITS.recordBytes / 2 ** 20} MiB`);
  }

  /** The records that end in this chunk. */
  push(chunk: Uint8Array): JsonBatch {
    const bytes = new Uint8Array(this.pending.length + chunk.length);
    bytes.set(this.pending);
    bytes.set(chunk, this.pending.length);
    const bounds: number[] = [];
    const places: number[] = [];
    let at = 0;
    while (at < bytes.length) {
      if (bytes[at] !== OPEN) {
        this.passOver(bytes[at++] as number);
        continue;
      }
      const { line } = this;
      const end = this.endOfObject(bytes, at);
      this.checkSize((end < 0 ? bytes.length : end) - at, line);
      if (end < 0) break;
      bounds.push(at, end);
      places.push(line);
      at = end;
    }
    this.pending = bytes.slice(at);
    const firstIndex = this.count;
    this.count += places.length;
    const origin = { file: this.file, firstIndex, placeName: "line", places: Int32Array.from(places) } as const;
    return { ...origin, bytes: bytes.subarray(0, at), bounds: Int32Array.from(bounds) };
  }

  /** A file that stops in mid-record has lost something. */
  finish(): void {
    if (this.pending.length > 0) this.fail(this.line, "not valid JSON: the record that starts here is never closed");
    if (this.inArray) this.fail(this.line, 'the file ends before the closing "]"');
  }
}

export async function* jsonBatches(file: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<JsonBatch> {
  const splitter = new JsonSplitter(file);
  for await (const chunk of chunks) {
    const batch = splitter.push(chunk);
    if (batch.places.length > 0) yield batch;
  }
  splitter.finish();
}
