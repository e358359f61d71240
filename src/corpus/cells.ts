/** What a spreadsheet would run as a formula, after any apostrophes of the text's own. A negative number is safe. */
const FORMULA = /^'*(?:[=+@\t\r]|-(?![\d.]+$))/;

/** Keeps a cell text in a spreadsheet. */
export function guardCell(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
