import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readChoice } from "../../src/dimeval/judge/choice.js";
import { scorePredictions } from "../../src/index.js";
import { scratch } from "../helpers.js";

const CHOICES = ["米", "千米", "A·s", "kilometre per hour"];

it.each([
  ["B", "B"],
  ["(c)", "C"],
  ["B. 千米", "B"],
  ["答案是（Ｄ）", "D"],
  ["**Answer:** B", "B"],
  ["\\boxed{\\text{C}}", "C"],
  ["(A) 是长度，(B) 也是长度。\n故选 C。", "C"],
  ["(A) length\n(B) length\n(C) charge\n(D) speed\nThe correct option is (C).", "C"],
  ["(A) length\n(B) length\n(C) charge\n(D) speed", undefined],
  ["The answer is A. Wait, that is wrong. The answer is D.", "D"],
  ["To answer this, look at speed. So it must be (D).", "D"],
  ["Answer: A·s", "C"],
  ["答案：千米", "B"],
  ["米", "A"],
  ["A kilometre per hour is a speed.", "D"],
  ["选项B正确。", "B"],
  ["(A) is not right.\nC is correct.", "C"],
  ["because it is a charge <sep> C", "C"],
  ["答案：A或B", undefined],
  ["A, B", undefined],
  ["I cannot tell.", undefined],
  ["不是米。", undefined],
  ["", undefined],
  ["A unit of charge is needed here", undefined],
])("%j chooses %s", (output, letter) => {
  expect(readChoice(output, CHOICES)?.letter).toBe(letter);
});

it("tells a number from a longer one", () => {
  expect(readChoice("The result is 1,000.", ["10", "100", "1000", "1"])?.letter).toBe("C");
});

const conversion = {
  task: "unit-conversion",
  question: "2千米等于多少米？",
  choices: ["2", "20", "200", "2000"],
  answer: "D",
};

it("gives precision over answers, recall over items, and counts abstentions", () => {
  const predictions = [
    { prediction: "D" },
    { prediction: "D" },
    { prediction: "A" },
    { prediction: "(D) 是", status: "cut-off" },
  ];
  const { tasks, errors } = scorePredictions(Array(5).fill(conversion), predictions);
  expect(tasks).toEqual([
    { task: "unit-conversion", items: 5, abstentions: 2, precision: 2 / 3, recall: 2 / 5, f1: 0.5 },
  ]);
  expect(errors).toEqual({ "wrong-option": 1, "cut-off": 1, missing: 1 });
});

it.each([
  [
    '```json\n[{"quantity": "3米", "value": 3, "unit": "米"}, {"quantity": "5 kg", "value": "5", "unit": "kg"}]\n```',
    [1, 1, 1],
  ],
  ["3米、5kg", [1, 1, 1]],
  ["| quantity | value | unit |\n|---|---|---|\n| 3米 | 3 | 米 |\n| 5克 | 5 | 克 |", [0.5, 1, 0.5]],
  ["[{'value': '3', 'unit': '米'}, {'value': '3', 'unit': '米'}]", [0.5, 0.5, 0.5]],
  ["[]", [0, 0, 0]],
])("the extraction %j has QE, VE and UE of %j", (prediction, f1s) => {
  const quan = [
    { quantity: "3米", value: "3", unit: "米" },
    { quantity: "5kg", value: "5", unit: "kg" },
  ];
  const [{ parts }] = scorePredictions([{ text: "长3米，重5kg", quan }], [{ prediction }]).tasks;
  expect(Object.values(parts).map(({ f1 }) => f1)).toEqual(f1s);
});

it("scores items in the paper's layout, whose task is not named", () => {
  const item = { question_zh: "下面哪个最大？\nOptions: (A)1米 (B)1千米 (C)1厘米 (D)1毫米", ans: "(B)" };
  expect(scorePredictions([item], [{ prediction: "1千米" }]).tasks).toMatchObject([
    { task: "magnitude-comparison", f1: 1 },
  ]);
});

it("reports a set saved as CSV, with chance and a guesser that finds a fixed key", () => {
  const { qmwp, write, path } = scratch();
  qmwp(["dimeval", "build", "--per-task", "6", "-o", "set.csv"]);
  qmwp(["dimeval", "solve", "set.csv", "-o", "solver.jsonl"]);
  write("fixed.jsonl", Array(4).fill(conversion));
  expect(qmwp(["report", "--set", "set.csv", "solver.jsonl", "--set", "fixed.jsonl", "--baselines"]).status).toBe(0);
  const report = readFileSync(path("reports/report.md"), "utf8");
  expect(report).toContain("| solver | 100.0 | 100.0 | 100.0 | 100.0 | 100.0 |");
  expect(report).toContain("| chance | 25.0 | 25.0 |\n| best blind guess | 100.0 | 100.0 |");
});
