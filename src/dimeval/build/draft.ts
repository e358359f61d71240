import type { Random } from "../../numbers/draw.js";
import type { Language } from "../../units/describe.js";
import type { Dimension } from "../../units/dimension.js";
import type { Unit } from "../../units/unit.js";
import { LETTERS, type Posed } from "../item.js";
import type { Pool } from "./pool.js";
import type { Sentences } from "./sentences.js";

/** What a task draws from. */
export interface Setting {
  readonly lang: Language;
  readonly pool: Pool;
  readonly sentences: Sentences;
  /** Whether the split may ask about this fact. A fact is named the same in both languages. */
  admits(...fact: readonly string[]): boolean;
  admitsUnits(units: readonly Unit[]): boolean;
}

/** An item that has yet to be confirmed. */
export interface Draft extends Posed {
  readonly answer: string;
  readonly steps: readonly string[];
  readonly units: readonly Unit[];
  /** The dimension behind a mask, which no solver can be sure of. */
  readonly hidden?: Dimension;
}

/** Puts the key at a given position. Undefined is a failed try. */
export type Drafter = (random: Random, keyAt: number) => Draft | undefined;

/** An option, and a question to which it alone among its rivals is the answer. */
export interface Candidate {
  readonly choice: string;
  /** Rivals differ in it. */
  readonly group: string;
  readonly units: readonly Unit[];
}

const MAX_TRIES = 200;

/** Four of a kind that differ in `group`, or undefined if they are not to be had. */
export function drawFour<A extends { readonly group: string }>(
  draw: (drawn: readonly A[]) => A | undefined,
): A[] | undefined {
  const drawn: A[] = [];
  for (let tries = 0; tries < MAX_TRIES && drawn.length < LETTERS.length; tries++) {
    const next = draw(drawn);
    if (next && drawn.every(({ group }) => group !== next.group)) drawn.push(next);
  }
  return drawn.length === LETTERS.length ? drawn : undefined;
}

/**
 * The options exist before the key does: each could be the answer to a question of its own, and one is then chosen
 * by its position alone. So nothing about the options can tell which it is.
 */
export function askOne<A extends Candidate>(
  options: readonly A[] | undefined,
  keyAt: number,
  pose: (
    key: A,
    all: readonly A[],
  ) => Pick<Draft, "question" | "steps" | "hidden"> & { readonly units?: readonly Unit[] },
): Draft | undefined {
  if (!options) return undefined;

  const posed = pose(options[keyAt] as A, options);
  const units = [...(posed.units ?? []), ...options.flatMap((option) => option.units)];
  return { ...posed, units, choices: options.map(({ choice }) => choice), answer: LETTERS.charAt(keyAt) };
}

export function lettered<A>(options: readonly A[], say: (option: A) => string): string[] {
  return options.map((option, index) => `(${LETTERS[index]}) ${say(option)}`);
}
