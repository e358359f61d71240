import type { BlindResult, TaskResult } from "../../dimeval/judge/measures.js";
import type { ErrorClass, Rule } from "../../score/judging/judge.js";
import type { Estimate } from "../../score/statistics/intervals.js";
import type { Difference } from "../../score/statistics/paired.js";
import type { Facet } from "./groups.js";
import type { Strays } from "./run.js";

/** The results of scoring. `report.json` holds exactly this. Accuracies are between 0 and 1. */
export interface Scores {
  readonly version: string;
  readonly rule: Rule;
  readonly sets: readonly SetInfo[];
  readonly results: readonly Result[];
  /** Every two models on every set that they share. */
  readonly comparisons: readonly Comparison[];
}

export interface SetInfo {
  readonly name: string;
  readonly problems: number;
  readonly variants: number;
  readonly hash: string;
  /** Present for DimEval. */
  readonly blind?: readonly BlindResult[] | undefined;
}

/** One model on one set. */
export interface Result {
  readonly model: string;
  readonly set: string;
  /** The η that the run is tagged with, and the model's name without the tag. */
  readonly eta?: { readonly value: number; readonly series: string } | undefined;
  /** Predictions per problem. */
  readonly samples: number;
  /** With several samples, their mean. */
  readonly accuracy: Estimate;
  /** Present with several samples. */
  readonly passAtK?: Readonly<Record<string, Estimate>> | undefined;
  readonly majorityVote?: Estimate | undefined;
  /** Wrong predictions by class, missing ones included. */
  readonly errors: Readonly<Partial<Record<ErrorClass, number>>>;
  readonly unknownIds: Readonly<Strays>;
  readonly repeatedIds: Readonly<Strays>;
  /** Present if the model was also scored on the sources of this set's variants. */
  readonly drop?: Drop | undefined;
  /** Present for DimEval. */
  readonly tasks?: readonly TaskResult[] | undefined;
  /** Present if the set has unit traps: the share of them passed, and of sound problems wrongly called unanswerable. */
  readonly traps?: { readonly passed: Estimate; readonly falseAlarms: Estimate | undefined } | undefined;
  readonly breakdowns: Readonly<Partial<Record<Facet, readonly (Estimate & { readonly group: string })[]>>>;
}

/** Accuracy on sources less accuracy on their variants, over `n` pairs. */
export interface Drop extends Difference {
  readonly sources: number;
  readonly variants: number;
}

/** The first model's accuracy less the second's. */
export interface Comparison extends Difference {
  readonly set: string;
  readonly models: readonly [string, string];
  /** `p` corrected for all the comparisons on this set. */
  readonly holmP: number;
}

/** What is needed to reproduce a table of these sets. */
export function signatureOf({ version, rule, sets }: Scores, setName?: string): string {
  const hashes = sets.filter(({ name }) => setName === undefined || name === setName).map(({ hash }) => hash);
  return `qmwp:${version}|rule:${rule}|data:${hashes.join("+")}`;
}
