import { join } from "node:path";
import * as Effect from "effect/Effect";
import { layoutOf } from "../corpus/layout.js";
import { checkDistinct, commitAll, openOutput } from "../corpus/output.js";
import { runTask } from "../corpus/task.js";
import { openRecords } from "../corpus/write.js";
import { BASELINES } from "../score/baselines.js";
import { VERDICT_COLUMNS } from "../tasks/scoring/run.js";
import { judgeSets, planScoring, type ScoreOptions } from "../tasks/scoring/score-sets.js";
import type { Scores } from "../tasks/scoring/scores.js";
import { summariseRuns } from "../tasks/scoring/summarise.js";

const FORMATS = ["html", "md", "csv", "tex", "json"] as const;
export type ReportFormat = (typeof FORMATS)[number];

/** Failures on one page, shared equally among its runs: all of them for 10 models on 5,000 problems. */
const MAX_LISTED_FAILURES = 50_000;

export interface ScoreFilesOptions extends ScoreOptions {
  /** Where to write a verdict for each prediction. */
  readonly verdicts?: string | undefined;
  /** A folder to write the report into, as HTML, Markdown, CSV, LaTeX and JSON. */
  readonly out?: string | undefined;
  /** The name of the report's files. Default `report`. */
  readonly name?: string | undefined;
}

/** The files that a report is written to. */
export function reportFiles({
  out,
  name = "report",
}: Pick<ScoreFilesOptions, "out" | "name">): (readonly [ReportFormat, string])[] {
  return out === undefined ? [] : FORMATS.map((format) => [format, join(out, `${name}.${format}`)]);
}

/**
 * Scores many models on many sets, and writes only the files that are asked for. The breakdowns by dimension, unit pair
 * and operation count come with `out`. Rejects with `InputError`, `OutputError` or `UsageError`.
 */
export async function scoreFiles(options: ScoreFilesOptions): Promise<Scores> {
  const plan = planScoring(options);
  const files = reportFiles(options);
  const inputs = plan.sets.flatMap(({ file, models }) => [file, ...models.map((model) => model.file)]);
  const runCount = inputs.length + plan.sets.length * ((options.baselines ? Object.keys(BASELINES).length : 0) - 1);
  const task = Effect.gen(function* () {
    yield* checkDistinct(inputs, [options.verdicts, ...files.map(([, file]) => file)]);
    const layout = layoutOf(options.verdicts, VERDICT_COLUMNS);
    const verdicts = yield* openRecords(options.verdicts, layout);
    const keptMisses = files.length > 0 ? Math.floor(MAX_LISTED_FAILURES / runCount) : 0;
    const runs = yield* judgeSets(plan, options, keptMisses, verdicts && { output: verdicts, layout });
    const scores = summariseRuns(runs, plan.rule);
    const texts =
      files.length > 0 ? (yield* Effect.promise(() => import("./render.js"))).renderReport(scores, runs) : undefined;
    const reports = yield* Effect.forEach(files, ([format, file]) =>
      Effect.tap(openOutput(file), (output) => output.write(Buffer.from(texts?.[format] ?? ""))),
    );
    if (verdicts) yield* verdicts.finish;
    yield* commitAll(verdicts ? [verdicts, ...reports] : reports);
    return scores;
  });
  return runTask(task, options);
}
