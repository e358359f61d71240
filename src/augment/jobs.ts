import { bytesAt, type JsonBatch, mapRecords, placeOf, rowReader } from "../corpus/batch.js";
import { JSON_LINES, type Layout, Printout, parseLine } from "../corpus/layout.js";
import type { Problem, Variant } from "../corpus/problem.js";
import type { Job } from "../corpus/threads.js";
import { type ProblemBatch, problemReader } from "../corpus/to-problem.js";
import { analyse } from "./analysis/analyse.js";
import { ALL_METHODS, type Method } from "./augmenters/index.js";
import type { Settings } from "./options.js";
import { REASONS, type Reason } from "./reasons.js";
import { countVariant, emptyTally, methodsOf, type Tally } from "./summary.js";
import { emptySurvey, keepsSource, recipeOf, type Survey, surveyProblem } from "./survey.js";
import { variantsOf } from "./variants.js";

interface SurveyInput extends ProblemBatch {
  readonly settings: Settings;
  readonly limit: number;
}

/** Records with the usual field names, one a line. A variant made ahead fills the gap after its source. */
export interface DraftedBatch extends JsonBatch {
  /** For each record, a bit for each of `ALL_METHODS` that its draft uses. 0 if it has none. */
  readonly drafts: Uint8Array;
}

export interface Surveyed {
  readonly survey: Survey;
  readonly batch: DraftedBatch;
  readonly fields: readonly string[];
}

/** The first pass: how many variants can each problem take? */
export const surveyJob: Job<SurveyInput, Surveyed> = {
  name: "survey",
  run({ batch, names, settings, limit }) {
    const { file, firstIndex, placeName, places } = batch;
    const [toProblem, recipe] = [problemReader(names), recipeOf(settings)];
    const survey = emptySurvey(places.length);
    const bounds = new Int32Array(2 * places.length);
    const drafts = new Uint8Array(places.length);
    const lines = new Printout();
    const fields = new Set<string>();
    mapRecords(batch, (row, position, index) => {
      const problem = toProblem(row, position);
      const draft = surveyProblem(survey, index, problem, limit, settings, recipe);
      for (const field in problem) fields.add(field);
      bounds[2 * index] = lines.length;
      lines.add(problem, JSON_LINES);
      bounds[2 * index + 1] = lines.length;
      if (!draft) return;
      lines.add(draft, JSON_LINES);
      drafts[index] = draft.edits.reduce((bits, { method }) => bits | (1 << ALL_METHODS.indexOf(method as Method)), 0);
    });
    return {
      survey,
      batch: { file, firstIndex, placeName, places, bytes: lines.bytes(), bounds, drafts },
      fields: [...fields],
    };
  },
};

export interface Layouts {
  readonly output: Layout;
  readonly sources: Layout | undefined;
  readonly skips: Layout | undefined;
}

export const SKIP_COLUMNS: readonly string[] = ["id", "place", "reason", "detail", "original_text"];

interface EmitInput {
  readonly batch: DraftedBatch;
  readonly settings: Settings;
  readonly layouts: Layouts;
  readonly counts: Uint32Array;
  readonly included: Uint8Array;
  /** Empty unless the skips are to be listed. */
  readonly reasons: readonly (Reason | undefined)[];
}

export interface Emitted {
  readonly output: Uint8Array;
  readonly sources: Uint8Array;
  readonly skips: Uint8Array;
  readonly read: number;
  readonly tally: Tally;
  /** The first variants of the batch. */
  readonly examples: readonly Variant[];
}

const EXAMPLES = 12;

/** The second pass: make, verify and print the planned variants. */
export const emitJob: Job<EmitInput, Emitted> = {
  name: "emit",
  run({ batch, settings, layouts, counts, included, reasons }) {
    const recipe = recipeOf(settings);
    const problemAt = rowReader(batch) as (index: number) => Problem;
    const [output, sources, skips] = [new Printout(), new Printout(), new Printout()];
    const tally = emptyTally();
    const examples: Variant[] = [];
    counts.forEach((count, index) => {
      const reason = reasons[index];
      if (reason && layouts.skips) {
        const { id, original_text } = problemAt(index);
        skips.add({ id, place: placeOf(batch, index), reason, detail: REASONS[reason], original_text }, layouts.skips);
      }
      if (!included[index]) return;
      const drafted = count === 1 ? (batch.drafts[index] ?? 0) : 0;
      const variants = count > 0 && !drafted ? variantsOf(analyse(problemAt(index)), count, recipe) : [];
      const made = drafted ? 1 : variants.length;
      if (keepsSource(settings, made)) output.addLine(bytesAt(batch, index), layouts.output);
      if (layouts.sources && (made > 0 || settings.sample !== undefined))
        sources.addLine(bytesAt(batch, index), layouts.sources);
      if (drafted) {
        const line = batch.bytes.subarray(batch.bounds[2 * index + 1], batch.bounds[2 * index + 2]);
        countVariant(
          tally,
          ALL_METHODS.filter((_, bit) => drafted & (1 << bit)),
        );
        output.addLine(line, layouts.output);
        if (examples.length < EXAMPLES) examples.push(parseLine(line) as Variant);
      }
      for (const variant of variants) {
        countVariant(tally, methodsOf(variant));
        output.add(variant, layouts.output);
        if (examples.length < EXAMPLES) examples.push(variant);
      }
    });
    return {
      output: output.bytes(),
      sources: sources.bytes(),
      skips: skips.bytes(),
      read: counts.length,
      tally,
      examples,
    };
  },
};
