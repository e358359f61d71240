import type { Table } from "./tables.js";

function escaped(text: string): string {
  return text.replace(/[\\`*_<>|#!&~$]|\](?=[([:])/g, "\\$&").replace(/\s+/g, " ");
}

function markdownTable({ title, note, header, nameColumns, rows, signature }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escaped).join(" | ")} |`;
  const rule = `|${header.map((_, column) => (column < nameColumns ? " --- |" : " ---: |")).join("")}`;
  return [
    `## ${escaped(title)}`,
    "",
    escaped(note),
    "",
    line(header),
    rule,
    ...rows.map(line),
    "",
    `\`${signature}\``,
  ].join("\n");
}

export function toMarkdown(tables: readonly Table[]): string {
  return `# qmwp report\n\n${tables.map(markdownTable).join("\n\n")}\n`;
}
