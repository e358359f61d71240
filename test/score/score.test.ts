import { expect, test } from "vitest";
import { augmentProblems, scoreFiles, scorePredictions } from "../../src/index.js";
import { problem, readLines, SAMPLE, scratch } from "../helpers.js";

const GOLD = [3, 4, 5, 6].map((n) => ({ ...problem(`每盒${n}个，2盒有多少个？`, `x=${n}*2`), id: String(n) }));
const scoreOne = async (gold, predictions) =>
  (await scoreFiles({ sets: [{ gold, predictions: [predictions] }] })).results[0];

test("missing predictions count as wrong; unknown and repeated ids are reported", () => {
  const predictions = [
    { id: 3, prediction: "6" },
    { id: "4.0", prediction: 8 },
    { id: "5", prediction: "11" },
    { id: "5", prediction: "10" },
    { id: "99", prediction: "12" },
  ];
  expect(scorePredictions(GOLD, predictions)).toMatchObject({
    accuracy: { n: 4, value: 0.5 },
    errors: { "wrong-value": 1, missing: 1 },
    unknownIds: { count: 1, ids: ["99"] },
    repeatedIds: { count: 1, ids: ["5"] },
  });
});

test("several samples give their mean, pass@k and a majority vote", () => {
  const outputs = { 3: ["6", "x=3+3", "7"], 4: ["9", "9", "8"], 5: ["1", "2", "3"], 6: ["12", "13"] };
  const predictions = Object.entries(outputs).flatMap(([id, all]) =>
    all.map((prediction, sample) => ({ id, sample, prediction })),
  );
  const { samples, accuracy, passAtK, majorityVote, errors } = scorePredictions(GOLD, predictions);
  expect([samples, errors.missing, passAtK[3].value, majorityVote.value]).toEqual([3, 1, 0.75, 0.375]);
  expect(accuracy.value).toBeCloseTo(4 / 12);
});

test("gold with a repeated id or no readable answer is refused with its place", () => {
  expect(() => scorePredictions([...GOLD, GOLD[0]], [])).toThrow("index 4: the id 3 is used twice");
  expect(() => scorePredictions([{ ...GOLD[0], ans: "many" }], [])).toThrow('index 0: the gold answer "many"');
});

test("predictions come as CSV", async () => {
  const { write } = scratch();
  const csv = 'ID;Prediction;Status\r\n3;"先算3×2\r\n答：6个";ok\r\n4;;failed\r\n';
  const { errors } = await scoreOne(write("gold.jsonl", GOLD), write("model.csv", csv));
  expect(errors).toEqual({ "request-failed": 1, missing: 2 });
});

test("an lm-evaluation-harness log is matched to GSM8K by its text, once for all its filters", async () => {
  const { write } = scratch();
  const docs = [2, 7].map((n) => ({ question: `What is twice ${n}?`, answer: `${n}*2=${2 * n}\n#### ${2 * n}` }));
  const log = ["strict-match", "flexible-extract"].flatMap((filter) => [
    { doc_id: 0, doc: docs[1], resps: [["The answer is 14."]], filter },
    { doc_id: 1, doc: docs[0], resps: [["The answer is 5."]], filter },
  ]);
  const result = await scoreOne(write("gsm8k.jsonl", docs), write("samples.jsonl", log));
  expect(result).toMatchObject({ accuracy: { value: 0.5 }, errors: { "wrong-value": 1 }, repeatedIds: { count: 0 } });
});

test("a model is paired across its sources and variants, and compared with the others", async () => {
  const { write, path } = scratch();
  const { records, sources } = augmentProblems(SAMPLE, {
    sample: 40,
    eta: 1,
    mode: "replace",
    methods: ["context-dimension"],
  });
  const answers = (problems, wrong) => problems.map(({ id, ans }, n) => ({ id, prediction: n < wrong ? "" : ans }));
  const { results, comparisons } = await scoreFiles({
    sets: [
      { gold: write("n.jsonl", sources), predictions: [write("tiny-eta0.5.n.jsonl", answers(sources, 2))] },
      { gold: write("q.jsonl", records), predictions: [write("tiny-eta0.5.q.jsonl", answers(records, 10))] },
    ],
    baselines: true,
    verdicts: path("verdicts.jsonl"),
  });
  const [tiny, gold, careless] = results.filter(({ set }) => set === "q");
  expect(tiny).toMatchObject({
    model: "tiny-eta0.5",
    eta: { value: 0.5, series: "tiny" },
    drop: { n: 40, value: 0.2 },
  });
  expect(tiny.drop.p).toBeCloseTo(2 / 2 ** 8);
  expect(gold.accuracy.value).toBe(1);
  expect(Object.keys(careless.errors)).toEqual(["conversion-ignored"]);
  expect(comparisons.find(({ set }) => set === "q")).toMatchObject({ models: [tiny.model, gold.model], value: -0.25 });
  expect(readLines(path("verdicts.jsonl"))).toHaveLength(2 * 3 * 40);
});
