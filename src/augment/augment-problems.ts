import { mapRecords, type Row, rowsInMemory } from "../corpus/batch.js";
import type { Problem, Variant } from "../corpus/problem.js";
import { problemReader } from "../corpus/to-problem.js";
import { analyse } from "./analysis/analyse.js";
import type { Augmenter } from "./augmenters/augmenter.js";
import { type AugmentOptions, settingsOf } from "./options.js";
import { type Plan, planVariants } from "./plan.js";
import {
  type AugmentSummary,
  countSkip,
  countVariant,
  emptyTally,
  methodsOf,
  type Skip,
  summarise,
} from "./summary.js";
import { emptySurvey, keepsSource, recipeOf, skipReasonAt, surveyProblem } from "./survey.js";
import { variantsOf } from "./variants.js";

export interface AugmentProblemsOptions extends AugmentOptions {
  /** Augmenters of your own, used along with `methods`. Their variants are verified like the others. */
  readonly augmenters?: readonly Augmenter[] | undefined;
}

export interface Augmented {
  /** What `augment` would write: sources and variants, as the mode says. */
  readonly records: readonly Problem[];
  /** The sample, or without `sample` the problems that got a variant. */
  readonly sources: readonly Problem[];
  readonly skips: readonly Skip[];
  readonly summary: AugmentSummary;
}

/** Augments problems in memory, exactly as `augmentFile` does a file. Throws `InputError` or `UsageError`. */
export function augmentProblems(rows: readonly object[], options: AugmentProblemsOptions = {}): Augmented {
  const settings = settingsOf(options);
  const recipe = recipeOf(settings, options.augmenters);
  const problems = mapRecords(rowsInMemory(rows as readonly Row[]), problemReader({}));
  const survey = emptySurvey(problems.length);
  let drafts: readonly (Variant | undefined)[] = [];
  const planUpTo = (limit: number): Plan => {
    const made = mapRecords(rowsInMemory(problems), (problem, index) =>
      surveyProblem(survey, index, problem as Problem, limit, settings, recipe),
    );
    if (limit === 1) drafts = made;
    const plan = planVariants(survey.capacities, survey.ranks, limit, settings);
    return plan.nextLimit ? planUpTo(plan.nextLimit) : plan;
  };
  const plan = planUpTo(1);

  const records: Problem[] = [];
  const sources: Problem[] = [];
  const skips: Skip[] = [];
  const tally = emptyTally();
  problems.forEach((problem, index) => {
    const reason = skipReasonAt(survey, plan, index);
    if (reason) {
      countSkip(tally, reason);
      skips.push({ id: problem.id, reason, original_text: problem.original_text });
    }
    if (!plan.included[index]) return;
    const count = plan.counts[index] ?? 0;
    const draft = drafts[index];
    const variants = count === 0 ? [] : count === 1 && draft ? [draft] : variantsOf(analyse(problem), count, recipe);
    if (keepsSource(settings, variants.length)) records.push(problem);
    if (variants.length > 0 || settings.sample !== undefined) sources.push(problem);
    for (const variant of variants) countVariant(tally, methodsOf(variant));
    records.push(...variants);
  });
  return { records, sources, skips, summary: summarise(plan, tally) };
}
