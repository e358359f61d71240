import { describe, expect, it } from "vitest";
import { composeSteps } from "../../src/corpus/worked-solution.js";
import {
  analyse,
  augmentProblems,
  calculate,
  judge,
  METHODS,
  scorePredictions,
  sourceOf,
  verifyVariant,
} from "../../src/index.js";
import { problem, readLines, SAMPLE, scratch } from "../helpers.js";

const variants = (row, methods) => augmentProblems([row], { eta: 100, mode: "only", methods }).records;
const edits = (row, methods) => [
  ...new Set(variants(row, methods).flatMap((variant) => variant.edits.map(({ to }) => to))),
];
const RESCALING = ["context-dimension", "question-dimension"];

it.each([
  ["Jo runs a 5-mile loop 9 times. How many miles is that?", "5*9", "an 8800-yard"],
  ["A talk lasts 60 minutes and 25 pages are read in it. How many pages per minute is that?", "25/60", "1 hour"],
  ["Al naps for half an hour, 9 times. How many hours does he nap?", "0.5*9", "30 minutes"],
  ["He ran 9 miles and then 1.5 more miles. How many miles did he run?", "9+1.5", "2640 more yards"],
  ["A pen costs 40 cents. How many cents do 9 pens cost?", "40*9", "$0.40"],
  ["A pen costs $1.50 and a bag $14. How much does he pay for both?", "1.5+14", "150 cents"],
  ["A path is 1.5 kilometres long. How many kilometres are 9 paths?", "1.5*9", "1500 metres"],
  ["She earns $14 an hour for 2.5 hours. How much does she earn?", "14*2.5", "150 minutes"],
  ["A jug holds 48 ounces of milk. How many ounces do 9 jugs hold?", "48*9", "6 cups"],
  ["A parcel weighs 48 ounces. How many ounces do 9 parcels weigh?", "48*9", "3 pounds"],
  ["A cat eats 11 cans a week. How many cans does it eat in 9 weeks?", "11*9", "63 days"],
])("%s can take %s → %s", (text, equation, to) => {
  expect(edits(problem(text, equation), ["context-dimension"])).toContain(to);
});

it.each([
  ["A rope is 36 inches long and 18 inches are cut off. How long is it now?", "36-18"],
  ["He buys 9 pounds of figs at $2.50 each. How much does he pay?", "9*2.5"],
  ["She ran 9 miles on Monday and 11 on Tuesday. How many miles did she run?", "9+11"],
  ["The hat costs 15 pounds. How many pounds do 9 hats cost?", "15*9"],
  ["He mows 9 yards a day. How many yards does he mow in 11 days?", "9*11"],
  ["He has 9 M&Ms and gets 15 more. How many M&Ms does he have?", "9+15"],
  ["He saves $135 a week. After how many weeks does he have $1215?", "1215/135"],
  ["Ed spent $6 on 2 books, and has $15 left. How much did each book cost?", "6/2"],
  ["She drives 3 miles 9 times. How many miles does she drive?", "3*9"],
  ["She works 5 days a week for 9 weeks. How many days does she work?", "5*9"],
  ["To get the tickets, multiply it by 9. The ride lasts 15 minutes. How many tickets is that?", "15*9"],
])("%s is not rescaled", (text, equation) => {
  expect(edits(problem(text, equation), RESCALING)).toEqual([]);
});

it("leaves the parts of a compound, and the largest sum of an implied answer, alone", () => {
  expect(
    edits(problem("It takes 1 hour and 45 minutes. How many minutes do 9 take?", "(1*60+45)*9"), ["context-dimension"]),
  ).toEqual([]);
  expect(edits(problem("A pen costs $1.50 and a cap $7.50. How much do both cost?", "1.5+7.5"), RESCALING)).toEqual([
    "150 cents",
  ]);
});

