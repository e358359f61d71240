import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findMentions } from "../../src/index.js";

const measures = (text) =>
  findMentions(text)
    .filter(({ unit, role }) => unit && role !== "clock")
    .map(({ start, end, unit, per }) => `${text.slice(start, end)}=${unit.id}${per ? `/${per.id}` : ""}`)
    .join(" ");

describe("finding quantities", () => {
  it.each([
    ["长2(1/4)米，面积多少厘米**2", "2(1/4)米=M 多少厘米**2=CentiM2"],
    ["底面18dm^2，体积3 m³，共５．５cm2", "18dm^2=DeciM2 3 m³=M3 ５．５cm2=CentiM2"],
    ["速度60千米/时，单价8元/千克，每把4元/把", "60千米/时=KiloM-PER-HR 8元/千克=CCY_CNY/KiloGM 4元/把=CCY_CNY"],
    ["投资420万元，走两千米，重几千克", "420万元=CCY_CNY 两千米=KiloM 几千克=KiloGM"],
    ["每分行70米，行了3个小时", "每分=MIN 70米=M 3个小时=HR"],
    ["纸贵3角5分", "3角=JIAO_CN 5分=FEN_CN"],
    ["买500克拉面", "500克=GM"],
    ["全长90千米每小时行30千米", "90千米=KiloM 每小时=HR 30千米=KiloM"],
    ["用电12度", "12度=KiloW-HR"],
  ])("in %s", (text, expected) => {
    expect(measures(text)).toBe(expected);
  });

  it.each([
    "上午8时30分出发，几时到",
    "2008年5月的第3天",
    "考试得了90分，平均多少分",
    "把25分给5人",
    "用了多少时间",
    "妹妹3周岁，上2年级",
    "两地之间有一个3角形",
    "从80里减去5",
    "一盒有m支，8盒有8m支",
    "走到全程的(3/4)时",
    "十几米远，好几吨",
    "A4纸",
  ])("finds none in %s", (text) => {
    expect(measures(text)).toBe("");
  });

  it("gives ordered spans inside any text", () => {
    const pieces = fc.constantFrom(..."0159.(/)%，万千百十两半米克分时点之每几多少m^² 折", "多少", "小时");
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: pieces, maxLength: 30, size: "max" }), fc.string({ unit: "binary" })),
        (text) => {
          let done = 0;
          for (const { start, end } of findMentions(text)) {
            expect(done <= start && start < end && end <= text.length).toBe(true);
            done = end;
          }
        },
      ),
      { numRuns: 5000 },
    );
  });
});
