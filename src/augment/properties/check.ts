import fc from "fast-check";
import type { Problem, Variant } from "../../corpus/problem.js";
import type { Register } from "../../units/unit.js";
import { analyse } from "../analysis/analyse.js";
import type { Augmenter } from "../augmenters/augmenter.js";
import { unverifiedVariants } from "../variants.js";
import { arbitraryProblem } from "./arbitrary.js";
import { INVARIANTS, type Invariant } from "./invariants.js";

export interface CheckOptions {
  /** Default: all of `INVARIANTS`. */
  readonly invariants?: Readonly<Record<string, Invariant>>;
  /** Problems to generate. Default 300. */
  readonly numRuns?: number;
  /** Default 0. A failure prints it. */
  readonly seed?: number;
}

const VARIANTS_PER_PROBLEM = 6;

/**
 * Holds any function that makes variants to the invariants, over generated problems. Throws at a broken invariant,
 * with the smallest problem that shows it, and also if no variant was ever made. Returns how many it checked.
 */
export function checkVariants(
  make: (problem: Problem, seed: number, units: Register) => Iterable<Variant>,
  { invariants = INVARIANTS, numRuns = 300, seed = 0 }: CheckOptions = {},
): number {
  let checked = 0;
  const registers = fc.constantFrom<Register>("everyday", "wide");
  const property = fc.property(arbitraryProblem(), fc.nat(), registers, (source, drawSeed, units) => {
    let taken = 0;
    for (const variant of make(source.problem, drawSeed, units)) {
      const broken = Object.entries(invariants).find(([, holds]) => !holds(source, variant));
      if (broken)
        throw new Error(`Broken: ${broken[0]}\n${variant.original_text}\n${variant.equation} = ${variant.ans}`);
      checked++;
      if (++taken === VARIANTS_PER_PROBLEM) break;
    }
  });
  fc.assert(property, { numRuns, seed, includeErrorInReport: true });
  if (checked === 0) throw new Error("No variant was made, so nothing was checked");
  return checked;
}

/** Holds augmenters to the invariants. It looks at what they propose before verification can discard any of it. */
export function checkAugmenters(augmenters: readonly Augmenter[], options?: CheckOptions): number {
  return checkVariants((problem, seed, units) => {
    const analysis = analyse(problem);
    return "reason" in analysis ? [] : unverifiedVariants(analysis, { augmenters, units, seed });
  }, options);
}
