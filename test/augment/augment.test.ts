import { describe, expect, it } from "vitest";
import { applyEdits, augmentProblems, InputError, ratio, sourceOf, statsOf, UsageError } from "../../src/index.js";
import { problem, SAMPLE } from "../helpers.js";

const everyVariant = (source, options = {}) =>
  augmentProblems([source], { eta: 100, mode: "only", ...options }).records;
const texts = (source, options?) =>
  everyVariant(source, options)
    .map(({ original_text }) => original_text)
    .join("\n");

describe("the four methods", () => {
  // The quantities of the paper's Table V, in a sentence of our own.
  const source = problem("园丁有150千克浓度为20%的药液，想兑成浓度为5%的，要添水多少千克？", "x=150*20%/5%-150");

  it.each([
    ["context-format", "150kg", "x=150*20%/5%-150", "450"],
    ["context-dimension", "150000克", "x=(150000/1000)*20%/5%-(150000/1000)", "450"],
    ["question-format", "多少kg", "x=150*20%/5%-150", "450"],
    ["question-dimension", "多少吨", "x=(150*20%/5%-150)/1000", "0.45"],
  ])("%s gives Table V's %s", (method, to, equation, ans) => {
    const variant = everyVariant(source, { methods: [method] }).find(({ edits }) => edits[0].to === to);
    expect(variant).toMatchObject({ equation, ans, ori_id: "1", edits: [{ method }] });
  });

  it("combine within one variant", () => {
    expect(texts(source)).toContain("园丁有150000克浓度为20%的药液，想兑成浓度为5%的，要添水多少吨？");
  });

  it("rescale the 每 of a question, and a whole speed", () => {
    const perMinute = everyVariant(problem("小艇3小时行54千米，每小时行多少千米？", "x=54/3"), {
      methods: ["question-dimension"],
    });
    expect(perMinute.find(({ edits }) => edits[0].to === "每分钟")).toMatchObject({ ans: "0.3" });
    expect(texts(problem("电车的速度是72千米/时，2.5小时行多少千米？", "x=72*2.5"))).toContain("速度是20米/秒");
  });
});

describe("a variant reads as a teacher would write it", () => {
  it.each([
    ["no litres for a stone", problem("一块石头的体积是48立方分米，7块共多少立方分米？", "48*7"), /升/],
    ["no m beside a variable m", problem("有m根绳，每根长14米，当m=3时共长多少米？", "14*3"), /14m|多少m/],
    ["no symbol before a digit", problem("每袋重25千克3袋共重多少千克？", "25*3"), /kg3/],
    ["no new repeating fraction in a given", problem("每圈跑20分钟，7圈跑多少分钟？", "20*7"), /\(1\/3\)/],
    ["no rare unit by default", problem("竹竿长30米，7根共长多少米？", "30*7"), /尺|丈|微米|英/],
    [
      "no two rates in different units",
      problem("快艇时速80千米，帆船是它的25%，快艇每小时比帆船每小时多行多少千米？", "80*(1-25%)"),
      /每分|每秒/,
    ],
    ["no conversion taken away", problem("面粉重3.5吨，合多少千克？", "3.5*1000"), /3500千克|多少吨/],
  ])("%s", (_, source, unwanted) => {
    expect(texts(source)).not.toBe("");
    expect(texts(source)).not.toMatch(unwanted);
  });

  it("with a road in metres, but not in decimetres", () => {
    const written = texts(problem("一条路长35千米，修了8千米，还剩多少千米？", "x=35-8"));
    expect(written).toContain("35000米");
    expect(written).not.toMatch(/[分厘毫]米/);
  });

  it("with no large sum in 角", () => {
    const written = texts(problem("一台电脑4500元，一个鼠标45元，一共多少元？", "x=4500+45"));
    expect(written).toContain("450角");
    expect(written).not.toMatch(/45000角|多少角/);
  });

  it("with rare units under wide, converted exactly", () => {
    const variants = everyVariant(problem("竹竿长30米，7根共长多少米？", "x=30*7"), {
      units: "wide",
      methods: ["context-dimension"],
    });
    expect(variants.find(({ edits }) => edits[0].to === "9市丈").equation).toBe("x=(9/0.3)*7");
  });
});

