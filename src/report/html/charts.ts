import { html } from "hono/html";
import { ERROR_CLASSES } from "../../score/judging/judge.js";
import type { Result, Scores } from "../../tasks/scoring/scores.js";
import { count, percent, withInterval } from "../format.js";
import { errorClassesOf, etaCurves, modelsOf } from "../tables.js";

export type Markup = ReturnType<typeof html>;

/** Okabe and Ito's colours, which colour-blind readers can tell apart, and two greys. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#c9bb1e", "#6b7280", "#b6bcc6"];
const ERROR_COLOURS = new Map(
  Object.keys(ERROR_CLASSES).map((error, index) => [
    error,
    colour([5, 3, 1, 0, 0, 1, 0, 6, 4, 2, 6, 7, 8][index] ?? 0),
  ]),
);

function colour(index: number): string {
  return COLOURS[index % COLOURS.length] ?? "";
}

function legend(entries: readonly (readonly [label: string, colour: string | undefined])[]): Markup {
  return html`<p class="legend">${entries.map(([label, fill]) => html`<span><i style="background:${fill}"></i>${label}</span>`)}</p>`;
}

/** Bars in plain HTML, so that their labels keep their size on a phone. */
function barsByModel(scores: Scores, bars: (result: Result) => Markup): Markup {
  const group = (model: string): Markup =>
    html`<div class="label">${model}</div><div>${scores.results.filter((result) => result.model === model).map(bars)}</div>`;
  return html`<div class="bars">${modelsOf(scores).map(group)}</div>`;
}

export function accuracyChart(scores: Scores): Markup {
  // A lone set that mixes sources and variants is shown as those two.
  const [first] = scores.results;
  const parts = scores.sets.length === 1 ? first?.breakdowns.part?.map(({ group }) => group) : undefined;
  const series = parts ?? scores.sets.map(({ name }) => name);
  const bars = ({ set, accuracy, breakdowns }: Result): Markup =>
    html`${((parts && breakdowns.part) ?? [{ ...accuracy, group: set }]).map(
      (each) => html`<div class="row" title="${each.group}: ${withInterval(each)}"><div class="track">
<div class="fill" style="width:${percent(each.value)}%;background:${colour(series.indexOf(each.group))}"></div>
<div class="whisker" style="left:${percent(each.low)}%;width:${percent(each.high - each.low)}%"></div>
</div><span>${percent(each.value)}%</span></div>`,
    )}`;
  return html`<figure>${legend(series.map((name, index) => [name, colour(index)]))}${barsByModel(scores, bars)}</figure>`;
}

export function errorChart(scores: Scores): Markup {
  const classes = errorClassesOf(scores);
  const worst = Math.max(...scores.results.map(({ accuracy }) => 1 - accuracy.value));
  const bars = ({ set, accuracy, samples, errors }: Result): Markup => {
    const segments = classes.map((error) => {
      const width = percent((errors[error] ?? 0) / (accuracy.n * samples) / worst);
      const title = `${ERROR_CLASSES[error]}: ${count(errors[error] ?? 0)}`;
      return html`<div title="${title}" style="width:${width}%;background:${ERROR_COLOURS.get(error)}"></div>`;
    });
    const name = scores.sets.length > 1 ? html`<small>${set}</small>` : "";
    return html`<div class="row">${name}<div class="track stack">${segments}</div><span>${percent(1 - accuracy.value)}%</span></div>`;
  };
  return html`<figure>${legend(classes.map((error) => [ERROR_CLASSES[error], ERROR_COLOURS.get(error)]))}${barsByModel(scores, bars)}</figure>`;
}

const PLOT = { width: 420, height: 250, left: 40, right: 16, top: 10, bottom: 36 } as const;

export function etaChart(scores: Scores): Markup {
  const curves = etaCurves(scores);
  const etas = [...new Set(curves.flatMap(({ points }) => points.map(({ eta }) => eta)))];
  const highest = Math.max(...etas) || 1;
  const x = (eta: number): string =>
    (PLOT.left + 8 + (eta / highest) * (PLOT.width - PLOT.left - PLOT.right - 8)).toFixed(1);
  const y = (share: number): string => (PLOT.top + (1 - share) * (PLOT.height - PLOT.top - PLOT.bottom)).toFixed(1);
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (share) => html`<line class="grid" x1="${PLOT.left}" x2="${PLOT.width}" y1="${y(share)}" y2="${y(share)}"/>
<text x="${PLOT.left - 4}" y="${y(share)}" dy="4" text-anchor="end">${100 * share}%</text>`,
  );
  const ticks = etas.map((eta) => html`<text x="${x(eta)}" y="${y(0)}" dy="16" text-anchor="middle">${eta}</text>`);
  const lines = curves.map(
    ({ points }, index) => html`<g stroke="${colour(index)}" fill="${colour(index)}">
<polyline fill="none" stroke-width="2" points="${points.map(({ eta, value }) => `${x(eta)},${y(value)}`).join(" ")}"/>
${points.map(
  (point) => html`<line x1="${x(point.eta)}" x2="${x(point.eta)}" y1="${y(point.low)}" y2="${y(point.high)}"/>
<circle cx="${x(point.eta)}" cy="${y(point.value)}" r="3"><title>η = ${point.eta}: ${withInterval(point)}</title></circle>`,
)}</g>`,
  );
  return html`<figure>${legend(curves.map(({ series, set }, index) => [`${series} on ${set}`, colour(index)]))}
<svg viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="Accuracy against η">${grid}${ticks}${lines}
<text x="${x(highest / 2)}" y="${PLOT.height - 4}" text-anchor="middle">η</text></svg></figure>`;
}
