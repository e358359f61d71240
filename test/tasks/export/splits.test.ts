import { describe, expect, test } from "vitest";
import { normaliseText } from "../../../src/tasks/export/identity.js";
import { jsonLines, problem, readLines, SAMPLE, SAMPLE_FILE, scratch } from "../../helpers.js";
import { augmented, contentsOf, exported, idsOf, RICE, RICE_IN_GRAMS, ROPE, SPLITS } from "./exported.js";

describe("splits", () => {
  const splitOfEach = ({ lines }) =>
    new Map(SPLITS.flatMap((split) => lines(`${split}.jsonl`).map(({ id }) => [id, split])));
  const thirds = { format: "trl", split: [34, 33, 33] };

  test("keep variants and retyped copies with their source, whatever η is", async () => {
    const copies = SAMPLE.map((row) => ({ ...row, id: `copy-${row.id}`, original_text: ` ${row.original_text}。` }));
    const variants = readLines(await augmented(2)).filter((row) => row.ori_id);
    const foreign = SAMPLE.map((row, n) => ({
      ...problem(`另一个工具的第${n}题`, "x=1"),
      id: `f${n}`,
      ori_id: row.id,
    }));
    const alone = splitOfEach(await exported(SAMPLE_FILE, thirds));
    const mixed = splitOfEach(await exported([...variants, ...copies], thirds));
    const linked = splitOfEach(await exported([...foreign, ...SAMPLE], thirds));
    expect(variants.map(({ id }) => mixed.get(id))).toEqual(variants.map(({ ori_id }) => alone.get(ori_id)));
    expect(copies.map(({ id }) => mixed.get(id))).toEqual(SAMPLE.map(({ id }) => alone.get(id)));
    expect(foreign.map(({ id }) => linked.get(id))).toEqual(SAMPLE.map(({ id }) => linked.get(id)));
    expect(splitOfEach(await exported(SAMPLE_FILE, { ...thirds, seed: 1 }))).not.toEqual(alone);
  });

  test("a variant that reads like another source joins the two", async () => {
    const twin = { ...problem(RICE_IN_GRAMS.original_text, "x=2500*4/1000"), id: "twin" };
    for (let seed = 0; seed < 8; seed++) {
      const { summary } = await exported([twin, RICE, RICE_IN_GRAMS], { ...thirds, seed });
      expect(
        Object.values(summary.splits)
          .map(({ items }) => items)
          .sort(),
      ).toEqual([0, 0, 3]);
    }
  });

  test("are near their shares, in the input's order, and the same on any number of threads", () => {
    const { write, path, qmwp } = scratch();
    const rows = Array.from({ length: 30_000 }, (_, n) => ({
      original_text: `${"很".repeat(40)}${n}`,
      equation: "x=1",
      ans: 1,
    }));
    const command = ["export", write("many.jsonl", rows), "--format=trl", "--split=80,15,5", "--json"];
    const [one] = [1, 3].map((threads) => qmwp([...command, `--threads=${threads}`, "-o", `by${threads}`]));
    const { splits } = JSON.parse(one.stdout);
    for (const [split, share] of [
      ["train", 0.8],
      ["valid", 0.15],
      ["test", 0.05],
    ]) {
      expect(Math.abs(splits[split].items / rows.length - share)).toBeLessThan(0.01);
    }
    const ids = idsOf(readLines(path("by1/test.jsonl")));
    expect(ids).toEqual(ids.toSorted((a, b) => a - b));
    expect(idsOf(readLines(path("by1/gold/test.jsonl")))).toEqual(ids);
    expect(contentsOf(path("by3"))).toEqual(contentsOf(path("by1")));
  });

  test("a wrong key is kept from training, but not from a test", async () => {
    const rows = [RICE, { ...ROPE, ans: "70" }];
    expect((await exported(rows, { format: "trl" })).summary.dropped).toEqual({ "wrong-key": 1 });
    expect(idsOf((await exported(rows, { format: "trl", split: [0, 0, 100] })).lines("test.jsonl"))).toEqual([
      "7",
      "8",
    ]);
  });
});

describe("exclusion", () => {
  const retyped = { ...RICE, id: ROPE.id, original_text: "一袋米重２．５千克, 4袋共重多少千克?" };

  test.each([
    ["a retyped source under another's id", [RICE, RICE_IN_GRAMS], [retyped], { excluded: 1, "excluded-relative": 1 }],
    ["the source of an excluded variant", [RICE], [RICE_IN_GRAMS], { "excluded-relative": 1 }],
    ["a variant whose source is absent", [RICE_IN_GRAMS], [RICE], { "excluded-relative": 1 }],
  ])("removes %s", async (_, rows, testSet, dropped) => {
    const { lines, summary } = await exported([...rows, ROPE], { format: "trl", exclude: [testSet] });
    expect([idsOf(lines("train.jsonl")), summary.dropped]).toEqual([["8"], dropped]);
  });

  test("other numbers make another problem", () => {
    const texts = ["长1.5米", "长15米", "长1/5米", "长1:5米", "长15%米", "长-15米"];
    expect(new Set(texts.map(normaliseText)).size).toBe(texts.length);
  });

  test("a test set need not share the input's layout or encoding", () => {
    const { write, qmwp } = scratch();
    const rows = [RICE, ROPE].map(({ original_text, equation, ans }) => ({ 题干: original_text, equation, ans }));
    const input = write("mine.jsonl", Buffer.from(jsonLines(rows), "utf16le"));
    const layout = ["--text-field=题干", "--encoding=utf-16le"];
    const { stdout } = qmwp([
      "export",
      input,
      "--format=trl",
      "-o",
      "out",
      "--json",
      ...layout,
      "--exclude",
      write("t.jsonl", [RICE]),
      "--exclude",
      "sample",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ read: 2, dropped: { excluded: 1 } });
  });
});
