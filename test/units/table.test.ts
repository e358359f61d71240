import { unit } from "mathjs";
import { describe, expect, it } from "vitest";
import { findMentions, printExact, UNITS, unitById } from "../../src/index.js";

const SI = { length: "m", area: "m^2", volume: "m^3", mass: "kg", time: "s", speed: "m/s" };
const IN_MATHJS = {
  KiloM: "km",
  HectoM: "hm",
  DeciM: "dm",
  CentiM: "cm",
  MilliM: "mm",
  MicroM: "um",
  NanoM: "nm",
  IN: "inch",
  FT: "foot",
  YD: "yard",
  MI: "mile",
  KiloM2: "km^2",
  CentiM2: "cm^2",
  FT2: "ft^2",
  HA: "hectare",
  AC: "acre",
  DeciM3: "dm^3",
  IN3: "in^3",
  L: "l",
  MilliL: "ml",
  HectoL: "hl",
  GAL_US: "gallon",
  QT_US: "quart",
  CUP_US: "cup",
  GM: "g",
  TONNE: "tonne",
  MilliGM: "mg",
  LB: "lb",
  OZ: "oz",
  TON_SHORT: "ton",
  MIN: "minute",
  HR: "hour",
  DAY: "day",
  WK: "week",
  "KiloM-PER-HR": "km/h",
  "M-PER-MIN": "m/minute",
  "MI-PER-HR": "mi/h",
};

describe("the unit table", () => {
  it.each(Object.entries(IN_MATHJS))("has mathjs's size for %s", (id, name) => {
    const { size, kind } = unitById(id);
    expect(size.valueOf() / unit(1, name).toNumber(SI[kind])).toBeCloseTo(1, 5);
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
    for (const each of UNITS.filter(({ register }) => register)) {
      for (const name of each.symbol ? [...each.zh, each.symbol] : each.zh) {
        expect(findMentions(`钻石有12${name}。`)[0].unit?.id, name).toBe(each.id);
      }
    }
  });
});
