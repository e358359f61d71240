// Sets the judge beside Math-Verify (pip install math-verify; $PYTHON names the interpreter) on labelled outputs.
// Usage: npx tsx bench/scorer.ts LABELS.jsonl…, where a record is a problem with a "prediction" and its "correct".
import { basename } from "node:path";
import type { Problem } from "../src/index.js";
import { count, percent } from "../src/report/format.js";
import { qmwp, run, seconds, show } from "./harness.js";

/** Enough passes for the engine to compile the judge, as it has in any real run. The judge remembers nothing. */
const PASSES = 30;

function goldFor({ ans }: Problem): string {
  return qmwp.calculate(ans).pipe((value) => (value._tag === "Right" ? value.right.toLatex() : ans));
}

const rows = [["outputs", "n", "qmwp /s", "Math-Verify /s", "ratio", "qmwp agrees", "Math-Verify agrees"]];
for (const file of process.argv.slice(2)) {
  const cases = await qmwp.loadProblems(file);
  const agreement = (verdicts: readonly boolean[]): string =>
    `${percent(cases.filter(({ correct }, index) => correct === verdicts[index]).length / cases.length)}%`;
  const judgeAll = (): boolean[] => cases.map((each) => qmwp.judge(each, String(each.prediction)).correct);
  const ours = await seconds(judgeAll, PASSES);
  const pairs = JSON.stringify(cases.map((each) => [goldFor(each), each.prediction]));
  const peer: { seconds: number; verdicts: boolean[] } = JSON.parse(
    run(process.env.PYTHON ?? "python3", ["bench/math_verify_peer.py"], pairs),
  );
  const figures = [cases.length, cases.length / ours, cases.length / peer.seconds, peer.seconds / ours];
  rows.push([basename(file), ...figures.map(Math.round).map(count), agreement(judgeAll()), agreement(peer.verdicts)]);
}
show(rows);
