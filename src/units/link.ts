import { distance } from "fastest-levenshtein";
import { readUnitExpression } from "./expression.js";
import { allSpellings, type Meaning } from "./names.js";
import type { Unit } from "./unit.js";

export type WordVectors = ReadonlyMap<string, Float32Array>;

export interface LinkOptions {
  /** The text around the mention, with or without the mention itself. */
  readonly context?: string | undefined;
  /** Compare the context with a unit's keywords by these, and not by spelling. */
  readonly vectors?: WordVectors | undefined;
  /** Default 5. */
  readonly limit?: number | undefined;
}

/** A unit that a mention may mean. Its `score` is the product of the other three figures. */
export interface Candidate {
  readonly unit: Unit;
  readonly score: number;
  readonly prior: number;
  readonly similarity: number;
  readonly context: number;
}

/** Keywords further than this from a mention say nothing about it. */
const WINDOW = 60;
/** A keyword this far away counts half. */
const HALF_DISTANCE = 6;
/** The end of a clause counts as this many characters. */
const CLAUSE_GAP = " ".repeat(6);
const CLAUSE_END = /[，。；？！,;?!]/g;
/** The context's factor where no keyword is near, for a plain and for a doubtful spelling. */
const UNSUPPORTED = { plain: 0.1, doubtful: 0.05 } as const;
const MIN_SIMILARITY = 0.5;
const MAX_MENTION_LENGTH = 100;

/** The text on either side of a mention, in lower case. */
export type Surroundings = readonly [before: string, after: string];

export function surroundings(text: string, start: number, end: number): Surroundings {
  const part = (from: number, to: number): string =>
    text.slice(Math.max(0, from), to).toLowerCase().replace(CLAUSE_END, CLAUSE_GAP);
  return [part(start - WINDOW, start), part(end, end + WINDOW)];
}

/** 0 if none of a unit's keywords is near, and up to 1 as more of them are nearer. */
export function keywordEvidence({ keywords }: Unit, [before, after]: Surroundings): number {
  let against = 1;
  for (const keyword of keywords) {
    const word = keyword.toLowerCase();
    const [left, right] = [before.lastIndexOf(word), after.indexOf(word)];
    const gap = Math.min(left < 0 ? Infinity : before.length - left - word.length, right < 0 ? Infinity : right);
    against *= 1 - (0.9 * HALF_DISTANCE) / (HALF_DISTANCE + gap);
  }
  return 1 - against;
}

export function contextFactor({ doubtful }: Meaning, evidence: number): number {
  const floor = doubtful ? UNSUPPORTED.doubtful : UNSUPPORTED.plain;
  return floor + (1 - floor) * evidence;
}

export function wordsOf(text: string): string[] {
  const segments = [...new Intl.Segmenter("zh", { granularity: "word" }).segment(text)];
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

function cosine(a: Float32Array, b: Float32Array): number {
  const dot = (x: Float32Array, y: Float32Array): number =>
    x.reduce((sum, value, index) => sum + value * (y[index] ?? 0), 0);
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** The paper's Pr(u|c): over the context's words, the mean likeness to the nearest keyword. */
function vectorEvidence({ keywords }: Unit, words: readonly string[], vectors: WordVectors): number {
  const known = (list: readonly string[]): Float32Array[] =>
    list.map((word) => vectors.get(word) ?? vectors.get(word.toLowerCase())).filter((vector) => vector !== undefined);
  const [context, keys] = [known(words), known(keywords)];
  const total = context.reduce((sum, word) => sum + Math.max(0, ...keys.map((key) => cosine(word, key))), 0);
  return total / Math.max(1, context.length);
}

/** Each unit's best likeness to a mention: 1 less the Levenshtein distance per character of the longer. */
function similarUnits(mention: string): Map<Unit, Meaning & { readonly similarity: number }> {
  const best = new Map<Unit, Meaning & { readonly similarity: number }>();
  const offer = (meanings: readonly Meaning[], similarity: number): void => {
    for (const meaning of meanings) {
      if (similarity > (best.get(meaning.unit)?.similarity ?? 0)) best.set(meaning.unit, { ...meaning, similarity });
    }
  };
  const read = readUnitExpression(mention, 0, "alone");
  const isRead = read?.end === mention.length;
  if (isRead) offer(read.meanings, 1);
  for (const [spelling, meanings] of allSpellings()) {
    const similarity = 1 - distance(mention, spelling) / Math.max(mention.length, spelling.length);
    // One wrong letter in a short symbol makes another unit, not a misprint.
    if (similarity > MIN_SIMILARITY || (similarity === MIN_SIMILARITY && !isRead))
      offer(meanings, isRead ? similarity ** 8 : similarity);
  }
  return best;
}

/** The units that a mention may mean, the likeliest first, by prior × similarity × context. */
export function linkUnit(mention: string, { context = "", vectors, limit = 5 }: LinkOptions = {}): Candidate[] {
  const name = mention.trim();
  if (name === "" || name.length > MAX_MENTION_LENGTH) return [];
  const afterNumber = [...context.matchAll(/[\d一二两三四五六七八九十半] ?/g)].find((match) =>
    context.startsWith(name, match.index + match[0].length),
  );
  const at = afterNumber ? afterNumber.index + afterNumber[0].length : context.indexOf(name);
  const around =
    at < 0 ? surroundings(context, context.length, context.length) : surroundings(context, at, at + name.length);
  const words = vectors ? wordsOf(at < 0 ? context : `${context.slice(0, at)} ${context.slice(at + name.length)}`) : [];
  const candidates = [...similarUnits(name).values()].map((meaning) => {
    const { unit, similarity } = meaning;
    const fit = contextFactor(meaning, vectors ? vectorEvidence(unit, words, vectors) : keywordEvidence(unit, around));
    return { unit, score: unit.frequency * similarity * fit, prior: unit.frequency, similarity, context: fit };
  });
  return candidates.sort((a, b) => b.score - a.score).slice(0, limit);
}
