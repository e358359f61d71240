import type { Estimate } from "../score/statistics/intervals.js";

export function count(value: number): string {
  return String(value).replace(/\B(?=(?:\d{3}){1,6}$)/g, ",");
}

/** In percent, to one place. */
export function percent(share: number): string {
  return (100 * share).toFixed(1).replace(/^-(?=0\.0$)/, "");
}

export function interval({ low, high }: Estimate): string {
  return `[${percent(low)}, ${percent(high)}]`;
}

export function withInterval(estimate: Estimate | undefined): string {
  return estimate ? `${percent(estimate.value)} ${interval(estimate)}` : "–";
}

export function pValue(p: number): string {
  return p < 0.001 ? "<0.001" : p.toFixed(3);
}
