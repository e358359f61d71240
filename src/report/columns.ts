const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/** Rows in aligned columns. `alignment` has `l` or `r` for each column; the last letter serves the rest. */
export function table(rows: readonly (readonly string[])[], alignment = "lr"): string {
  const width = (cell: string): number => cell.length + (cell.match(WIDE)?.length ?? 0);
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => width(row[column] ?? ""))));
  const pad = (cell: string, column: number): string => {
    const space = " ".repeat((widths[column] ?? 0) - width(cell));
    return (alignment[column] ?? alignment.at(-1)) === "r" ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
