import type { Table } from "./tables.js";

const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After the \\ that ends a row, a bare [ or * would be read as its argument.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "–": "--",
  "→": "$\\rightarrow$",
  η: "$\\eta$",
  μ: "$\\mu$",
  "²": "$^2$",
  "³": "$^3$",
};

function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[&%$#_{}\\~^<>|[\]*–→ημ²³]/g, (character) => COMMANDS[character] ?? `\\${character}`);
}

function latexTable({ title, note, header, nameColumns, rows, signature }: Table): string {
  const line = (cells: readonly string[]): string => `${cells.map(escaped).join(" & ")} \\\\`;
  return [
    "\\begin{table}[htbp]",
    "\\centering\\small",
    `\\caption{${escaped(`${title}. ${note}`)}}`,
    "\\begin{adjustbox}{max width=\\linewidth, max totalheight=0.85\\textheight}",
    `\\begin{tabular}{${header.map((_, column) => (column < nameColumns ? "l" : "r")).join("")}}`,
    "\\toprule",
    line(header),
    "\\midrule",
    ...rows.map(line),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{adjustbox}",
    `\\par\\smallskip{\\scriptsize\\texttt{${escaped(signature)}}}`,
    "\\end{table}",
  ].join("\n");
}

export function toLatex(tables: readonly Table[]): string {
  return `% Needs \\usepackage{booktabs,adjustbox}, and ctex if a name is in Chinese.\n\n${tables.map(latexTable).join("\n\n")}\n`;
}
