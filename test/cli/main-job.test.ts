import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { augmentProblems } from "../../src/index.js";
import { jsonLines, manyProblems, readLines, SAMPLE, scratch } from "../helpers.js";

test("with no corpus named, the sample becomes variants that verify", () => {
  const { qmwp, path } = scratch();
  const { stdout, stderr } = qmwp(["augment"]);
  expect(stdout).toMatch(/source .*\n.*\nvariant .*Wrote augmented\/sample.q.jsonl/s);
  expect(stderr).toBe("");
  expect(readLines(path("augmented/sample.q.jsonl"))).toHaveLength(1.5 * SAMPLE.length);
  expect(qmwp(["verify", "augmented/sample.q.jsonl"])).toMatchObject({ status: 0, stderr: "" });
});

test("threads, standard input and the library all give the same bytes", () => {
  const { qmwp, write } = scratch();
  const problems = manyProblems(9000);
  write("in.jsonl", problems);
  const expected = jsonLines(augmentProblems(problems).records);
  expect(qmwp(["augment", "in.jsonl", "-o", "-", "--threads", "1"]).stdout === expected).toBe(true);
  const input = gzipSync(jsonLines(problems));
  expect(qmwp(["augment", "-", "-o", "-", "--threads", "3"], { input }).stdout === expected).toBe(true);
});

test("threads do not change a verdict or its place", () => {
  const { qmwp, write } = scratch();
  const problems = manyProblems(30_000);
  write("gold.jsonl", problems);
  write(
    "model.jsonl",
    problems.map(({ id, ans }, n) => ({ id, prediction: n % 3 ? `答案是${ans}` : "不知道。" })).reverse(),
  );
  const [alone, together] = ["1", "3"].map((threads) =>
    qmwp(["score", "gold.jsonl", "model.jsonl", "--verdicts", "-", "--threads", threads]),
  );
  expect(together.stderr).toContain("20,000 of 30,000 right");
  expect(together.stdout === alone.stdout).toBe(true);
});

test.each(["q.json", "q.csv", "q.tsv", "q.jsonl.gz"])("%s is read back as the same set", (name) => {
  const { qmwp } = scratch();
  const describe = (file) => {
    qmwp(["augment", "-o", file]);
    return [
      JSON.parse(qmwp(["verify", file, "--json"]).stdout),
      JSON.parse(qmwp(["score", file, "--baselines", "--json"]).stdout),
    ];
  };
  expect(describe(name)).toEqual(describe("q.jsonl"));
});

test("variants verify under headers in another case", () => {
  const { qmwp, write, path } = scratch();
  qmwp(["augment", "-o", "q.csv"]);
  write(
    "upper.csv",
    readFileSync(path("q.csv"), "utf8").replace(/.*/, (header) => header.toUpperCase()),
  );
  expect(qmwp(["verify", "upper.csv"]).stdout).toBe(qmwp(["verify", "q.csv"]).stdout);
});

test("a text that looks like a formula stays text in CSV, and comes back whole", () => {
  const { qmwp, write, path } = scratch();
  write("in.jsonl", [{ ...SAMPLE[0], note: "=1+1" }]);
  qmwp(["augment", "in.jsonl", "--eta", "0", "-o", "out.csv"]);
  expect(readFileSync(path("out.csv"), "utf8")).toContain(",'=1+1");
  expect(JSON.parse(qmwp(["augment", "out.csv", "--eta", "0", "-o", "-"]).stdout).note).toBe("=1+1");
});

test("verify exits 1 and names the drift", () => {
  const { qmwp, write } = scratch();
  const [variant] = augmentProblems(SAMPLE, { mode: "only" }).records;
  const { status, stdout } = qmwp(["verify", write("q.jsonl", [{ ...variant, ans: "98765" }])]);
  expect(status).toBe(1);
  expect(stdout).toContain("the answer is 98765");
});

test("an η out of reach is said, and is no failure", () => {
  const { status, stderr } = scratch().qmwp(["augment", "--mode", "replace", "--eta", "1"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/η cannot be reached: made \d+ of \d+ variants, a rate of 0\.\d+/);
});
