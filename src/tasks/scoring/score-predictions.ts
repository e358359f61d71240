import { mapRecords, type Row, rowsInMemory } from "../../corpus/batch.js";
import { UsageError } from "../../corpus/errors.js";
import { decodeOptions } from "../../corpus/task.js";
import type { JudgeOptions } from "../../score/judging/judge.js";
import { kindOf } from "../kinds.js";
import { GoldSet } from "./gold.js";
import { goldJob, judgeJob } from "./jobs.js";
import { predictionReader } from "./predictions.js";
import { Run, type Verdict } from "./run.js";
import { RuleOption } from "./score-sets.js";
import type { Result } from "./scores.js";
import { summariseRuns } from "./summarise.js";

/** Scores one model's predictions in memory, exactly as `scoreFiles` does files. Throws `InputError` or `UsageError`. */
export function scorePredictions(
  problems: readonly object[],
  predictions: readonly object[],
  options: Pick<JudgeOptions, "rule"> = {},
): Result & { readonly verdicts: readonly Verdict[] } {
  const { rule } = decodeOptions(RuleOption, options);
  if (problems.length === 0) throw new UsageError({ message: "there are no problems to score" });
  const gold = new GoldSet("set");
  gold.add(
    goldJob.run({
      batch: rowsInMemory(problems as readonly Row[]),
      names: {},
      kind: kindOf(problems[0] as Row),
      detailed: false,
    }),
  );
  const verdicts: Verdict[] = [];
  const run = new Run("model", gold, undefined, {
    rule,
    keptMisses: 0,
    onVerdict: (verdict) => verdicts.push(verdict),
  });
  const outputs = mapRecords(rowsInMemory(predictions as readonly Row[]), predictionReader(undefined)).flat();
  run.record(judgeJob.run(run.admit(outputs)));
  run.finish();
  return { ...(summariseRuns([run], rule).results[0] as Result), verdicts };
}
