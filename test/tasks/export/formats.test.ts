import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { valueOrNone } from "../../../src/equation/calculate.js";
import { toInfix } from "../../../src/equation/notation.js";
import { buildDimEval, judge, tokeniseEquation } from "../../../src/index.js";
import { toolkitEquation } from "../../../src/tasks/export/formats/toolkit-equation.js";
import { toolkitWords } from "../../../src/tasks/export/formats/toolkit-text.js";
import { WORD_PROBLEMS } from "../../../src/tasks/word-problems.js";
import { arbitraryText, readLines, scratch } from "../../helpers.js";
import { augmented, exactly, exported, RICE, RICE_IN_GRAMS, ROPE, SPLITS } from "./exported.js";

describe("formats", () => {
  test.each(["direct", "equation", "cot"])("TRL's messages ask and answer as `run` does: %s", async (style) => {
    const { lines, text } = await exported([RICE], { format: "trl", style, model: 'my "model"' });
    const messages = [
      { role: "user", content: WORD_PROBLEMS.prompt(RICE, style) },
      { role: "assistant", content: WORD_PROBLEMS.reply(RICE, style) },
    ];
    expect(lines("train.jsonl")).toEqual([{ id: "7", messages }]);
    expect(text("sft.yaml")).toContain('model_name_or_path: "my \\"model\\""');
  });

  test.each([false, true])("dataset_info.json names files and columns that exist; pairs: %s", async (preferences) => {
    const options = { format: "llama-factory", split: [70, 30, 0], name: "mine", preferences };
    const { lines, text } = await exported(await augmented(1), options);
    const info = JSON.parse(text("dataset_info.json"));
    expect(Object.keys(info)).toEqual(["mine_train", "mine_valid"]);
    for (const { file_name, columns, ranking } of Object.values(info)) {
      expect(Object.keys(lines(file_name)[0])).toEqual(expect.arrayContaining(Object.values(columns)));
      expect([ranking, "rejected" in columns]).toEqual([preferences, preferences]);
    }
    expect(text(preferences ? "dpo.yaml" : "sft.yaml")).toContain('eval_dataset: "mine_valid"');
  });

  test.each([
    [{}, "<bos> x=(2500/1000)*4 <sep> 10 <eos>"],
    [{ tokenise: true }, "<bos> x = ( 2 5 0 0 / 1 0 0 0 ) * 4 <sep> 10 <eos>"],
    [{ style: "direct", tokenise: true }, "<bos> 10 <eos>"],
  ])("the paper's target with %o", async (options, completion) => {
    const { lines } = await exported([RICE_IN_GRAMS], { format: "seq2seq", ...options });
    expect(lines("train.jsonl")[0].completion).toBe(completion);
  });

  test.each([
    ["equations", { tokenise: false }],
    ["equations", { tokenise: true }],
    ["equations", { style: "cot" }],
    ["DimEval", { tokenise: true }],
  ])("targets for %s with %o all score against the gold beside them", async (items, options) => {
    const { path, write, qmwp } = scratch();
    if (items === "DimEval") await buildDimEval({ output: path("dimeval.jsonl"), perTask: 10 });
    const input = items === "DimEval" ? path("dimeval.jsonl") : await augmented(1);
    const { lines, at } = await exported(input, { format: "seq2seq", split: [50, 0, 50], ...options });
    const targets = lines("test.jsonl");
    for (const { completion } of targets)
      expect(completion).toMatch(/^<bos> (?:(?!答案：)[\s\S])+ <sep> [^\n]+ <eos>$/);
    const predictions = write("p.jsonl", targets);
    const { stdout } = qmwp(["score", at("gold/test.jsonl"), predictions, "--prediction-field=completion", "--json"]);
    expect(JSON.parse(stdout).results[0].accuracy).toMatchObject({ value: 1, n: targets.length });
  });

  test("no text of an item reaches the harness's config, and its log is scored", async () => {
    const bait = { ...ROPE, original_text: `{{ 7*7 }} !function os.system ${ROPE.original_text}` };
    const { lines, text, at } = await exported([bait, RICE], { format: "lm-eval" });
    const docs = lines("test.jsonl");
    expect(docs[0].prompt).toContain(bait.original_text);
    expect(text("qmwp_items.yaml") + text("hooks.py")).not.toMatch(/\{\{|os\.system/);
    const fields = [...text("qmwp_items.yaml").matchAll(/^doc_to_\w+: "(.*)"$/gm)].map(([, field]) => field);
    expect(["id", ...fields]).toEqual(Object.keys(docs[0]));
    const { write, qmwp } = scratch();
    const log = docs.map((doc, doc_id) => ({ doc_id, doc, resps: [["答案：7"]], filter: "none" }));
    const { stdout } = qmwp(["score", at("gold/test.jsonl"), write("log.jsonl", log), "--json"]);
    expect(JSON.parse(stdout).results[0]).toMatchObject({ accuracy: { value: 0.5 }, errors: { "wrong-value": 1 } });
  });

  test("a translation test with no whole reply can be asked, but not learned", async () => {
    const bare = { id: "t", source: "花费3万元。", number: "3万", references: ["30,000"] };
    const whole = { ...bare, translation: "It costs 30,000 yuan." };
    const [{ completion }] = (await exported([whole], { format: "seq2seq", style: "cot" })).lines("train.jsonl");
    expect(completion).toBe("<bos> 3万 = 30,000 <sep> It costs 30,000 yuan. <eos>");
    expect((await exported([bare], { format: "lm-eval" })).lines("test.jsonl")[0].reply).toBe("30,000");
    await expect(exported([bare], { format: "trl" })).rejects.toThrow("line 1: the test has no whole");
  });

  test("MWPToolkit always gets three arrays, with no exponent", async () => {
    const tiny = { id: "9", original_text: "5dm2的万分之一是多少dm2？", equation: "5/10000/10", ans: "5E-05" };
    const noEquation = { ...ROPE, equation: "" };
    const { text, summary } = await exported([tiny, noEquation], { format: "mwptoolkit", split: [100, 0, 0] });
    const segmented_text = "5 dm2 的 万 分 之 一 是 多 少 dm2 ？";
    const record = { ...tiny, segmented_text, equation: "x=5/10000/10", ans: "0.00005" };
    expect(SPLITS.map((split) => JSON.parse(text(`${split}set.json`)))).toEqual([[record], [], []]);
    expect(summary.dropped).toEqual({ "no-equation": 1 });
  });

  test.each([
    ["面积是25dm2．", "面 积 是 25 dm 2 ．", "面 积 是 25 dm2 ．"],
    ["长3m2dm，宽4m25", undefined, "长 3 m 2 dm ， 宽 4 m 25"],
    ["用去((1)/(5))和２０％", "用 去 ( ( 1 ) / ( 5 ) ) 和 20 %", "用 去 (1/5) 和 20%"],
    ["每小时行1(1/2)千米", "每 小时 行 1(1/2) 千米", "每 小时 行 1(1/2) 千米"],
    ["每小时行5千米", "另 一个 问题", "每 小 时 行 5 千 米"],
    ["It costs $1,200.50 per m^2.", undefined, "It costs $ 1200.50 per m^2 ."],
  ])("MWPToolkit's words for %s", (text, segmented, words) => {
    expect(toolkitWords(text, segmented).join(" ")).toBe(words);
  });

  test.each([
    ["X = [6:2]×{1+2}**2", [], "x=6/2*(1+2)^2"],
    ["8-(-3)+(1+4)%", [], "x=8-(0-3)+(1+4)/100"],
    ["x=1((1)/(3))*3", ["1(1/3)"], "x=1(1/3)*3"],
    ["x=1(1/3)*3", ["1(1/3)", "1(1/3)"], "x=(4/3)*3"],
    ["x=3.14*3", ["3"], "x=(314/100)*3"],
    ["x=3.14*3", ["3", "3.14"], "x=3.14*3"],
    ["x=2π", [], undefined],
  ])("MWPToolkit's equation for %s", (equation, words, written) => {
    expect(toolkitEquation(equation, words)).toBe(written);
  });

  test("neither tokenising nor MWPToolkit's dialect changes a value", () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom("12", "3", "3.14", "25%", "(3/4)", "1(5/6)", "((2)/(3))"),
        fc.tuple(tie("expression"), fc.constantFrom(..."+-*/:×"), tie("expression")).map((parts) => parts.join("")),
        tie("expression").chain((inner) =>
          fc.constantFrom(`(${inner})`, `[-${inner}]`, `(${inner})%`, `(${inner})**2`),
        ),
      ),
    }));
    fc.assert(
      fc.property(expression, (source) => {
        fc.pre(valueOrNone(source) !== undefined);
        const [spaced, dialect] = [tokeniseEquation(`x=${source}`), toolkitEquation(source, ["3"])];
        expect([exactly(toInfix(spaced)), exactly(dialect)]).toEqual([exactly(source), exactly(source)]);
        expect(spaced).not.toMatch(/\d\d/);
        expect(dialect).toMatch(/^x=[\d.%()+\-*/^]+$/);
      }),
    );
  });

  test("MWPToolkit's words lose no Chinese character", () => {
    const han = (text) => text.replace(/[^\u4e00-\u9fff]/g, "");
    fc.assert(
      fc.property(arbitraryText, (text) => {
        expect(han(toolkitWords(text, text.replace(/.{2}/gu, "$& ")).join(""))).toBe(han(text));
      }),
    );
  });
});

