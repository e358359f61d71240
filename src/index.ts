export { type Analysis, analyse, type Site, type Unusable } from "./augment/analysis/analyse.js";
export { type AugmentFileOptions, type AugmentFileSummary, augmentFile } from "./augment/augment-file.js";
export { type Augmented, type AugmentProblemsOptions, augmentProblems } from "./augment/augment-problems.js";
export type { Augmenter, Proposal } from "./augment/augmenters/augmenter.js";
export { AUGMENTERS, METHODS, type Method } from "./augment/augmenters/index.js";
export { applyEdits, sourceOf } from "./augment/edits.js";
export type { AugmentOptions, Mode } from "./augment/options.js";
export { INVARIANTS, type Invariant, type KnownProblem } from "./augment/properties/invariants.js";
export { REASONS, type Reason } from "./augment/reasons.js";
export { type CorpusStats, statsOf, statsOfFile } from "./augment/stats.js";
export type { AugmentSummary, Skip } from "./augment/summary.js";
export type { Fault } from "./augment/verify/fault.js";
export type { VariantVerdict } from "./augment/verify/job.js";
export { type Claim, verifyVariant } from "./augment/verify/verify.js";
export { type VerifyFileOptions, type VerifySummary, verifyFile } from "./augment/verify/verify-file.js";
export { RequestError } from "./client/errors.js";
export { CORPORA, type Corpus, resolveCorpus } from "./corpus/catalogue.js";
export { InputError, OutputError, UsageError } from "./corpus/errors.js";
export { DownloadError, type FetchOptions, fetchCorpus } from "./corpus/fetch.js";
export { INPUT_LIMITS } from "./corpus/limits.js";
export { loadProblems } from "./corpus/load.js";
export type { Edit, Problem, Variant } from "./corpus/problem.js";
export type { Progress, TaskOptions } from "./corpus/task.js";
export type { ReadOptions } from "./corpus/to-problem.js";
export { VERSION } from "./corpus/version.js";
export { type AnnotateOptions, type AnnotateSummary, annotateFile } from "./dimeval/annotate/annotate-file.js";
export { type BootstrapSummary, bootstrapFile } from "./dimeval/bootstrap/bootstrap-file.js";
export type { BootstrapOptions } from "./dimeval/bootstrap/options.js";
export { type BuildOptions, buildItems } from "./dimeval/build/build.js";
export { type BuildFileOptions, buildDimEval } from "./dimeval/build/build-file.js";
export { type DimEvalItem, TASKS, type Task } from "./dimeval/item.js";
export type { BlindResult, TaskResult } from "./dimeval/judge/measures.js";
export { solveItem } from "./dimeval/solve/solve.js";
export { type SolveFileOptions, solveFile } from "./dimeval/solve/solve-file.js";
export { calculate } from "./equation/calculate.js";
export { parseEquation } from "./equation/parse.js";
export { EQUATION_LIMITS, EquationError, type Expression } from "./equation/syntax.js";
export { type ExtractFileOptions, extractFile } from "./knowledge/extract-file.js";
export { lintUnits, type UnitFault } from "./knowledge/lint.js";
export { useUnits } from "./knowledge/overlay.js";
export { exportUnits, unitRecord } from "./knowledge/records.js";
export { type RecountOptions, recountUnits, type UnitFrequency } from "./knowledge/recount.js";
export { loadWordVectors } from "./knowledge/vectors.js";
export { type Exact, parseExact, ratio } from "./numbers/exact.js";
export { printExact } from "./numbers/print.js";
export { extractQuantities, type Quantity } from "./quantity/extract.js";
export { findMentions } from "./quantity/find.js";
export type { Mention } from "./quantity/mention.js";
export { type ScoreFilesOptions, scoreFiles } from "./report/score-files.js";
export {
  ERROR_CLASSES,
  type ErrorClass,
  type Judgement,
  type JudgeOptions,
  judge,
  type Rule,
} from "./score/judging/judge.js";
export type { Estimate } from "./score/statistics/intervals.js";
export type { RunOptions } from "./tasks/run/options.js";
export { type RunSummary, runModel } from "./tasks/run/run-model.js";
export type { Verdict } from "./tasks/scoring/run.js";
export { scorePredictions } from "./tasks/scoring/score-predictions.js";
export type { SetFiles } from "./tasks/scoring/score-sets.js";
export { type Comparison, type Drop, type Result, type Scores, signatureOf } from "./tasks/scoring/scores.js";
export { type Converted, convert } from "./units/convert.js";
export { describeUnit } from "./units/describe.js";
export { type Dimension, dimensionVector } from "./units/dimension.js";
export { type Candidate, type LinkOptions, linkUnit, type WordVectors } from "./units/link.js";
export { parseUnit, UnitError } from "./units/resolve.js";
export { type RankedKind, rankKinds, searchUnits } from "./units/search.js";
export { allUnits, QUANTITY_KINDS, unitById } from "./units/table.js";
export type { QuantityKind, Register, Unit } from "./units/unit.js";
