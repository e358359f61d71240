import fc from "fast-check";
import { expect, it } from "vitest";
import { ratio, readNumbers, writeChinese, writeEnglish } from "../../src/index.js";
import { toOrdinal } from "../../src/numbers/ordinals.js";
import { formsOf } from "../../src/numtrans/sets/forms.js";

const read = (text) => readNumbers(text).map(({ value }) => value.toFraction());

it.each([
  ["四万七", "47000"],
  ["6万3052", "63052"],
  ["两万四千亿", "2400000000000"],
  ["300 多万", "3000000"],
  ["叁佰零捌", "308"],
  ["二〇一八", "2018"],
  ["卅二", "32"],
  ["六成五", "13/20"],
  ["8.8折", "22/25"],
  ["零下七度", "-7"],
  ["千分之三", "3/1000"],
  ["4，250名", "4250"],
  ["2至6亿", "200000000 600000000"],
  ["three dozen", "36"],
  ["€9m", "9000000"],
  ["9m", "9"],
  ["640k", "640000"],
  ["a billion and a half", "1500000000"],
  ["seven twelfths", "7/12"],
  ["two in nine", "2/9"],
  ["forty-third", "43"],
  ["ten below zero", "-10"],
  ["-$2 million", "-2000000"],
  ["12 MP", "12000000"],
  ["5-8%", "1/20 2/25"],
  ["\\frac{2}{7}", "2/7"],
  ["十分高兴", ""],
  ["万一下雨", ""],
  ["来了一些", ""],
  ["七上八下", ""],
  ["陆地", ""],
  ["数十万", ""],
  ["no one came", ""],
])("%s is read as %j", (text, values) => expect(read(text).join(" ")).toBe(values));

/** Mostly zeros, since they are where spelling goes wrong. */
const digits = (maxLength) =>
  fc.string({ unit: fc.constantFrom(..."000001123456789"), minLength: 1, maxLength, size: "max" });
const decimals = fc
  .tuple(digits(15), fc.nat(3))
  .map(([whole, places]) => ratio(BigInt(whole), BigInt(whole) < 10n ** 4n ? 10n ** BigInt(places) : 1n));

it("reads back what it writes, in both languages", () => {
  fc.assert(
    fc.property(decimals, (value) => {
      for (const words of [writeChinese(value), writeEnglish(value), writeEnglish(value, false)])
        expect(read(words), words).toEqual([value.toFraction()]);
    }),
    { numRuns: 2000 },
  );
});

it("reads back every form of a signed number, an ordinal or a fraction", () => {
  const numerals = fc.oneof(
    fc.tuple(decimals, fc.constantFrom(1, -1)).map(([value, sign]) => ({ values: [value.mul(sign)] })),
    fc.integer({ min: 3, max: 999 }).map((place) => ({ values: [ratio(place)], sort: "ordinal" })),
    fc
      .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 20 }))
      .map(([top, bottom]) => ({ values: [ratio(top, bottom)], sort: "fraction" })),
  );
  fc.assert(
    fc.property(numerals, fc.constantFrom("zh", "en"), (numeral, lang) => {
      for (const form of formsOf(numeral, lang)) expect(read(form), form).toEqual([numeral.values[0].toFraction()]);
    }),
    { numRuns: 500 },
  );
});

it("writes as people do", () => {
  expect([10, 110, 100_020, 30_000_400].map((number) => writeChinese(ratio(number)))).toEqual([
    "十",
    "一百一十",
    "十万零二十",
    "三千万零四百",
  ]);
  expect(toOrdinal(writeEnglish(ratio(1040)))).toBe("one thousand and fortieth");
});