it("takes cents or dollars for a bare number once the sums are mixed and the question names neither", () => {
  const errors = (question, outputs) => {
    const [variant] = variants(problem(`Dan had $14, and has $3 after buying a hat. ${question}`, "14-3"), [
      RESCALING[0],
    ]);
    expect(variant.original_text).toContain("300 cents");
    return outputs.map((output) => judge(variant, output).error);
  };
  expect(errors("How much did it cost?", ["11", "x=1400-300", "1100 cents", "$1100", "x=14-300"])).toEqual([
    undefined,
    undefined,
    undefined,
    "wrong-value",
    "conversion-ignored",
  ]);
  expect(errors("How many dollars did it cost?", ["1100"])).toEqual(["wrong-value"]);
});

it("does not take centimeters for cents", () => {
  const rope = problem("Al buys 7 meters of rope at $3 a meter. How much does he pay?", "7*3");
  const [variant] = variants(rope, ["context-dimension"]);
  expect(variant.original_text).toContain("700 centimeters");
  expect(["21", "x=700*3"].map((output) => judge(variant, output).error)).toEqual([undefined, "conversion-ignored"]);
});

describe("GSM8K's steps", () => {
  it.each([
    ["9 bags of 14, less 6", "<<9*14=126>>126\n<<126-6=120>>120", "120", "x=(9*14)-6"],
    ["9 bags of 14, less 6", "<<9*14=126>>126\nSo $126 - $6 = $120 is left", "120", "x=(9*14)-6"],
    ["$38 less $17, for 3", "He has $38 − $17 = $21.\nEach gets 21 ÷ 3 = 7.", "7", "x=(38-17)/3"],
    ["Sides of 9 and 14", "The perimeter is 2(9+14) = 46", "46", "x=2*(9+14)"],
    ["9 bags of 14", "<<9*14=125>>125", "125", ""],
    ["9 bags of 14", "<<9*14=126>>126 and so 120", "120", ""],
    ["540 at 9 a minute, in hours", "<<540/9=60>>60 minutes\n<<60/60=1>>1", "1", ""],
  ])("of %s, %j", (question, solution, answer, equation) => {
    expect(composeSteps(question.replace("a minute, in hours", "a minute. How many hours?"), solution, answer)).toBe(
      equation,
    );
  });

  it("stay true in a variant, which ends in its own answer", () => {
    const row = {
      question: "A fan runs 2.5 hours a day. How many hours does it run in 14 days?",
      answer: "It runs <<2.5*14=35>>35 hours.\n#### 35",
    };
    const all = variants(row, RESCALING);
    expect(all.map(({ answer }) => answer)).toContain(
      "150 minutes is 150/60 = <<150/60=2.5>>2.5 hours.\nIt runs <<2.5*14=35>>35 hours.\n#### 35",
    );
    for (const { question, original_text, answer, ans } of all) {
      expect([question, answer.split("#### ")[1]]).toEqual([original_text, ans]);
      for (const [, left, right] of answer.matchAll(/<<(.*?)=(.*?)>>/g))
        expect(calculate(left).right.equals(right)).toBe(true);
    }
  });
});

it("updates SVAMP's own fields, and verify notices when they are stale", () => {
  const { qmwp, write, path } = scratch();
  const row = {
    ID: "a",
    Body: "Each lap takes 7 minutes. If he runs 14 laps",
    Question: "How many minutes does he run?",
    Equation: "( 7.0 * 14.0 )",
    Answer: 98,
  };
  qmwp([
    "augment",
    write("s.json", JSON.stringify([row])),
    "--eta",
    "1",
    "--mode",
    "only",
    "--methods",
    "question-dimension",
    "-o",
    "q.jsonl",
  ]);
  const [variant] = readLines(path("q.jsonl"));
  expect(variant).toMatchObject({
    ID: "a-q1",
    Body: row.Body,
    Question: "How many seconds does he run?",
    Answer: 5880,
  });
  expect(calculate(variant.Equation).right.equals(5880)).toBe(true);
  expect([
    qmwp(["verify", "q.jsonl", "--source", "s.json"]).status,
    qmwp(["verify", write("bad.jsonl", [{ ...variant, Answer: 98 }])]).status,
  ]).toEqual([0, 1]);
});