describe("preference pairs", () => {
  test("differ only in the conversion", async () => {
    const options = { format: "trl", preferences: true, style: "equation" };
    const { lines, summary } = await exported([RICE, RICE_IN_GRAMS], options);
    expect(
      lines("train.jsonl").map(({ chosen, rejected, slip }) => [chosen[0].content, rejected[0].content, slip]),
    ).toEqual([
      ["x=(2500/1000)*4", "x=2500*4", "ignored"],
      ["x=(2500/1000)*4", "x=(2500*1000)*4", "inverted"],
    ]);
    expect(summary).toMatchObject({ splits: { train: { items: 1, records: 2 } }, dropped: { "no-slip": 1 } });
  });

  test.each(["direct", "equation", "cot"])("are judged right, and wrong by a conversion: %s", async (style) => {
    const input = await augmented(2);
    const gold = new Map(readLines(input).map((record) => [record.id, record]));
    const pairs = (await exported(input, { format: "llama-factory", preferences: true, style })).lines("train.jsonl");
    expect(pairs.length).toBeGreaterThan(200);
    for (const { id, chosen, rejected } of pairs) {
      expect(judge(gold.get(id), chosen).correct).toBe(true);
      expect(judge(gold.get(id), rejected).error).toMatch(/^conversion-/);
    }
  });
});
