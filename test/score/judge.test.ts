import { describe, expect, test } from "vitest";
import { judge } from "../../src/index.js";
import { problem } from "../helpers.js";

const WALK = problem("小路长950米，已经铺了190米，还剩多少千米？", "x=(950-190)/1000");
const BOXES = problem("每箱装12瓶，15箱又8瓶一共是多少瓶？", "x=12*15+8");
const TRIP = problem("汽车每小时行80千米，行140千米要多少小时？", "x=140/80");
const THIRDS = problem("把20米长的绳子平均分成3段，每段长多少米？", "x=20/3");
const SHARE = problem("40人中有10人戴眼镜，戴眼镜的占百分之几？", "x=10/40", "25%");
const BUDGET = problem("每台机器6万元，买4台要多少万元？", "x=6*4");
const FENCE = problem("正方形花坛的周长是48分米，它的边长是多少？", "x=48/4");
const POND = problem("圆形水池的半径是10米，面积是多少平方米？", "x=3.14*10^2");
const SHOP = {
  question: "Pens cost $3 each. How much do 400 pens cost?",
  answer: "400*3 = $<<400*3=1200>>1200\n#### 1,200",
};
const RIBBON = {
  Body: "A ribbon is 90 inches long.",
  Question: "How many feet is that?",
  Equation: "( 90.0 / 12.0 )",
  Answer: 7.5,
};

describe("a right answer", () => {
  test.each([
    ["infix", BOXES, "x=12*15+8"],
    ["wide signs", BOXES, "１２×１５＋８"],
    ["prefix", BOXES, "+ * 12 15 8"],
    ["postfix", BOXES, "12 15 * 8 +"],
    ["digit-spaced", BOXES, "x = 1 2 * 1 5 + 8"],
    ["an equation before a wrong sum", BOXES, "<bos> 12*15+8 <sep> 187 <eos>"],
    ["N placeholders", BOXES, "+ * N0 N1 N2"],
    ["NUM placeholders", BOXES, "NUM_0 * NUM_1 + NUM_2"],
    ["number placeholders", BOXES, "+ number2 * number0 number1"],
    ["letter placeholders", BOXES, "x=temp_a*temp_b+temp_c"],
    ["a linear equation", BOXES, "(x-8)/15=12"],
    ["a box", BOXES, "So there are $\\boxed{188}$ bottles in 15 boxes."],
    ["a LaTeX fraction", THIRDS, "\\boxed{6\\dfrac{2}{3}\\text{ 米}}"],
    ["GSM8K's marker", SHOP, "3 * 400 = 1200\n#### 1200"],
    ["答 with givens repeated", BOXES, "12×15=180\n答：15箱又8瓶一共是188瓶。"],
    ["Markdown", BOXES, "**答案：** **188** 瓶"],
    ["after a thought", BOXES, "<think>也许是180？</think>一共有188瓶。"],
    ["separators", SHOP, "The pens cost $1,200.00 in all."],
    ["English words", SHOP, "The answer is one thousand two hundred dollars."],
    ["Chinese words", BOXES, "答：一共是一百八十八瓶。"],
    ["a compound", TRIP, "答：要1小时45分。"],
    ["an English compound", RIBBON, "The answer is 7 feet 6 inches."],
    ["another unit", WALK, "答：还剩760米。"],
    ["万 written out", BUDGET, "答：要240000元。"],
    ["the unit that the givens imply", FENCE, "答：边长是1.2米。"],
    ["three digits of a repeating value", THIRDS, "答：每段约6.67米。"],
    ["a percentage as a fraction", SHARE, "1/4"],
    ["a percentage as a decimal", SHARE, "0.25"],
    ["true π", POND, "\\boxed{100\\pi}"],
    ["a correction", BOXES, "答案是180。不对，还有8瓶，所以一共188瓶。"],
    ["a key's own unrounded value", { ...THIRDS, ans: "7" }, "x=20/3"],
    ["an answer before an invented next problem", BOXES, "答：188瓶\n问题：3加4是几？\n答：7"],
  ])("%s", (_, gold, output) => {
    expect(judge(gold, output)).toMatchObject({ correct: true, error: undefined });
  });
});

describe("a miss and its class", () => {
  test.each([
    ["wrong-unit", WALK, "答：还剩0.76米。"],
    ["wrong-unit", BUDGET, "答：要24元。"],
    ["wrong-value", WALK, "760"],
    ["wrong-value", SHARE, "25"],
    ["wrong-value", THIRDS, "6.7"],
    ["wrong-value", problem("共多少元？", "x=200000"), "200001"],
    ["wrong-value", BOXES, "12×15+8=188，再加2瓶。\n答：190瓶。"],
    ["wrong-value", problem("圆的半径是10米，π取3.14，面积是多少平方米？", "x=3.14*10^2"), "100π"],
    ["no-answer", BOXES, ""],
    ["no-answer", BOXES, "答案是188或190。"],
    ["no-answer", SHOP, "The answer is between 1100 and 1200."],
    ["cut-off", BOXES, "<think>12×15+8=188"],
    ["cut-off", BOXES, "先算出188瓶，所以"],
    ["invalid-equation", BOXES, "x=12*(15+"],
    ["invalid-equation", BOXES, "x=188/0"],
    ["invalid-equation", BOXES, "+ N0 N7"],
    ["invalid-equation", BOXES, "9**9**9"],
    ["invalid-equation", BOXES, "x=process.exit(188)"],
  ])("%s, case %#", (error, gold, output) => {
    expect(judge(gold, output)).toMatchObject({ correct: false, error });
  });

  const variant = {
    ...problem("一袋米重2500克，4袋共重多少千克？", "x=(2500/1000)*4"),
    ori_id: "0",
    ori_equation: "x=2.5*4",
    ori_ans: "10",
    edits: [{ method: "context-dimension", start: 4, end: 9, from: "2.5千克", to: "2500克", factor: "1000" }],
  };
  test.each([
    ["x=2500*4", "conversion-ignored"],
    ["x=2500*1000*4", "conversion-inverted"],
    ["x=2500/100*4", "wrong-value"],
    ["答：10000克", undefined],
  ])("on a variant, %s is %s", (output, error) => {
    expect(judge(variant, output).error).toBe(error);
  });

  test("a failed request, or a reply cut off before its answer, is no wrong value", () => {
    expect(judge(BOXES, "", { status: "failed" }).error).toBe("request-failed");
    expect(judge(BOXES, "12×15=180", { status: "cut-off" }).error).toBe("cut-off");
    expect(judge(BOXES, "答：188瓶。验算如下", { status: "cut-off" }).correct).toBe(true);
  });
});

test("the literature's rule compares bare numbers within an absolute 1e-4", () => {
  const verdicts = ["6.66666", "6.67"].map((output) => judge(THIRDS, output, { rule: "math23k" }).correct);
  expect(verdicts).toEqual([true, false]);
  expect(judge(WALK, "答：760米", { rule: "math23k" }).correct).toBe(false);
});
