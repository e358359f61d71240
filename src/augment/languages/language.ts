import type { Replacement } from "../../equation/rewrite.js";
import type { Expression, Literal } from "../../equation/syntax.js";
import type { Exact } from "../../numbers/exact.js";
import type { Measure, Mention } from "../../quantity/mention.js";
import type { Register, Unit } from "../../units/unit.js";
import type { Alignment } from "../analysis/align.js";
import type { Bases } from "../analysis/unit-type.js";
import type { Reason } from "../reasons.js";

/** A unit that a quantity can be restated in. */
export interface Target {
  readonly unit: Unit;
  /** 万 or 亿, written before the unit, or nothing. */
  readonly magnitudeWord: string;
  /** The size of one of it, magnitude included. */
  readonly size: Exact;
  readonly frequency: number;
}

export interface Conversion {
  readonly target: Target;
  /** How many of the target make one of the mention's unit. */
  readonly factor: Exact;
}

/** A way to write a mention, with its share of the draws. */
export interface Wording {
  readonly to: string;
  readonly weight: number;
}

/** What the wording of a whole text forbids. */
export interface Hazards {
  readonly all?: Reason;
  readonly answer?: Reason;
  /** Dimensions whose unit is spoken of apart from any number. */
  readonly stray?: Bases;
}

/** All that analysis and the augmenters need to know of a language, beyond `findMentions`. */
export interface ProblemLanguage {
  hazards(text: string, mentions: readonly Mention[]): Hazards;
  /** Why a mention may not be edited in any way. */
  lock(text: string, mentions: readonly Mention[], index: number): Reason | undefined;
  /** Why the words around a mention forbid rescaling it. */
  localHazard(text: string, mentions: readonly Mention[], index: number, equation: Expression): Reason | undefined;
  /** A verdict on a unit that the type check does not track, if the language has one: a refusal, or the given's literals. */
  judgeUntracked?(
    text: string,
    mentions: readonly Mention[],
    index: number,
    equation: Expression,
  ): Reason | readonly Literal[] | undefined;
  /** Whether the type check's result is enough to go on. */
  trusts(alignment: Alignment): boolean;
  /** Whether a question that names no unit still wants the same one after this given is rescaled. */
  keepsAnswerUnit?(mention: Mention, mentions: readonly Mention[], alignment: Alignment, answer: Exact): boolean;
  /** Whether a question with no unit plainly wants a ratio or a count. */
  seeksPureNumber(text: string): boolean;
  /** Whether the question seeks a bound, which may be a whole number of its unit. */
  seeksExtreme(text: string): boolean;
  /** The other units that suit a mention. */
  targets(text: string, mention: Mention, units: Register): readonly Conversion[];
  /** Whether a teacher would print this number in this unit. `register` is given for an answer. */
  isTidy(value: Exact, old: Exact, target: Target, register?: Register): boolean;
  /** The mention in another unit; a given also gets a new number. Undefined if that would not read well. */
  restate(
    text: string,
    mention: Mention,
    target: Pick<Target, "unit" | "magnitudeWord">,
    value: Exact,
  ): string | undefined;
  /** The mention with its own unit spelt in other ways. */
  respell(text: string, mention: Mention): readonly Wording[];
  /** Writes a unit into a question that names none. */
  stateUnit(text: string, ask: Mention, measure: Measure): Replacement | undefined;
  /** The key of a problem that has no answer. */
  readonly noAnswer: string;
}