describe("state-unit", () => {
  const square = problem("正方形的周长是60厘米，边长是多少？", "60/4");

  it.each([
    [square, "正方形的周长是60厘米，边长是多少厘米？"],
    [
      problem("A bed is 4.5 meters long and 1.2 meters wide. What is its area?", "4.5*1.2"),
      "A bed is 4.5 meters long and 1.2 meters wide. What is its area, in square meters?",
    ],
    [
      problem("A film has 135 minutes and 90 minutes are over. How long is left?", "135-90"),
      "A film has 135 minutes and 90 minutes are over. How long, in minutes, is left?",
    ],
    [problem("甲有60米，乙有15米，甲是乙的多少？", "60/15"), undefined],
  ])("writes the proven unit of %j", (row, text) => {
    expect(variants(row, ["state-unit"])[0]?.original_text).toBe(text);
  });

  it("opens a problem to rescaling, with edits that still point into its source", () => {
    expect(edits(square, RESCALING)).toEqual([]);
    const all = variants(square, [...RESCALING, "state-unit"]);
    expect(all).toContainEqual(
      expect.objectContaining({ original_text: "正方形的周长是600毫米，边长是多少厘米？", ans: "15" }),
    );
    const inMetres = all.find(({ original_text }) => original_text === "正方形的周长是60厘米，边长是多少米？");
    expect([inMetres.ans, sourceOf(inMetres).original_text, judge(inMetres, "15").error]).toEqual([
      "0.15",
      square.original_text,
      "conversion-ignored",
    ]);
  });

  it("is refused by verify when the unit stated is not the proven one", () => {
    const [right] = variants(square, ["state-unit"]);
    const wrong = {
      ...right,
      original_text: right.original_text.replace("多少厘米", "多少米"),
      edits: [{ ...right.edits[0], to: "多少米" }],
    };
    expect(verifyVariant(wrong, square)).not.toEqual([]);
  });
});

describe("unit-trap", () => {
  const rope = problem("A rope is 36 feet long, and 15 feet are cut off. How many feet are left?", "36-15");

  it("swaps one needed given for a dimension that the text lacks", () => {
    const all = variants(rope, [...METHODS, "unit-trap"]).filter(({ ans }) => ans === "unanswerable");
    expect(all.map(({ edits }) => edits.map(({ to }) => to).join()).sort()).toEqual([
      "15 grams",
      "15 kilograms",
      "36 grams",
      "36 kilograms",
    ]);
    expect(
      edits(problem("每米重9克的线长36米，重多少克？", "36*9"), ["unit-trap"]).filter((to) => /克|米/.test(to)),
    ).toEqual([]);
  });

  it("never turns money that is spent into time", () => {
    const spent = problem("Al had 54 dollars and spent 19 dollars. How many dollars are left?", "54-19");
    expect(edits(spent, ["unit-trap"]).sort()).toEqual(["19 kilograms", "19 meters", "54 kilograms", "54 meters"]);
  });

  it("is passed by saying so, and shown beside false alarms", () => {
    const [trap] = variants(rope, ["unit-trap"]);
    const set = [trap, { ...trap, id: "t2" }, rope, { ...rope, id: "2" }];
    const outputs = [
      "This cannot be determined: grams are no length.",
      "21",
      "The problem is unanswerable.",
      "21 feet",
    ];
    const { traps, errors } = scorePredictions(
      set,
      set.map(({ id }, at) => ({ id, prediction: outputs[at] })),
    );
    expect([traps.passed.value, traps.falseAlarms.value, errors["trap-missed"]]).toEqual([0.5, 0.5, 1]);
  });
});

it("rescales most of the sample's English problems, and finds no fault in their keys", () => {
  const english = SAMPLE.filter(({ original_text }) => /^[A-Z]/.test(original_text) && original_text.includes(" "));
  expect([english.length, english.filter((row) => "reason" in analyse(row))]).toEqual([60, []]);
  expect(augmentProblems(english, { eta: 1, mode: "replace", methods: RESCALING }).summary.variants).toBeGreaterThan(
    45,
  );
});
