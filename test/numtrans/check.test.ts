import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildTranslationTests, checkTranslation } from "../../src/index.js";
import { arbitraryText, readLines, scratch } from "../helpers.js";

it.each([
  ["利润3.6亿元，员工4200人。", "Its 4,200 staff made a profit of 360 million yuan."],
  ["1990年代的3月7日晚上8点", "at 8 p.m. on 7 March in the 1990s"],
  ["19世纪60年代", "in the 1860s"],
  ["下午4点半", "at 4.30pm"],
  ["新冠疫情期间，七国集团购买了F-35。", "During COVID-19, the G7 bought the F-35."],
  ["6到8万人", "60,000-80,000 people"],
  ["共3万5207人", "35,207 people in all"],
  ["跑了100公里，花了10万元", "ran 100km and spent 100k yuan"],
  ["It weighs 22 pounds and is 6 feet 2 inches long.", "它重约10公斤，长1.88米。"],
  ["有2376.4万人", "some 23.8 million people"],
  ["用时1小时30分钟", "It took 90 minutes."],
  ["万一有一些问题，我十分抱歉。", "I am very sorry if anything is wrong."],
  ["全场六五折", "35% off everything"],
  ["产量增长了两倍", "Output tripled."],
  ["每5人中有1人", "one in five people"],
  ["销量下降4%", "Sales growth was -4%."],
  ["Ports - 4 at the back", "端口-4个在背面"],
  ["They sold 340,000 copies.", "他们售出了340，000册。"],
  ["价格是两万三四千元", "It costs 23,000 to 24,000 yuan."],
  ["请拨打010 5550 1234", "Call 01055501234."],
])("%s is rightly %s", (source, translation) => {
  expect(checkTranslation(source, translation)).toEqual({ ok: true, fixed: translation, findings: [] });
});

it.each([
  ["市值4700亿美元", "worth $«47 billion|470 billion»"],
  ["市值4700亿美元", "worth $«4.7 trillion|470 billion»"],
  ["市值4700亿美元", "worth $«47|470»bn"],
  [
    "收入2000亿，利润6000万，资产四千二百亿，现金258亿",
    "revenue «20|200» billion, profit 60 million, assets «42|420» billion and cash «5.8|25.8» billion",
  ],
  ["有2376.4万人", "some «238|23.8» million people"],
  ["The fund has $4.2 billion.", "该基金有«4.2|42»亿美元。"],
  ["It has two million users.", "它有«两千万|两百万»用户。"],
  ["预算为2至5亿元", "a budget of 200-«50|500» million yuan"],
  ["会议在4月9日举行", "It meets on «May|April» 9."],
  ["气温为零下9度", "It was «9|-9» degrees."],
  ["The code is 004417.", "验证码是«4417|004417»。"],
  ["他排名第四十一", "He came «14th|41st»."],
  ["全场九折", "«90|10»% off everything"],
  ["七分之三的学生", "«two-sevenths|three-sevenths» of the pupils"],
  ["结果是84÷7", "The result is 84 «×|÷» 7."],
  ["订购了F-16战机", "ordered F-«18|16» jets"],
])("for %s, %s is repaired", (source, marked) => {
  const [wrong, right] = ["$1", "$2"].map((part) => marked.replace(/«(.*?)\|(.*?)»/g, part));
  expect(checkTranslation(source, wrong)).toMatchObject({ ok: false, fixed: right });
});

it.each([
  ["有37人和52辆车", "There were 37 people.", ["missing"]],
  ["有很多人", "There were 480 people.", ["added"]],
  ["买了20斤米", "bought 20 kg of rice", ["wrong"]],
  ["得分是37和52", "The scores were 81 and 64.", ["missing", "missing", "added", "added"]],
  ["共2048500个", "2048,500 in all", ["missing", "added", "added"]],
])("for %s, %s is flagged and left alone", (source, translation, kinds) => {
  const { ok, fixed, findings } = checkTranslation(source, translation);
  expect([ok, fixed, findings.map(({ kind }) => kind)]).toEqual([false, translation, kinds]);
});

it("gives spans in code points", () => {
  expect(checkTranslation("😀有3.5亿人", "😀😀 35 million people").findings).toEqual([
    {
      kind: "wrong",
      type: "large-unit",
      source: "3.5亿",
      source_span: [2, 6],
      translation: "35 million",
      translation_span: [3, 13],
      repair: "350 million",
    },
  ]);
});

it("never alters a right translation, in any of its spellings", () => {
  for (const { source, translation, references, direction } of buildTranslationTests({ perType: 25, seed: 3 })) {
    for (const reference of references) {
      const right = translation.replace(references[0], () => reference);
      expect(checkTranslation(source, right, direction).fixed).toBe(right);
    }
  }
});

it("takes any text, and finds no fault in a copy", () => {
  fc.assert(
    fc.property(arbitraryText, arbitraryText, (a, b) => {
      const { ok, fixed } = checkTranslation(a, b);
      expect([!ok || fixed === b, checkTranslation(a, a).findings]).toEqual([true, []]);
    }),
    { numRuns: 2000 },
  );
});

describe("the command", () => {
  it("takes two aligned texts or a table alike, and exits 1 on a fault", () => {
    const { qmwp, write, path } = scratch();
    write("a.zh", "\ufeff有3亿人\r\n\r\n共12个\r\n");
    write("a.en", "3 billion people\n\n12 in all");
    write("a.csv", "Pairs to check\nSource;Translation\n有3亿人;3 billion people\n好;Good\n共12个;12 in all\n");
    expect([
      qmwp(["numtrans", "check", "a.zh", "a.en", "-o", "1.jsonl"]).status,
      qmwp(["numtrans", "check", "a.csv", "-o", "2.jsonl"]).status,
    ]).toEqual([1, 1]);
    for (const name of ["1.jsonl", "2.jsonl"]) {
      expect(readLines(path(name))).toMatchObject([
        { id: "0", fixed: "300 million people" },
        { ok: true },
        { id: "2", ok: true },
      ]);
    }
  });

  it("refuses texts of different lengths, and one with too many numbers", () => {
    const { qmwp, write } = scratch();
    expect(qmwp(["numtrans", "check", write("a.zh", "一\n二\n"), write("a.en", "one\n")]).stderr).toMatch(
      /a.en: it ends after 1 lines/,
    );
    expect(
      qmwp(["numtrans", "check", write("b.jsonl", [{ source: "7 ".repeat(501), translation: "" }])]).stderr,
    ).toMatch(/line 1: .*more than 200 numbers/);
  });
});
