import { describe, expect, it } from "vitest";
import { augmentProblems, verifyVariant } from "../../src/index.js";
import { problem } from "../helpers.js";

const source = problem("三角旗的底是9分米，高是2分米，面积是多少平方分米？", "x=9*2/2");
const faults = (text, equation, from = source) =>
  verifyVariant(problem(text, equation), from).map(({ kind, message }) => `${kind}: ${message}`);

describe("another tool's variant", () => {
  it.each([
    ["三角旗的底是9分米，高是20cm，面积是多少平方分米?", "x=9*(20*0.1)/2"],
    ["三角旗的底是9分米，高是2分米，面积是多少m2？", "x=(9*2/2)*0.01"],
    ["三角旗的底是90厘米，高是2分米，面积是多少平方分米？", "x=2/2*90/10"],
  ])("passes when sound: %s", (text, equation) => {
    expect(faults(text, equation)).toEqual([]);
  });

  it.each([
    [
      "三角旗的底是9分米，高是0.3米，面积是多少平方分米？",
      "x=9*(0.3*10)/2",
      "given: the given 2分米 became 0.3米, which is 3分米",
    ],
    [
      "三角旗的底是9分米，高是0.3米，面积是多少平方分米？",
      "x=9*(0.3*10)/2",
      "answer: the answer is 13.5, but the source gives 9",
    ],
    [
      "三角旗的底是2.7市尺，高是2分米，面积是多少平方分米？",
      "x=(2.7*3.33)*2/2",
      "factor: 2.7 is converted by 3.33, not by (10/3)",
    ],
    [
      "三角旗的底是9分米，高是2分米，面积是多少平方米？",
      "x=(9*2/2)/10",
      "factor: the answer is converted by 0.1, not by 0.01",
    ],
    [
      "三角旗的底是9分米，高是20厘米，面积是多少平方分米？",
      "x=9*2/(20/10)",
      "equation: a 2 was rewritten that stands for no restated given",
    ],
    [
      "三角旗的底是90厘米，高是2分米，面积是多少平方分米？",
      "x=9*2/2",
      "equation: the equation does not convert the given that was 9",
    ],
    [
      "三角旗的底是90厘米，高是2分米，面积是多少平方分米？",
      "x=9",
      "equation: the equation does not use the new given 90",
    ],
    [
      "三角旗的底是9千克，高是2分米，面积是多少平方分米？",
      "x=9*2/2",
      "text: 9分米 became 9千克, which is no known unit of the same kind",
    ],
    [
      "四角旗的底是9分米，高是2分米，面积是多少平方分米？",
      "x=9*2/2",
      expect.stringContaining("text: more than a unit changed"),
    ],
  ])("is faulted: %s %s", (text, equation, fault) => {
    expect(faults(text, equation)).toContainEqual(fault);
  });

  it("is faulted for rescaling the given that fixes the answer's unit", () => {
    const implied = problem("方巾的周长是60厘米，边长是多少？", "x=60/4");
    expect(faults("方巾的周长是600毫米，边长是多少？", "x=(600/10)/4", implied)).toEqual([
      expect.stringMatching(/^unsafe: 60厘米/),
    ]);
  });
});

describe("our own variant", () => {
  const [variant] = augmentProblems([source], { eta: 1, mode: "only", methods: ["question-dimension"] }).records;
  const kinds = (change) => verifyVariant({ ...variant, ...change }, source).map(({ kind }) => kind);

  it("is faulted for any field that is changed afterwards", () => {
    expect(kinds({})).toEqual([]);
    expect(kinds({ ans: "9" })).toContain("answer");
    expect(kinds({ equation: `x=${variant.ans}` })).toEqual(["equation"]);
    expect(kinds({ equation: "x=(" })).toEqual(["equation"]);
    expect(kinds({ edits: [{ ...variant.edits[0], start: 3 }] })).toEqual(["edits"]);
    expect(kinds({ edits: [{ ...variant.edits[0], factor: "7" }] })).toEqual(["edits"]);
    expect(kinds({ edits: [{ ...variant.edits[0], method: "question-format" }] })).toEqual(["edits"]);
  });
});
