import fc from "fast-check";
import { expect, test } from "vitest";
import { extractQuantities } from "../../src/index.js";
import { arbitraryText } from "../helpers.js";

const found = (text) =>
  extractQuantities(text).map(({ quantity, amounts, unit_id }) => `${quantity} = ${amounts.join(" ")} ${unit_id}`);

test.each([
  ["一台两千瓦的电机", "两千瓦 = 2 KiloW"],
  ["绳子长三米半", "三米半 = 3.5 M"],
  ["买了三两茶叶", "三两 = 3 LIANG_CN"],
  ["买了一两茶叶", "一两 = 1 LIANG_CN"],
  ["再等三四天", "三四天 = 3 4 DAY"],
  ["找回6元4角5分", "6元4角5分 = 645 FEN_CN"],
  ["身高1米8", "1米8 = 1.8 M"],
  ["飞了两个半小时", "两个半小时 = 2.5 HR"],
  ["每片含50μg", "50μg = 50 MicroGM"],
  ["夜里零下12度", "零下12度 = -12 DEG_C"],
  ["煮5～10分钟", "5～10分钟 = 5 10 MIN"],
  ["月薪3到5万元", "3到5万元 = 30000 50000 CCY_CNY"],
  ["年产30多万吨", "30多万吨 = 300000 TONNE"],
  ["涨了百分之三十", "百分之三十 = 30 PERCENT"],
  ["面积２０００平方米", "２０００平方米 = 2000 M2"],
  ["密度是2.7×10³ kg/m³", "2.7×10³ kg/m³ = 2700 KiloGM-PER-M3"],
  ["额定电流16A", "16A = 16 A"],
  ["前3天每天修路", "3天 = 3 DAY"],
  ["碾2千克米", "2千克 = 2 KiloGM"],
  ["冲刺用时25秒", "25秒 = 25 SEC"],
  ["有3000年的历史", "3000年 = 3000 YR"],
  ["Keep it at 21 °C.", "21 °C = 21 DEG_C"],
  ["It fell at -9.8 m s-2", "-9.8 m s-2 = -9.8 M-PER-SEC2"],
  ["a 3 x 4 m rug", "3 x 4 m = 3 4 M"],
  ["a 5-mile walk", "5-mile = 5 MI"],
  ["He is 5 feet 3 inches tall", "5 feet 3 inches = 63 IN"],
  ["Add 1 1/2 cups", "1 1/2 cups = 1.5 CUP_US"],
  ["two hundred metres on", "two hundred metres = 200 M"],
  ["Wait half an hour", "half an hour = 0.5 HR"],
  ["It cost £3.5bn", "£3.5bn = 3500000000 CCY_GBP"],
  ["They cost the same at 2 pounds/week", "2 pounds/week = 2 LB-PER-WK"],
])("%s holds %s", (text, expected) => {
  expect(found(text)).toEqual([expected]);
});

test.each([
  "型号是8050A和LPUI-1T",
  "2008年8月8日晚8时30分",
  "20世纪40年代",
  "全校3800人分成第3天的5个组",
  "他考了90分，十分高兴，一度落泪",
  "从72里连续减去8",
  "5G手机和3D电影",
  "五角大楼在十一黄金周",
  "a 3 x 4 rug",
  "at 9 am and 5 pm in the 1990s",
  "I keep 5 in my bag and 3 as gifts for the 1st class",
])("%s holds no quantity", (text) => {
  expect(found(text)).toEqual([]);
});

test("spans count code points, and a compound's unit is its last", () => {
  expect(extractQuantities("😀走了27小时2分")).toMatchObject([
    { quantity_span: [3, 9], value: "27小时2", unit: "分", unit_span: [8, 9] },
  ]);
});

test("in any text, the spans are in order and hold what they say", () => {
  const property = fc.property(arbitraryText, (text) => {
    const [quantities, characters] = [extractQuantities(text), Array.from(text)];
    const offsets = quantities.flatMap(({ quantity_span }) => quantity_span);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    for (const each of quantities) {
      for (const part of ["quantity", "value", "unit"])
        expect(characters.slice(...each[`${part}_span`]).join("")).toBe(each[part]);
    }
  });
  fc.assert(property, { numRuns: 5000 });
});
