import type { Exact } from "../../numbers/exact.js";
import type { Register, Unit } from "../../units/unit.js";
import type { Analysis, Site } from "../analysis/analyse.js";

/** One way to rewrite a site. */
export interface Proposal {
  /** The text that replaces the site's whole mention. */
  readonly to: string;
  readonly unit: Unit;
  /** What a given's number, or the answer, is multiplied by. 1 when only the spelling changes. */
  readonly factor: Exact;
  /** Its share of the draws, relative to the other proposals for the site. */
  readonly weight: number;
}

/** A method of augmentation. It only proposes: equations are rewritten and variants verified in one place for all. */
export interface Augmenter {
  /** The name written into each of its edits. */
  readonly method: string;
  propose(site: Site, analysis: Analysis, units: Register): readonly Proposal[];
}

/** A proposal that has been taken up for a variant. */
export interface Choice {
  readonly method: string;
  readonly site: Site;
  readonly proposal: Proposal;
}
