import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readNumeral } from "../../src/numbers/numeral.js";
import { printExact } from "../../src/numbers/print.js";

describe("reading a numeral", () => {
  it.each([
    ["1,250.5元", "1250.5", "元"],
    ["3,45", "3", ",45"],
    ["2(3/4)米", "2.75", "米"],
    ["12.5%的", "0.125", "的"],
    ["三十六个", "36", "个"],
    ["十五", "15", ""],
    ["四百零七", "407", ""],
    ["六百四", "640", ""],
    ["两百米", "200", "米"],
    ["两千米", "2", "千米"],
    ["三点七五", "3.75", ""],
    ["4.2亿元", "420000000", "元"],
    ["5万6000人", "56000", "人"],
    ["三万八", "38000", ""],
    ["两亿零四百万", "204000000", ""],
    ["八分之五", "0.625", ""],
    ["百分之四十", "0.4", ""],
    ["七五折", "0.75", ""],
    ["四成", "0.4", ""],
    ["半小时", "0.5", "小时"],
  ])("%s is %s", (text, value, rest) => {
    const numeral = readNumeral(text, 0);
    expect([printExact(numeral.value.mul(numeral.magnitude)), text.slice(numeral.end)]).toEqual([value, rest]);
  });

  it("gives a number or nothing for any text", () => {
    const pieces = fc.constantFrom(..."0017.,(/)%零一二两九十百千万亿点分之折成半");
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: pieces, maxLength: 16, size: "max" }), fc.string({ unit: "binary" })),
        (text) => {
          const end = readNumeral(text, 0)?.end;
          expect(end === undefined || (end > 0 && end <= text.length)).toBe(true);
        },
      ),
      { numRuns: 5000 },
    );
  });
});
