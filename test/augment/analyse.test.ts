import { describe, expect, it } from "vitest";
import { analyse } from "../../src/index.js";
import { problem, SAMPLE } from "../helpers.js";

function verdicts(text, equation) {
  const analysis = analyse(problem(text, equation));
  return Object.fromEntries(
    analysis.sites.map(({ mention, refusal }) => [text.slice(mention.start, mention.end), refusal ?? "safe"]),
  );
}

function marked(text, equation, given) {
  const { literals } = analyse(problem(text, equation)).sites.find(({ mention }) =>
    text.startsWith(given, mention.start),
  );
  return literals
    .toReversed()
    .reduce((done, { start, end }) => `${done.slice(0, start)}<${done.slice(start, end)}>${done.slice(end)}`, equation);
}

describe("a rescaling is refused", () => {
  it.each([
    ["织机3小时织布72米，照这样，7小时能织多长？", "72/3*7", { "72米": "implied-answer-unit", "3小时": "safe" }],
    ["毛线每千克46元，买2.5千克要多少钱？", "46*2.5", { "46元": "implied-answer-unit", "2.5千克": "safe" }],
    ["缆车每分钟行90米，行了11分钟，求两站的距离．", "90*11", { "90米": "implied-answer-unit", "11分钟": "safe" }],
    ["每天喂草料45千克，9天喂多少千克？", "45*9", { "9天": "days", "45千克": "safe" }],
    ["一根木条长17厘米，截下的长度是整厘米数，截下9厘米后剩多少厘米？", "17-9", { "17厘米": "number-matters" }],
    [
      "豆油共重19.5千克，分装3桶，每桶多少千克？（得数保留一位小数）",
      "19.5/3",
      { 多少千克: "number-matters", "19.5千克": "safe" },
    ],
    ["滑板车的速度是70米，骑了9分钟，骑了多少米？", "70*9", { "9分钟": "half-stated-unit" }],
    ["山楂的单价是9元，买13千克要多少元？", "9*13", { "13千克": "unproven", "9元": "safe" }],
    [
      "餐垫长35，宽22厘米，周长是多少厘米？",
      "(35+22)*2",
      { "22厘米": "half-stated-unit", 多少厘米: "half-stated-unit" },
    ],
    ["两箱书重（单位：千克）：14，19，一共重多少千克？", "14+19", { 多少千克: "half-stated-unit" }],
    ["桌布长15分米，宽9分米，周长是多少分米？面积是多少平方分米？", "(15+9)*2", { 多少平方分米: "unclear-question" }],
    ["发夹每个2元6角，买5个要多少角？", "(2*10+6)*5", { "2元": "compound", "6角": "compound", 多少角: "safe" }],
    ["两条鱼分别重1.3和0.9千克，共重多少千克？", "1.3+0.9", { "0.9千克": "shared-unit", 多少千克: "safe" }],
    ["有9张20元的纸币，花掉65元，还剩多少元？", "9*20-65", { "20元": "denomination", "65元": "safe" }],
    ["400米赛跑中小唐用了80秒，她每秒跑多少米？", "400/80", { "400米": "denomination", "80秒": "safe" }],
    ["冷库是9℃，又降了4℃，现在是多少℃？", "9-4", { "9℃": "no-exact-factor" }],
    ["每小时插秧240平方米，30分钟插多少平方米？", "240*0.5", { "30分钟": "not-in-equation", "240平方米": "safe" }],
    [
      "纸盒长14厘米，宽9厘米，高9厘米，体积是多少立方厘米？",
      "14*9*9",
      { "9厘米": "unclear-literal", "14厘米": "safe" },
    ],
    ["三角形两边长9厘米和13厘米，第三边最长是多少厘米？", "9+13-1", { 多少厘米: "unproven" }],
    ["两车在中点相遇，甲车全程要3.6小时，它比乙车早出发多少分钟？", "24", { 多少分钟: "unproven" }],
    ["两桶蜜都重36千克，甲倒9千克给乙后，乙比甲多多少？", "(9+9)/(36-9)", { "9千克": "implied-answer-unit" }],
    ["每人每月省0.7吨水，全班一年省多少吨？", "0.7*47*12", { 多少吨: "unproven" }],
    ["库里原有a吨盐，运走7吨又运来19吨，现有多少吨？", "19-7", { "19吨": "half-stated-unit" }],
    ["三角形两边长9厘米和14厘米，第三边不可能是多少厘米？", "14-9", { 多少厘米: "unclear-question" }],
    ["8筐藕每筐15千克，共卖960元，每千克多少元？", "960/8", { 多少元: "unproven" }],
    ["烤一盘饼要14分钟，烤3盘要多少分？", "14*3", { "14分钟": "explains-another-unit" }],
  ])("in %s", (text, equation, expected) => {
    expect(verdicts(text, equation)).toMatchObject(expected);
  });
});

