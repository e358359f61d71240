import * as Either from "effect/Either";
import fc from "fast-check";
import { expect, test } from "vitest";
import { allUnits, convert, dimensionVector, parseExact, parseUnit, ratio, UnitError } from "../../src/index.js";
import { arbitraryText } from "../helpers.js";

const converted = (value, from, to) => Either.merge(convert(parseExact(value), from, to));

test.each([
  ["kg/m3", "KiloGM-PER-M3"],
  ["kg·m⁻³", "KiloGM-PER-M3"],
  ["kilograms per cubic meter", "KiloGM-PER-M3"],
  ["mPa·s", "MilliPA-SEC"],
  ["m s-2", "M-PER-SEC2"],
  ["m/s/s", "M-PER-SEC2"],
  ["立方米每秒", "M3-PER-SEC"],
  ["升/分", "L-PER-MIN"],
  ["W/m·K", "W-PER-M-K"],
  ["W/(K*m)", "W-PER-M-K"],
  ["1/min", "PER-MIN"],
  ["mL/100g", "MilliL-PER-100-GM"],
  ["MilliL-PER-100-GM", "MilliL-PER-100-GM"],
  ["亩每天", "MU_CN-PER-DAY"],
  ["元", "CCY_CNY"],
  ["公分", "CentiM"],
  ["T", "T"],
  ["KWH", "KiloW-HR"],
])("%s is %s", (text, id) => {
  expect(Either.merge(parseUnit(text)).id).toBe(id);
});

test("a dimension is written as in the paper", () => {
  const vectors = ["dyn/cm", "%", "(A·m2) * (s/m)"].map((text) =>
    dimensionVector(Either.merge(parseUnit(text)).dimension),
  );
  expect(vectors).toEqual(["A0E0L0I0M1H0T-2D0", "A0E0L0I0M0H0T0D1", "A0E1L1I0M0H0T1D0"]);
});

test.each([
  ["100", "km/h", "m/s", "250/9"],
  ["98.6", "°F", "℃", "37"],
  ["0", "摄氏度", "K", "5463/20"],
  ["9", "°F/s", "℃/s", "5"],
  ["1", "亩", "平方丈", "60"],
  ["2", "度", "kJ", "7200"],
  ["1", "度", "arcmin", "60"],
  ["3", "years", "months", "36"],
  ["1", "KiB", "bit", "8192"],
])("%s %s in %s is exactly %s", (value, from, to, fraction) => {
  const result = converted(value, from, to);
  expect([result.value.toFraction(), result.exact]).toEqual([fraction, true]);
});

test.each([
  ["180", "°", "rad", Math.PI],
  ["1", "年", "天", 365.25],
])("%s %s in %s is marked as not exact", (value, from, to, near) => {
  const result = converted(value, from, to);
  expect([result.value.valueOf(), result.exact]).toEqual([expect.closeTo(near, 12), false]);
});

test.each([
  ["poundal", "dyn/cm", "dimension", /poundal .*A0E0L1I0M1H0T-2D0.*dyne per centimetre .*A0E0L0I0M1H0T-2D0/],
  ["USD", "元", "dimension", /USD.*CNY/],
  ["rpm", "Hz", "dimension", /rad\/s/],
  ["dB", "%", "scale", /decibel/],
  ["degree", "K", "ambiguous", /DEG_C.*DEG_F/],
  ["metr", "m", "unknown", /nearest are metre/],
])("%s to %s is refused", (from, to, reason, message) => {
  const error = converted("1", from, to);
  expect(error).toBeInstanceOf(UnitError);
  expect(error).toMatchObject({ reason, message: expect.stringMatching(message) });
});

test("converting there and back gives the value again", () => {
  const pairs = fc.constantFrom(...allUnits()).chain((from) => {
    const peers = allUnits().filter(({ dimension }) => JSON.stringify(dimension) === JSON.stringify(from.dimension));
    return fc.tuple(fc.constant(from), fc.constantFrom(...peers));
  });
  const property = fc.property(pairs, fc.integer(), ([from, to], number) => {
    const there = Either.getOrThrow(convert(ratio(number), from, to)).value;
    expect(Either.getOrThrow(convert(there, to, from)).value.equals(number)).toBe(true);
  });
  fc.assert(property);
});

test("any text is a unit or a typed error", () => {
  const pieces = fc.string({
    unit: fc.constantFrom(..."m kg s ℃ dB 分 / · * ( ) ^ - 2 0 100 ² 每 平方 PER M".split(" "), " "),
    maxLength: 12,
  });
  const property = fc.property(fc.oneof(arbitraryText, pieces), (text) => {
    const result = Either.merge(parseUnit(text));
    expect(result instanceof UnitError || result.size.gt(0)).toBe(true);
  });
  fc.assert(property, { numRuns: 600 });
});
