import { createHash } from "node:crypto";
import { html, raw } from "hono/html";
import type { Scores } from "../../tasks/scoring/scores.js";
import { count } from "../format.js";
import { modelsOf, type Table } from "../tables.js";
import { showFailures } from "./browser.js";
import { accuracyChart, errorChart, etaChart, type Markup } from "./charts.js";
import type { Failures } from "./failures.js";
import { STYLE } from "./style.js";

const CHARTS: Partial<Record<Table["topic"], (scores: Scores) => Markup>> = {
  accuracy: accuracyChart,
  errors: errorChart,
  eta: etaChart,
};

function cell(text: string, isName: boolean): Markup {
  if (isName) return html`<td class="name">${text}</td>`;
  const [figure, interval] = text.split(/ (?=\[)/);
  return html`<td>${figure}${interval && html` <small>${interval}</small>`}</td>`;
}

function grid({ header, nameColumns, rows, signature }: Table): Markup {
  const headings = header.map(
    (text, column) => html`<th${column < nameColumns ? raw(' class="name"') : ""}>${text}</th>`,
  );
  const body = rows.map((row) => html`<tr>${row.map((text, column) => cell(text, column < nameColumns))}</tr>\n`);
  return html`<div class="scroll"><table><thead><tr>${headings}</tr></thead><tbody>\n${body}</tbody></table></div>
<code class="signature">${signature}</code>`;
}

function isDetail({ topic }: Table): boolean {
  return topic === "breakdown" || topic === "comparisons";
}

function failureList({ failures, total }: Failures): Markup {
  const cut =
    total > failures.length ? ` The first ${count(failures.length)} are listed; --verdicts writes them all.` : "";
  return html`<section id="failures"><h2>Failures</h2><p>${count(total)} wrong predictions. Edits are highlighted.${cut}</p>
<div class="filters">
<select id="filter-model" aria-label="Model"><option>All models</option></select>
<select id="filter-set" aria-label="Set"><option>All sets</option></select>
<select id="filter-error" aria-label="Error class"><option>All errors</option></select>
<input id="search" type="search" placeholder="Search id, text or output" aria-label="Search">
</div><p id="shown" role="status"></p><div id="failure-list" lang="zh"></div><button id="more" type="button" hidden>Show more</button></section>`;
}

function several(number: number, noun: string): string {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** One page that needs no network. Its policy lets no script run but its own. */
export function toHtml(scores: Scores, tables: readonly Table[], failures: Failures): string {
  const script = `(${showFailures})()`;
  const scriptHash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'`;
  const sections = tables
    .filter((table) => !isDetail(table))
    .map(
      (table) =>
        html`<section><h2>${table.title}</h2><p>${table.note}</p>${CHARTS[table.topic]?.(scores)}${grid(table)}</section>\n`,
    );
  const details = tables
    .filter(isDetail)
    .map((table) => html`<details><summary>${table.title}</summary><p>${table.note}</p>${grid(table)}</details>\n`);
  const scope = `${several(modelsOf(scores).length, "model")} on ${several(scores.sets.length, "set")}`;
  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}"><title>qmwp report</title><style>${raw(STYLE)}</style></head>
<body><h1>qmwp report</h1><p>${scope}. <a href="#failures">Go to the failures</a>.</p>
${sections}${details.length > 0 ? html`<section><h2>Paired tests and breakdowns</h2>${details}</section>` : ""}
${failureList(failures)}
<script id="failure-data" type="application/json">${raw(JSON.stringify(failures).replaceAll("<", "\\u003c"))}</script>
<script>${raw(script)}</script></body></html>
`);
}