describe("a given is matched to its literals", () => {
  it.each([
    ["三角旗的底是9分米，高是2分米，面积是多少平方分米？", "9*2/2", "2分米", "9*<2>/2"],
    ["相框长7分米，宽2分米，周长是多少分米？", "(7+2)*2", "2分米", "(7+<2>)*2"],
    ["圆桌的直径是8分米，桌面有多少平方分米？", "3.14*(8/2)**(8/4)", "8分米", "3.14*(<8>/2)**(8/4)"],
    ["麻绳长(3/5)米，用去它的(3/5)，还剩多少米？", "(3/5)*(1-(3/5))", "(3/5)米", "<(3/5)>*(1-(3/5))"],
    ["茶厂去年盈利360万元，今年多15%，今年盈利多少万元？", "360*(1+15%)", "360万元", "<360>*(1+15%)"],
    ["货车行225千米耗油15千克，行900千米耗油多少千克？", "900/(225/15)", "15千克", "900/(225/<15>)"],
    [
      "先以每小时42千米的速度行3小时，又以每小时57千米的速度行2小时，平均每小时行多少千米？",
      "(42*3+57*2)/(3+2)",
      "3小时",
      "(42*<3>+57*2)/(<3>+2)",
    ],
    ["晒1吨盐要用40吨海水，晒35吨盐要用多少吨海水？", "40*35", "35吨", "40*<35>"],
  ])("in %s", (text, equation, given, expected) => {
    expect(marked(text, equation, given)).toBe(expected);
  });

  it("but not when a rate with no 每 lets one of its literals pass for a plain number", () => {
    const text = "两船从相距400千米的两港对开，甲船行35千米，5小时后还相距25千米，乙船每小时行多少千米？";
    expect(verdicts(text, "(400-25-35*5)/5")["5小时"]).toBe("unclear-literal");
  });
});

describe("a source gets no variant", () => {
  it.each([
    [problem("一卷线长30米，用去12米，还剩多少米？", "30-12", "19"), "equation-misses-answer"],
    [problem("一卷线长30米，还剩多少米？", "30米", "30"), "unreadable-equation"],
    [problem("栈道已修640米，还剩260米，全长多少千米？", "640+260"), "wrong-unit"],
    [problem("每分钟走70米，2小时走多少米？", "70*2"), "wrong-unit"],
    [problem("飞艇每秒飞16米，每分钟飞多少米？", "16*1"), "wrong-unit"],
    [problem("书店收入18万元，缴税5%，缴税多少元？", "18*5%"), "wrong-unit"],
    [problem("花圃的面积是96米，宽8米，长多少米？", "96/8"), "wrong-unit"],
    [problem("存入4000元，年利率3%，一年后的税后利息是多少元？", "4000*3%*(1-20%)"), "unstated-fact"],
    [problem("Ein Seil ist 12 m lang. Wie lang sind 3 Seile?", "12*3"), "other-language"],
  ])("for %j", (source, reason) => {
    expect(analyse(source)).toEqual({ reason });
  });

  it("and every sample problem is a sound source", () => {
    expect(SAMPLE.length).toBeGreaterThanOrEqual(120);
    expect(SAMPLE.filter((each) => "reason" in analyse(each))).toEqual([]);
  });
});
