import { readdirSync } from "node:fs";
import { unit } from "mathjs";
import { describe, expect, it } from "vitest";
import { OWN_SENTENCES } from "../../src/dimeval/build/sentences.js";
import { buildItems, extractQuantities, scorePredictions, solveItem, TASKS, unitById } from "../../src/index.js";
import { randomFrom } from "../../src/numbers/random.js";
import { readLines, scratch } from "../helpers.js";

const items = [...buildItems({ perTask: 400, seed: 5 })];
const ofTask = (task) => items.filter((item) => item.task === task);
const keyOf = ({ choices, answer }) => choices["ABCD".indexOf(answer)];

describe("generated items", () => {
  it("cover seven tasks in two languages, and are all distinct", () => {
    expect(new Set(items.map(({ task, lang }) => task + lang)).size).toBe(14);
    expect(new Set(items.map(({ question, choices = [] }) => [question, ...choices.toSorted()].join())).size).toBe(
      2800,
    );
  });

  it("repeat with their seed and change with another", () => {
    const some = (seed) => [...buildItems({ perTask: 3, seed })].map(({ question, choices }) => [question, choices]);
    expect(some(1)).toEqual(some(1));
    expect(some(1)).not.toEqual(some(2));
  });

  it("have rationales that a reader of outputs takes for the key", () => {
    const predictions = items.map(({ id, rationale }) => ({ id, prediction: rationale }));
    expect(scorePredictions(items, predictions).accuracy.value).toBe(1);
  });

  it("convert as mathjs does", () => {
    const checked = ofTask("unit-conversion").flatMap((item) => {
      const [from, to] = item.units.map((id) => unitById(id).symbol);
      const amount = Number(/[\d.]+(?=[^\d.])/.exec(item.question.replace(/^.*(?:there in|make) /, ""))[0]);
      const isPlain = [from, to].every((symbol) =>
        /^[kcm]?(?:m|g|s|W|V|A|Hz|Pa|J|N)$|^(?:ft|in|mi|lb|h|min)$/.test(symbol),
      );
      return isPlain ? [Math.abs(unit(amount, from).toNumber(to) / Number(keyOf(item)) - 1)] : [];
    });
    expect(checked.length).toBeGreaterThan(40);
    expect(Math.max(...checked)).toBeLessThan(1e-3);
  });

  it("hold no exponent, float noise, offset scale or calendar month", () => {
    const drawn = items.filter(({ task }) => !/extraction|prediction/.test(task));
    expect(drawn.flatMap(({ choices }) => choices).filter((choice) => /\de[-+]?\d|\d{12}[1-9]/.test(choice))).toEqual(
      [],
    );
    expect(drawn.flatMap(({ units }) => units).filter((id) => unitById(id).scale !== "ratio" || id === "MO")).toEqual(
      [],
    );
  });

  it("do not give their key away to a guesser that has learnt which options tend to be right", () => {
    for (const task of Object.keys(TASKS).slice(1)) {
      const wins = new Map();
      for (const item of buildItems({ perTask: 1500, seed: 6, tasks: [task] })) {
        for (const choice of item.choices)
          wins.set(choice, (wins.get(choice) ?? 0) + (choice === keyOf(item) ? 3 : -1));
      }
      const guess = ({ choices }) => choices.toSorted((a, b) => (wins.get(b) ?? 0) - (wins.get(a) ?? 0))[0];
      expect(ofTask(task).filter((item) => guess(item) === keyOf(item)).length / 400, task).toBeLessThan(0.33);
    }
  });

  it("draw rarer units when asked", () => {
    const meanFrequency = (units) => {
      const ids = [...buildItems({ perTask: 50, units, tasks: ["comparable-analysis"] })].flatMap((item) => item.units);
      return ids.reduce((sum, id) => sum + unitById(id).frequency, 0) / ids.length;
    };
    expect(meanFrequency("rare")).toBeLessThan(meanFrequency("common") - 0.2);
  });
});

