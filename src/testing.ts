export { arbitraryProblem } from "./augment/properties/arbitrary.js";
export { type CheckOptions, checkAugmenters, checkVariants } from "./augment/properties/check.js";
export { INVARIANTS, type Invariant, type KnownProblem } from "./augment/properties/invariants.js";
