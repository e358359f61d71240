function mix(state: number): number {
  const a = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

/** A 53-bit hash of a text under a seed. Neighbouring seeds and ids give unrelated values. */
export function hashText(text: string, seed: number): number {
  let low = mix(seed + 0x9e3779b9);
  let high = mix(low + 0x7f4a7c15);
  for (let at = 0; at < text.length; at++) {
    low = mix(low ^ text.charCodeAt(at));
    high = mix(high + low);
  }
  return (high >>> 11) * 2 ** 32 + low;
}

/** Repeatable numbers in [0, 1) from a hash. Cheap to start, as every problem has its own. */
export function randomFrom(hash: number): () => number {
  let state = mix(hash % 2 ** 32) ^ Math.floor(hash / 2 ** 32);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}
