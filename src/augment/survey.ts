import { BadRecord } from "../corpus/batch.js";
import type { Problem, Variant } from "../corpus/problem.js";
import { hashText } from "../numbers/random.js";
import { analyse } from "./analysis/analyse.js";
import type { Augmenter } from "./augmenters/augmenter.js";
import { AUGMENTERS } from "./augmenters/index.js";
import { TRAP, unitTrap } from "./augmenters/trap.js";
import type { Settings } from "./options.js";
import type { Plan } from "./plan.js";
import { REASONS, type Reason } from "./reasons.js";
import { STATE_UNIT } from "./state-unit.js";
import { capacityOf, type Recipe, variantsOf } from "./variants.js";

const REASON_LIST = Object.keys(REASONS) as readonly Reason[];

/** What the first pass learns about each problem: a few bytes, so that millions fit in memory. */
export interface Survey {
  readonly capacities: Uint32Array;
  /** A seeded hash of the id, which decides who is served first. */
  readonly ranks: Float64Array;
  /** For a problem of no capacity, its reason's position in `REASONS`. */
  readonly reasons: Uint8Array;
}

export function recipeOf({ methods, units, seed }: Settings, own: readonly Augmenter[] = []): Recipe {
  const augmenters = methods.flatMap((method) =>
    method === STATE_UNIT ? [] : method === TRAP ? unitTrap : AUGMENTERS[method],
  );
  return { augmenters: [...augmenters, ...own], statesUnit: methods.includes(STATE_UNIT), units, seed };
}

export function emptySurvey(length: number): Survey {
  return { capacities: new Uint32Array(length), ranks: new Float64Array(length), reasons: new Uint8Array(length) };
}

/**
 * About half of a corpus can take a variant, so a problem ranked below 2η will very likely be served. Making its first
 * variant now saves analysing it twice. A wrong guess only costs time.
 */
function isLikelyServed(rank: number, { eta, sample }: Settings): boolean {
  return sample === undefined && eta <= 1 && rank < 2 * eta * Number.MAX_SAFE_INTEGER;
}

/** Enters a problem in the survey. Gives its first variant, if that was worth making ahead. */
export function surveyProblem(
  survey: Survey,
  index: number,
  problem: Problem,
  limit: number,
  settings: Settings,
  recipe: Recipe,
): Variant | undefined {
  if (problem.edits && problem.ori_id) {
    throw new BadRecord(`problem ${problem.id} is already a variant; augment the corpus that it was made from`);
  }
  const rank = hashText(problem.id, recipe.seed);
  const analysis = analyse(problem);
  const draft = limit === 1 && isLikelyServed(rank, settings) ? variantsOf(analysis, 1, recipe)[0] : undefined;
  const capacity = draft ? 1 : capacityOf(analysis, limit, recipe);
  survey.ranks[index] = rank;
  if (typeof capacity === "number") survey.capacities[index] = capacity;
  else survey.reasons[index] = REASON_LIST.indexOf(capacity);
  return draft;
}

export function joinSurveys(parts: readonly Survey[]): Survey {
  const whole = emptySurvey(parts.reduce((total, { ranks }) => total + ranks.length, 0));
  let at = 0;
  for (const { capacities, ranks, reasons } of parts) {
    whole.capacities.set(capacities, at);
    whole.ranks.set(ranks, at);
    whole.reasons.set(reasons, at);
    at += ranks.length;
  }
  return whole;
}

/** Why a problem can take no variant, or undefined if it can. */
export function skipReasonAt(survey: Survey, plan: Plan, index: number): Reason | undefined {
  if (survey.capacities[index] === 0) return REASON_LIST[survey.reasons[index] ?? 0];
  return plan.repeated[index] ? "repeated-id" : undefined;
}

/** Whether a source is itself written, given how many variants it got. */
export function keepsSource({ mode }: Settings, variants: number): boolean {
  return mode === "append" || (mode === "replace" && variants === 0);
}