describe("a variant's record", () => {
  const source = problem("板面有12平方米，3块共多少平方米？", "x=12*3");
  const segmentedAs = (segmented_text, to) =>
    everyVariant({ ...source, segmented_text }).find(({ edits }) => edits.length === 1 && edits[0].to === to)
      .segmented_text;

  it("keeps segmented_text in its corpus's style", () => {
    const words = "板面 有 12 平方米 ， 3 块 共 多少 平方米 ？";
    const characters = "板 面 有 12 平 方 米 ， 3 块 共 多 少 平 方 米 ？";
    expect(segmentedAs(words, "1200平方分米")).toBe("板面 有 1200 平方分米 ， 3 块 共 多少 平方米 ？");
    expect(segmentedAs(words, "12m²")).toBe("板面 有 12m² ， 3 块 共 多少 平方米 ？");
    expect(segmentedAs(characters, "多少平方分米")).toBe("板 面 有 12 平 方 米 ， 3 块 共 多 少 平 方 分 米 ？");
  });

  it("spells its own text in segmented_text, and passes unknown fields through", () => {
    for (const variant of augmentProblems(SAMPLE, { eta: 3, mode: "only", units: "wide" }).records) {
      expect(variant.segmented_text.replaceAll(" ", "")).toBe(variant.original_text.replaceAll(" ", ""));
      expect(variant.topic).toBe(SAMPLE[Number(variant.ori_id) - 1].topic);
    }
  });

  it("counts offsets in code points", () => {
    const astral = problem("𠮷家的🍎重15千克，3筐共重多少千克？", "x=15*3");
    const [variant] = everyVariant(astral, { methods: ["context-dimension"] });
    expect(variant.edits[0]).toMatchObject({ start: 5, end: 9, from: "15千克" });
    expect(applyEdits(astral.original_text, variant.edits)).toBe(variant.original_text);
    expect(sourceOf(variant)).toEqual(astral);
  });
});

describe("a corpus", () => {
  it("in append mode has each source followed by its variants, spread evenly", () => {
    const { records, summary } = augmentProblems(SAMPLE, { eta: 1.5 });
    expect(records.filter((record) => !record.edits)).toEqual(SAMPLE);
    expect(summary).toMatchObject({ wanted: 300, variants: 300, eta: 1.5 });
    expect(records.slice(0, 2).map(({ id }) => id)).toEqual(["1", "1-q1"]);
    expect(records.filter(({ id }) => id.endsWith("-q3"))).toEqual([]);
  });

  it("in replace mode keeps its length and order", () => {
    const { records } = augmentProblems(SAMPLE, { eta: 0.25, mode: "replace" });
    expect(records.map((record) => record.ori_id ?? record.id)).toEqual(SAMPLE.map(({ id }) => id));
    expect(records.filter(({ edits }) => edits)).toHaveLength(50);
  });

  it("gives a paired test set with sample", () => {
    const { records, sources } = augmentProblems(SAMPLE, { sample: 40, eta: 1, mode: "replace" });
    expect(sources).toHaveLength(40);
    expect(records.map(({ ori_id }) => ori_id)).toEqual(sources.map(({ id }) => id));
  });

  it("differs with the seed, but not with the order in which methods are named", () => {
    const run = (options) => augmentProblems(SAMPLE, options).records;
    expect(run({ seed: 1 })).not.toEqual(run({ seed: 2 }));
    expect(run({ methods: ["question-format", "context-dimension"] })).toEqual(
      run({ methods: ["context-dimension", "question-format"] }),
    );
  });

  it("passes on a record with a repeated id, but gives it no variant", () => {
    const { records, skips } = augmentProblems([SAMPLE[0], { ...SAMPLE[1], id: "1" }], { eta: 0.5 });
    expect(records.map(({ id }) => id)).toEqual(["1", "1-q1", "1"]);
    expect(skips).toMatchObject([{ id: "1", reason: "repeated-id" }]);
  });

  it("is refused if it holds variants already, or if the options are out of range", () => {
    expect(() => augmentProblems(augmentProblems(SAMPLE).records)).toThrow(InputError);
    expect(() => augmentProblems(SAMPLE, { eta: 2, mode: "replace" })).toThrow(UsageError);
    expect(() => augmentProblems(SAMPLE, { eta: -1 })).toThrow("eta must be a number from 0 to 100");
  });

  it("takes a user's augmenter, whose wrong proposals are never written", () => {
    const naming = (word) => ({
      method: "colloquial",
      propose: ({ mention, respellable }) =>
        respellable && mention.value && mention.unit.id === "CentiM"
          ? [{ to: `${mention.value}${word}`, unit: mention.unit, factor: ratio(1), weight: 1 }]
          : [],
    });
    const source = problem("木条长45厘米，3根共长多少厘米？", "45*3");
    expect(texts(source, { methods: [], augmenters: [naming("公分")] })).toBe("木条长45公分，3根共长多少厘米？");
    expect(texts(source, { methods: [], augmenters: [naming("公尺")] })).toBe("");
  });

  it("is described as in Table VI", () => {
    const problems = [
      problem("重(3/4)千克，合多少公斤？", "(3/4)"),
      problem("8时出发，走2500米是多少km？", "(2500/1000)*1*1*1"),
    ];
    expect(statsOf(problems)).toEqual({
      problems: 2,
      units: ["KiloGM", "KiloM", "M"],
      operations: { "0-3": 1, "4-5": 1, "6-8": 0, "9+": 0, unknown: 0 },
    });
  });
});
