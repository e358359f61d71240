import { asBuffer } from "../../corpus/batch.js";
import type { Problem } from "../../corpus/problem.js";
import type { KindName } from "../item.js";

/**
 * Gold problems as UTF-16 in one block. A large set costs the garbage collector nothing in this form, and threads can
 * share it. Only what judging reads is kept.
 */
export interface Packed {
  readonly bytes: Uint8Array;
  /** Where each field of each problem ends, in UTF-16 units. */
  readonly ends: Uint32Array;
}

/** The id, text, equation and answer, then as JSON a variant's fields and GSM8K's worked solution, or another kind's detail. */
const FIELDS = 5;

export function pack(problems: readonly Problem[], kind: KindName): Packed {
  const fields: string[] = [];
  for (const { id, original_text, equation, ans, answer, edits, ori_id, ori_equation, ori_ans, detail } of problems) {
    const own = edits ? { answer, edits, ori_id, ori_equation, ori_ans } : typeof answer === "string" && { answer };
    const extras = kind === "word problems" ? own : { detail };
    fields.push(id, original_text, equation, ans, extras ? JSON.stringify(extras) : "");
  }
  const ends = new Uint32Array(fields.length);
  let end = 0;
  fields.forEach((field, index) => {
    end += field.length;
    ends[index] = end;
  });
  return { bytes: Buffer.from(fields.join(""), "utf16le"), ends };
}

/** The parts as one block that every thread can read. */
export function share(parts: readonly Packed[]): Packed {
  const total = (size: (part: Packed) => number): number => parts.reduce((sum, part) => sum + size(part), 0);
  const bytes = new Uint8Array(new SharedArrayBuffer(total((part) => part.bytes.length)));
  const ends = new Uint32Array(new SharedArrayBuffer(total((part) => part.ends.byteLength)));
  let [size, fields] = [0, 0];
  for (const part of parts) {
    bytes.set(part.bytes, size);
    for (const end of part.ends) ends[fields++] = size / 2 + end;
    size += part.bytes.length;
  }
  return { bytes, ends };
}

/** A function from a position to its problem. */
export function unpacker({ bytes, ends }: Packed): (index: number) => Problem {
  const buffer = asBuffer(bytes);
  return (index) => {
    const start = index === 0 ? 0 : (ends[FIELDS * index - 1] as number);
    const endOf = (field: number): number => (ends[FIELDS * index + field] as number) - start;
    const all = buffer.toString("utf16le", 2 * start, 2 * (start + endOf(FIELDS - 1)));
    const field = (number: number): string => all.slice(number === 0 ? 0 : endOf(number - 1), endOf(number));
    const problem = { id: field(0), original_text: field(1), equation: field(2), ans: field(3) };
    return endOf(3) === all.length ? problem : Object.assign(problem, JSON.parse(field(4)));
  };
}
