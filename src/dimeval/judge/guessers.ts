import { distance } from "fastest-levenshtein";
import { LETTERS } from "../item.js";

/** Scores each option without seeing the question. Its guess is the option with the highest score. */
type Guesser = (choices: readonly string[]) => number[];

function likeness(choices: readonly string[]): number[] {
  return choices.map((a) => choices.reduce((sum, b) => sum - distance(a, b) / Math.max(a.length, b.length, 1), 0));
}

function centrality(choices: readonly string[]): number[] {
  const sizes = choices.map((choice) => Math.log10(Math.abs(Number.parseFloat(choice)) || 1));
  return sizes.map((a) => sizes.reduce((sum, b) => sum - Math.abs(a - b), 0));
}

const GUESSERS: Readonly<Record<string, Guesser>> = {
  shortest: (choices) => choices.map(({ length }) => -length),
  longest: (choices) => choices.map(({ length }) => length),
  "most like the rest": likeness,
  "least like the rest": (choices) => likeness(choices).map((score) => -score),
  "central in size": centrality,
  ...Object.fromEntries(
    Array.from(LETTERS, (letter) => [`always ${letter}`, () => Array.from(LETTERS, (each) => Number(each === letter))]),
  ),
};

/** Each guesser's chance of finding the key, with ties broken at random. */
export function blindCredits(choices: readonly string[], answer: string): [guesser: string, credit: number][] {
  return Object.entries(GUESSERS).map(([name, guess]) => {
    const scores = guess(choices);
    const highest = Math.max(...scores);
    const isBest = scores.map((score) => highest - score < 1e-9);
    return [name, isBest[LETTERS.indexOf(answer)] ? 1 / isBest.filter(Boolean).length : 0];
  });
}
