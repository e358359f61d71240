import type { Run } from "../tasks/scoring/run.js";
import type { Scores } from "../tasks/scoring/scores.js";
import { toCsv } from "./csv.js";
import { failuresOf } from "./html/failures.js";
import { toHtml } from "./html/page.js";
import { toLatex } from "./latex.js";
import { toMarkdown } from "./markdown.js";
import type { ReportFormat } from "./score-files.js";
import { tablesOf } from "./tables.js";

export function renderReport(scores: Scores, runs: readonly Run[]): Record<ReportFormat, string> {
  const tables = tablesOf(scores);
  return {
    html: toHtml(scores, tables, failuresOf(runs)),
    md: toMarkdown(tables),
    csv: toCsv(scores),
    tex: toLatex(tables),
    json: `${JSON.stringify(scores, null, 2)}\n`,
  };
}
