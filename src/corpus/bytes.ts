import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { asBuffer, NOT_UTF8 } from "./batch.js";
import { codeOf, InputError } from "./errors.js";

/** About a thousand problems: enough to be worth a thread's time, and small enough to answer Ctrl-C at once. */
export const CHUNK_BYTES = 512 * 1024;

type Chunks = AsyncIterable<Uint8Array>;

/** A stream of bytes whose first chunk has been read. */
export interface Peeked {
  readonly head: Buffer;
  readonly chunks: Chunks;
}

async function* inFullChunks(pieces: Chunks): AsyncGenerator<Buffer> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const piece of pieces) {
    held.push(piece);
    size += piece.length;
    if (size < CHUNK_BYTES) continue;
    yield held.length === 1 ? asBuffer(piece) : Buffer.concat(held);
    [held, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(held);
}

async function peek(pieces: Chunks, skip: (head: Buffer) => number = () => 0): Promise<Peeked> {
  const rest = inFullChunks(pieces);
  const first: Buffer = (await rest.next()).value ?? Buffer.alloc(0);
  const head = first.subarray(skip(first));
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { head, chunks: chunks() };
}

export function startsWith(head: Buffer, magic: string): boolean {
  return head.toString("latin1", 0, magic.length) === magic;
}

export async function* decodeText(file: string, chunks: Chunks, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    if (codeOf(cause) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw cause;
    const problem = decoder.encoding === "utf-8" ? NOT_UTF8 : `the text is not ${encoding}, which --encoding names`;
    throw new InputError({ file, place: undefined, problem });
  }
}

/** The bytes of a file, or of standard input for `-`, gunzipped if they are gzipped. */
export async function openBytes(file: string): Promise<Peeked> {
  const raw = await peek(file === "-" ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES }));
  if (!startsWith(raw.head, "\x1f\x8b")) return raw;
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return peek(pipeline(Readable.from(raw.chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => {}));
}

/** Text in any encoding as UTF-8 bytes with no BOM. */
export function toUtf8(file: string, { chunks }: Peeked, encoding: string | undefined): Promise<Peeked> {
  async function* transcoded(from: string): AsyncGenerator<Uint8Array> {
    for await (const text of decodeText(file, chunks, from)) yield Buffer.from(text);
  }
  return peek(encoding ? transcoded(encoding) : chunks, (head) => (startsWith(head, "\xef\xbb\xbf") ? 3 : 0));
}
