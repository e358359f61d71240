/** A word problem in the layout of Math23k and Ape210k. Fields that qmwp does not know pass through. */
export interface Problem {
  readonly id: string;
  readonly original_text: string;
  readonly segmented_text?: string;
  readonly equation: string;
  readonly ans: string;
  readonly [field: string]: unknown;
}

/** One replacement in a source's text. Offsets count code points, end exclusive. */
export interface Edit {
  readonly method: string;
  readonly start: number;
  readonly end: number;
  readonly from: string;
  readonly to: string;
  /** What the given's number, or the answer, was multiplied by. Absent when only the spelling changed. */
  readonly factor?: string;
}

/** The `ans` of a unit trap. */
export const NO_ANSWER = "unanswerable";

export const VARIANT_FIELDS: readonly string[] = ["ori_id", "ori_equation", "ori_ans", "edits"];

/** A problem made by `augment`. It holds enough to rebuild its source. */
export interface Variant extends Problem {
  readonly ori_id: string;
  readonly ori_equation: string;
  readonly ori_ans: string;
  readonly edits: readonly Edit[];
}
