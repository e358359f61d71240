import { buffer } from "node:stream/consumers";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import type { RowBatch } from "./batch.js";

const ROWS_PER_BATCH = 1000;

/** Parquet keeps its index at the end, so the packed file is held whole. Rows are unpacked one row group at a time. */
export async function* parquetBatches(file: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<RowBatch> {
  const bytes = new Uint8Array(await buffer(chunks)).buffer;
  const metadata = parquetMetadata(bytes);
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const groupRows = await parquetReadObjects({ file: bytes, metadata, compressors, rowStart, rowEnd });
    for (let at = 0; at < groupRows.length; at += ROWS_PER_BATCH) {
      const rows = groupRows.slice(at, at + ROWS_PER_BATCH);
      const firstIndex = rowStart + at;
      const places = Int32Array.from(rows, (_, index) => firstIndex + index + 1);
      yield { file, firstIndex, placeName: "row", places, rows };
    }
    rowStart = rowEnd;
  }
}
