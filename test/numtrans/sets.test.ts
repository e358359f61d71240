import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { expect, it } from "vitest";
import { buildTranslationTests, runModel, scorePredictions } from "../../src/index.js";
import { testsFrom } from "../../src/numtrans/sets/build.js";
import { localServer, readLines, scratch } from "../helpers.js";

it("builds distinct tests of ten types in both directions, which their own translations pass", () => {
  const tests = [...buildTranslationTests({ perType: 30 })];
  expect([
    new Set(tests.map(({ source }) => source)).size,
    new Set(tests.map(({ type, direction }) => type + direction)).size,
  ]).toEqual([600, 20]);
  expect(
    scorePredictions(
      tests,
      tests.map(({ id, translation }) => ({ id, prediction: translation })),
    ).accuracy.value,
  ).toBe(1);
});

it("generates references from a user's sentence", () => {
  expect(testsFrom("s", "第九家店有30至40人，卖出2.15亿件，单号A00731-2。")).toMatchObject([
    { type: "ordinal", references: ["9th", "ninth"] },
    { type: "range", references: expect.arrayContaining(["30-40", "between 30 and 40"]) },
    {
      type: "large-unit",
      number: "2.15亿",
      references: expect.arrayContaining(["215 million", "0.215 billion", "215,000,000"]),
    },
    { type: "number-string", references: ["A00731-2"] },
  ]);
});

it.each([
  ["营收350亿元", "revenue of 35 billion yuan", true],
  ["营收350亿元", "revenue of ¥35bn", true],
  ["营收350亿元", "revenue of 350亿 yuan", false],
  ["营收350亿元", "revenue of 135 billion yuan", false],
  ["营收350亿元", "revenue of 1.35 billion yuan", false],
  ["营收350亿元", "revenue of -35 billion yuan", false],
  ["营收350亿元", "revenue of 30-35 billion yuan", false],
  ["营收350亿元", "350亿 = 35 billion\nTranslation: revenue of 350 billion yuan", false],
  ["营收350亿元", "<bos> 350亿 = 35 billion <sep> revenue of 350 billion yuan <eos>", false],
  ["It weighs 2.5 kg.", "重2.55公斤。", false],
  ["It weighs 2.5 kg.", "重十二点五公斤。", false],
  ["It weighs 2.5 kg.", "重二点五公斤。", true],
  ["他名列第一", "He came twenty-first.", false],
  ["工号是50000000", "ID 50,000,000", false],
])("for %s, %j passes: %s", (source, prediction, passes) => {
  expect(scorePredictions(testsFrom("s", source), [{ id: "s-1", prediction }]).verdicts[0].correct).toBe(passes);
});

it("post-edits with the checker or with a model's pairs, and reports each strategy", async () => {
  const baseUrl = await localServer(async (request, response) => {
    const asked = (await json(request)).messages[0].content;
    const content = asked.startsWith("List")
      ? '```\n[["1.2亿", "1.2 billion"], ["9", "2"]]\n```'
      : "It cost 1.2 billion yuan.";
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const { qmwp, write, path } = scratch();
  qmwp(["numtrans", "build", write("mine.txt", "花了1.2亿元。\n没有数字。\n"), "-o", "set.csv"]);
  const strategies = ["in-context", "post-edit", "post-edit-model"];
  for (const strategy of strategies)
    await runModel({ input: path("set.csv"), output: path(`${strategy}.jsonl`), baseUrl, model: "m", strategy });
  expect(readLines(path("post-edit-model.jsonl"))[0].prediction).toBe("It cost 120 million yuan.");
  qmwp(["report", "--set", "set.csv", ...strategies.map((name) => `${name}.jsonl`)]);
  expect(readFileSync(path("reports/report.md"), "utf8")).toContain(
    "| zh-en | in-context | 0.0 | 0.0 |\n| zh-en | post-edit | 100.0 | 100.0 |\n| zh-en | post-edit-model | 100.0 | 100.0 |",
  );
});
