/** Scores between 0 and 1, each with the number of its cluster: the source problem that it comes from. */
export interface Observations {
  readonly values: ArrayLike<number>;
  readonly clusters: ArrayLike<number>;
}

/** A mean with its 95% interval. */
export interface Estimate {
  readonly n: number;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959963984540054;

/** The mean, and its variance when observations of one cluster may move together. */
export function clusteredMean({ values, clusters }: Observations): {
  mean: number;
  variance: number;
  clusterCount: number;
} {
  const n = values.length;
  let [total, highest] = [0, 0];
  for (let index = 0; index < n; index++) {
    total += values[index] ?? 0;
    highest = Math.max(highest, clusters[index] ?? 0);
  }
  const mean = total / n;
  const residuals = new Float64Array(highest + 1);
  const present = new Uint8Array(highest + 1);
  let [squares, clusterCount] = [0, 0];
  for (let index = 0; index < n; index++) {
    const cluster = clusters[index] ?? 0;
    residuals[cluster] = (residuals[cluster] ?? 0) + (values[index] ?? 0) - mean;
    clusterCount += 1 - (present[cluster] ?? 0);
    present[cluster] = 1;
  }
  for (const residual of residuals) squares += residual ** 2;
  return { mean, variance: squares / n ** 2, clusterCount };
}

/**
 * A Wilson interval on the effective sample size that the clustered variance implies, which is never more than the
 * number of scores. For independent right-or-wrong scores it is the ordinary Wilson interval.
 */
export function accuracyOf(observations: Observations): Estimate {
  const n = observations.values.length;
  const { mean, variance, clusterCount } = clusteredMean(observations);
  const spread = mean * (1 - mean);
  const size = spread === 0 ? clusterCount : Math.min(n, spread / variance);
  const shrink = Z_95 ** 2 / size;
  const centre = (mean + shrink / 2) / (1 + shrink);
  const half = (Z_95 * Math.sqrt(spread / size + shrink / (4 * size))) / (1 + shrink);
  return { n, value: mean, low: mean === 0 ? 0 : centre - half, high: mean === 1 ? 1 : centre + half };
}

/** The chance that at least one of k samples is right, from `correct` right ones among `samples` (Chen et al. 2021). */
export function passAtK(samples: number, correct: number, k: number): number {
  let allWrong = 1;
  for (let drawn = 0; drawn < k; drawn++) allWrong *= Math.max(0, samples - correct - drawn) / (samples - drawn);
  return 1 - allWrong;
}
