import { Unit as MathjsUnit, unit } from "mathjs";
import { describe, expect, it } from "vitest";
import {
  allUnits,
  dimensionVector,
  findMentions,
  lintUnits,
  printExact,
  rankKinds,
  unitById,
} from "../../src/index.js";
import { frequenciesOf } from "../../src/units/frequency.js";

/** mathjs gives these names to other units: its spoons are metric, its cycle is an angle, and its mohm a milliohm. */
const OTHER_MEANINGS = ["TSP", "TBSP", "CYC", "MOHM"];

describe("the unit table", () => {
  it("agrees with mathjs wherever both have a unit's English name", () => {
    const compared = allUnits().flatMap((ours) => {
      const name = ours.en
        .map((each) => each.replace("metre", "meter").replace("litre", "liter"))
        .find((each) => /^[a-z]+$/.test(each) && MathjsUnit.isValuelessUnit(each));
      if (!name || ours.scale !== "ratio" || OTHER_MEANINGS.includes(ours.id)) return [];
      const { value, dimensions } = unit(1, name);
      const [M, L, T, E, H, I, A] = dimensions;
      const isSame =
        Math.abs(ours.size.valueOf() / value - 1) < 1e-5 &&
        dimensionVector({ M, L, T, E, H, I, A }) === dimensionVector(ours.dimension);
      return [{ id: ours.id, isSame }];
    });
    expect(compared.length).toBeGreaterThan(250);
    expect(compared.filter(({ isSame }) => !isSame)).toEqual([]);
  });

  it("passes its own lint", async () => {
    expect((await lintUnits()).faults).toEqual([]);
  });

  it.each([
    ["KiloM-PER-HR", "5/18"],
    ["PER-MIN", "1/60"],
    ["DEG_F", "5/9"],
    ["DENIER", "1/9000000"],
    ["TORR", "20265/152"],
  ])("has %s exactly, where QUDT rounds", (id, fraction) => {
    expect([unitById(id).size.toFraction(), unitById(id).inexact]).toEqual([fraction, {}]);
  });

  it.each([
    ["J-PER-KiloGM-K", "焦耳每千克开尔文"],
    ["M-PER-SEC2", "米每二次方秒"],
    ["MilliGM-PER-M3", "毫克每立方米"],
    ["KiloOHM", "千欧"],
    ["CCY_MMK", "缅甸元"],
    ["YD3-PER-PSI", undefined],
  ])("names %s in Chinese as %s", (id, name) => {
    expect(unitById(id).zh[0]).toBe(name);
  });

  it("spreads the weighted logarithms of two signals from 0.1 to 1", () => {
    const signals = [
      { commonness: 1, occurrences: 99 },
      { commonness: 1, occurrences: 0 },
      { commonness: 0.01, occurrences: 0 },
    ];
    expect(frequenciesOf(signals)).toEqual([1, Number((0.1 + (0.9 * 3) / 7).toFixed(3)), 0.1]);
    expect(
      rankKinds()
        .slice(0, 3)
        .map(({ id }) => id),
    ).toEqual(["Time", "Length", "Mass"]);
  });

  it("has exact sizes for the Chinese market units", () => {
    const ids = [
      "LI_CN",
      "ZHANG_CN",
      "CHI_CN",
      "CUN_CN",
      "MU_CN",
      "QING_CN",
      "DAN_CN",
      "JIN_CN",
      "LIANG_CN",
      "QIAN_CN",
      "DOU_CN",
      "SHICHEN_CN",
    ];
    expect(ids.map((id) => printExact(unitById(id).size)).join(" ")).toBe(
      "500 (10/3) (1/3) (1/30) (2000/3) (200000/3) 50 0.5 0.05 0.005 0.01 7200",
    );
  });

  it("reads back every name that it may write", () => {
    for (const each of allUnits().filter(({ register }) => register)) {
      for (const name of [...each.inProblems.zh, each.inProblems.symbol].filter(Boolean)) {
        expect(findMentions(`钻石有12${name}。`)[0].unit?.id, name).toBe(each.id);
      }
    }
  });
});
