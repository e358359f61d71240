import type { Variant } from "../corpus/problem.js";
import { hashText, randomFrom } from "../numbers/random.js";
import type { Register } from "../units/unit.js";
import type { Analysis, Unusable } from "./analysis/analyse.js";
import type { Augmenter } from "./augmenters/augmenter.js";
import { Combinations } from "./choices.js";
import type { Reason } from "./reasons.js";
import { stateUnit } from "./state-unit.js";
import { buildVariant } from "./variant.js";
import { faultsOf } from "./verify/verify.js";

/** How variants are made. */
export interface Recipe {
  readonly augmenters: readonly Augmenter[];
  readonly statesUnit?: boolean;
  readonly units: Register;
  readonly seed: number;
}

/** A problem whose draws keep failing verification is given up, rather than searched to the end. */
const MAX_REJECTIONS = 200;

/** A problem's variants before verification, in the order that they are drawn. With a unit stated, each one states it. */
export function* unverifiedVariants(
  source: Analysis,
  { augmenters, statesUnit, units, seed }: Recipe,
): Generator<Variant> {
  const { id, original_text: text } = source.problem;
  const random = randomFrom(hashText(id, seed + text.length));
  const stated = statesUnit ? stateUnit(source) : undefined;
  const analysis = stated?.analysis ?? source;
  for (const choices of new Combinations(analysis, augmenters, units).draw(random)) {
    yield buildVariant(analysis, choices, id, stated);
  }
  if (stated) yield buildVariant(analysis, [], id, stated);
}

/** Up to `count` distinct, verified variants. A smaller count gives the first few of a larger one. */
export function variantsOf(analysis: Analysis | Unusable, count: number, recipe: Recipe): Variant[] {
  const variants: Variant[] = [];
  if ("reason" in analysis || analysis.sites.length === 0) return variants;
  let rejections = 0;
  for (const variant of unverifiedVariants(analysis, recipe)) {
    const id = `${variant.ori_id}-q${variants.length + 1}`;
    if (faultsOf(variant, analysis).length > 0) rejections++;
    else variants.push(Object.assign(variant, variant.ID === undefined ? { id } : { id, ID: id }));
    if (variants.length >= count || rejections >= MAX_REJECTIONS) break;
  }
  return variants;
}

/** The reason that best explains why none of the chosen methods applies. */
function skipReason({ sites }: Analysis, { augmenters }: Recipe): Reason {
  if (augmenters.length === 0) return "no-unit";
  const asks = augmenters.every(({ method }) => method.startsWith("question"));
  const gives = augmenters.every(({ method }) => method.startsWith("context"));
  const open = sites.filter(({ mention }) => (mention.role === "given" ? !asks : !gives));
  if (open.length === 0) return "no-unit";
  const onlyRespells = augmenters.every(({ method }) => method.endsWith("format"));
  if (onlyRespells || open.some(({ refusal }) => !refusal)) return "no-substitute";
  // A hazard says more than a unit that is never rescaled anyway.
  const telling = open.find(({ refusal }) => refusal !== "days" && refusal !== "no-exact-factor");
  return (telling ?? open[0])?.refusal ?? "no-substitute";
}

/** How many variants a problem can take, counted no further than `limit`, or why it can take none. */
export function capacityOf(analysis: Analysis | Unusable, limit: number, recipe: Recipe): number | Reason {
  if ("reason" in analysis) return analysis.reason;
  if (analysis.sites.length === 0) return "no-unit";
  const stated = recipe.statesUnit ? stateUnit(analysis) : undefined;
  const count = new Combinations(stated?.analysis ?? analysis, recipe.augmenters, recipe.units).count(limit);
  return Math.min(limit, count + (stated ? 1 : 0)) || skipReason(analysis, recipe);
}
