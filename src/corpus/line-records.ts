import type { RowBatch } from "./batch.js";
import { decodeText } from "./bytes.js";
import { InputError } from "./errors.js";
import { INPUT_LIMITS } from "./limits.js";

/** Each line of a plain text as a record with one field. Blank lines count, so that the output lines up with it. */
export async function* lineBatches(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
  field: string,
): AsyncGenerator<RowBatch> {
  let [pending, count] = ["", 0];
  const batchOf = (lines: readonly string[]): RowBatch => {
    const firstIndex = count;
    count += lines.length;
    const rows = lines.map((line) => ({ [field]: line.endsWith("\r") ? line.slice(0, -1) : line }));
    return {
      file,
      firstIndex,
      placeName: "line",
      places: Int32Array.from(lines, (_, index) => firstIndex + index + 1),
      rows,
    };
  };
  for await (const text of decodeText(file, chunks, "utf-8")) {
    const lines = (pending + text).split("\n");
    pending = lines.pop() ?? "";
    yield batchOf(lines);
    if (pending.length > INPUT_LIMITS.recordBytes) {
      const problem = `the line does not end within the limit of ${INPUT_LIMITS.recordBytes / 2 ** 20} MiB`;
      throw new InputError({ file, place: `line ${count + 1}`, problem });
    }
  }
  if (pending) yield batchOf([pending]);
}