describe("splits", () => {
  const split = (options) =>
    ["train", "test"].map((name, seed) => [...buildItems({ perTask: 150, split: name, seed, ...options })]);
  const shared = ([train, test], keysOf) => {
    const seen = new Set(train.flatMap(keysOf));
    return test.flatMap(keysOf).filter((key) => seen.has(key));
  };

  it("share no question with its key, whatever the seeds", () => {
    const fact = (item) => [
      item.task === "magnitude-comparison"
        ? item.units.toSorted().join()
        : item.question + (item.choices ? keyOf(item) : ""),
    ];
    expect(shared(split({}), fact)).toEqual([]);
  });

  it("can share no unit", () => {
    expect(shared(split({ disjointUnits: true }), ({ units }) => units)).toEqual([]);
  });
});

describe("our sentences", () => {
  it("have the quantities that the extractor finds, which had no part in making them", () => {
    const random = randomFrom(1);
    const parts = (quantities) => quantities.map(({ quantity, value, unit }) => [quantity, value, unit]);
    for (const source of OWN_SENTENCES) {
      for (let draw = 0; draw < 8; draw++) {
        const { text, quantities } = source.make(random);
        expect(parts(extractQuantities(text)), text).toEqual(parts(quantities));
      }
    }
  });

  it("are joined by a user's, which are masked only where the context tells the kind", () => {
    const { qmwp, write, path } = scratch();
    write("mine.txt", "😀这条新渠的深度是7.5米。\n他一下子买了8.25升。\n");
    qmwp(["extract", "mine.txt", "-o", "mine.csv"]);
    const tasks = "quantity-extraction,dimension-prediction";
    qmwp([
      "dimeval",
      "build",
      "--lang",
      "zh",
      "--per-task",
      "3000",
      "--tasks",
      tasks,
      "--sentences",
      "mine.csv",
      "-o",
      "d.jsonl",
    ]);
    const built = readLines(path("d.jsonl"));
    expect(keyOf(built.find(({ question }) => question.endsWith("😀这条新渠的深度是[MASK]。")))).toBe("m");
    expect(built.filter(({ question }) => question.includes("一下子")).map(({ task }) => task)).toEqual([
      "quantity-extraction",
    ]);
  });
});

it.each([
  ["下列哪个单位可以度量“比表面积”？", ["m²/g", "g/m²", "m³/kg", "m²"], "A"],
  ["下列哪个单位可以度量“摩尔热容”？", ["J/K", "J/mol", "J/(mol·K)", "mol/K"], "C"],
  ["下列哪个单位与“绝对安培每厘米”的量纲相同？", ["V/m", "A/m", "A", "T"], "B"],
  ["下列哪个单位与“(N) ÷ (kg) × (s)”的量纲相同？", ["米", "焦耳", "瓦特", "节"], "D"],
  ["Which of these quantities is the second smallest?", ["1 inch", "1 mile", "1 cm", "1 foot"], "A"],
  ["下列四个量中，哪个最大？", ["1升", "1立方分米", "1毫升", "1微升"], ""],
  ["下列哪个单位与“牛顿”的量纲相同？", ["达因", "磅力", "米", "秒"], ""],
  ["3英尺等于多少厘米？", ["30.48", "914.4", "3.048", "9.144"], ""],
  ["今天天气如何？", ["晴", "阴", "雨", "雪"], ""],
])("the solver answers %s %j with %j", (question, choices, letter) => {
  expect(solveItem({ question, choices })).toBe(letter);
});

it("refuses a count past the limit, and leaves no file", () => {
  const { qmwp, folder } = scratch();
  const split = ["--split", "test", "--disjoint-units", "--lang", "zh"];
  const { status, stderr } = qmwp([
    "dimeval",
    "build",
    "--tasks",
    "unit-conversion",
    "--per-task",
    "1000001",
    ...split,
    "-o",
    "d.jsonl",
  ]);
  expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining("from 1 to 1,000,000"), []]);
});
