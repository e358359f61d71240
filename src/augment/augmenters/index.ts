import { STATE_UNIT } from "../state-unit.js";
import type { Augmenter } from "./augmenter.js";
import { contextDimension, questionDimension } from "./dimension.js";
import { contextFormat, questionFormat } from "./format.js";
import { TRAP } from "./trap.js";

/** The four methods of the paper's Table V. */
export const AUGMENTERS = {
  "context-format": contextFormat,
  "context-dimension": contextDimension,
  "question-format": questionFormat,
  "question-dimension": questionDimension,
} as const satisfies Record<string, Augmenter>;

export type Method = keyof typeof AUGMENTERS | typeof STATE_UNIT | typeof TRAP;
/** The default. */
export const METHODS = Object.keys(AUGMENTERS) as readonly Method[];
export const ALL_METHODS: readonly Method[] = [...METHODS, STATE_UNIT, TRAP];
