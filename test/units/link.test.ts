import { expect, test } from "vitest";
import { linkUnit, loadWordVectors, searchUnits } from "../../src/index.js";
import { scratch } from "../helpers.js";

test.each([
  ["度", "午后气温升到31度", "DEG_C"],
  ["度", "这个月家里用了86度电", "KiloW-HR"],
  ["度", "把三角板旋转45度", "DEG"],
  ["度", "他近视400度", "DEGREE_LENS"],
  ["分", "全程用时48分", "MIN"],
  ["分", "一枚5分硬币", "FEN_CN"],
  ["分", "期末考了92分", "MARK"],
  ["分", "北纬31度14分", "ARCMIN"],
  ["两", "称了3两茶叶", "LIANG_CN"],
  ["里", "走了20里山路", "LI_CN"],
  ["周", "培训为期6周", "WK"],
  ["周", "车轮滚动6周", "REV"],
  ["寸", "一台55寸电视", "IN"],
  ["寸", "袖子长了2寸", "CUN_CN"],
  ["m", "the pool is 25 m long", "M"],
  ["m", "the show drew 4m viewers", "MILLION"],
  ["M", "文件大小是20M", "MegaBYTE"],
  ["M", "a 0.1 M salt solution", "MOL-PER-L"],
  ["T", "磁场强度达3T", "T"],
  ["T", "一块2T硬盘", "TeraBYTE"],
  ["T", "载重8T的卡车", "TONNE"],
  ["kilomter", "", "KiloM"],
  ["dyne/cm", "", "DYN-PER-CentiM"],
])("%s in “%s” is %s", (mention, context, id) => {
  expect(linkUnit(mention, { context })[0].unit.id).toBe(id);
});

test("word vectors link a context that holds no keyword", async () => {
  const file = scratch().write(
    "vectors.txt",
    "5 3\nscorching 1 0.1 0\nheat 1 0 0\nangle 0 1 0\nramp 0.1 1 0\nunused 0 0 1\n",
  );
  const contexts = ["a scorching 40 degrees", "a ramp of 40 degrees"];
  const vectors = await loadWordVectors(file, contexts);
  expect(contexts.map((context) => linkUnit("degrees", { context, vectors })[0].unit.id)).toEqual(["DEG_C", "DEG"]);
  expect(linkUnit("degrees", { context: contexts[0] })[0].unit.id).toBe("DEG");
  await expect(loadWordVectors(scratch().write("bad.txt", "heat 1 0\nangle 1\n"), [])).rejects.toThrow("line 2");
});

test.each([
  ["压强", "PA"],
  ["furlong", "FUR"],
  ["A0E1L0I0M0H0T0D0", "MilliA"],
])("a search for %s finds %s", (query, id) => {
  expect(
    searchUnits(query)
      .slice(0, 3)
      .map((unit) => unit.id),
  ).toContain(id);
});
