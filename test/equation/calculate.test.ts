import { Either } from "effect";
import fc from "fast-check";
import { all, create } from "mathjs";
import { describe, expect, it } from "vitest";
import { calculate, EquationError, parseEquation, printExact, ratio } from "../../src/index.js";

const result = (source, options?) =>
  Either.match(calculate(source, options), { onLeft: ({ reason }) => reason, onRight: printExact });

describe("the calculator", () => {
  it.each([
    ["x=0.1+0.2", "0.3"],
    ["1(5/6)", "(11/6)"],
    ["7((2)/(3))", "(23/3)"],
    ["18/1(1/2)", "12"],
    ["-1(1/2)", "-1.5"],
    ["20%+5%", "0.25"],
    ["(98+2)%*3", "3"],
    ["12:4*2", "6"],
    ["[7-(2+1)]*{1+1}", "8"],
    ["2**3^2", "512"],
    ["-2^2", "-4"],
    ["2^-2", "0.25"],
    ["(9/4)^0.5", "1.5"],
    ["27^(2/3)", "9"],
    ["(-1)^99999999999", "-1"],
    ["ｘ＝（１２．５＋３）×４÷２％", "3100"],
    ["X = ( 76.0 - 25.0 )", "51"],
    ["1/1000000000", "0.000000001"],
    ["123456789012345678901*10", "1234567890123456789010"],
  ])("gives %s as %s", (source, value) => {
    expect(result(source)).toBe(value);
  });

  it.each([
    ["9**9**9", "limit"],
    ["0.1^99999", "limit"],
    ["9^900*9^900", "limit"],
    ["1+".repeat(2001), "limit"],
    [`${"(".repeat(101)}1${")".repeat(101)}`, "limit"],
    ["9".repeat(101), "limit"],
    ["1/(2-2)", "division-by-zero"],
    ["(1/0)", "division-by-zero"],
    ["0^-1", "division-by-zero"],
    ["2^0.5", "not-exact"],
    ["2*π", "not-exact"],
    ["", "syntax"],
    ["(1+2]", "syntax"],
    ["(1/6)2", "syntax"],
    ["process.exit(1)", "syntax"],
    ["80千米", "syntax"],
  ])("refuses case %#", (source, reason) => {
    expect(result(source)).toBe(reason);
  });

  it("carries π and roots to 40 digits when asked to", () => {
    expect(result("2π", { approximate: true })).toMatch(/^6\.2831853071795864769252867665590057683/);
    expect(result("2^0.5", { approximate: true })).toMatch(/^1\.4142135623730950488016887242096980785/);
  });

  it("gives spans into the text as it was written", () => {
    expect(parseEquation("ｘ＝ １(1/2)×25％")).toMatchObject({
      left: { start: 3, end: 9 },
      right: { start: 10, end: 13 },
    });
  });

  it("agrees with mathjs's own parser on ordinary arithmetic", () => {
    const math = create(all, { number: "Fraction" });
    const { sum } = fc.letrec((tie) => ({
      sum: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: 1, max: 9999 }).map((hundredths) => printExact(ratio(hundredths, 100))),
        fc.tuple(tie("sum"), fc.constantFrom("+", "-", "*", "/"), tie("sum")).map((parts) => parts.join("")),
        tie("sum").map((inner) => `(${inner})`),
      ),
    }));
    fc.assert(
      fc.property(sum, (source) => {
        fc.pre(result(source) !== "division-by-zero");
        expect(result(source)).toBe(printExact(math.evaluate(source)));
      }),
    );
  });

  it("reads back whatever it prints", () => {
    fc.assert(
      fc.property(fc.bigInt(-(10n ** 20n), 10n ** 20n), fc.bigInt(1n, 10n ** 6n), (numerator, denominator) => {
        const value = ratio(numerator, denominator);
        expect(Either.getOrThrow(calculate(printExact(value))).equals(value)).toBe(true);
      }),
    );
  });

  it("gives a value or a typed error for any text", () => {
    const symbols = fc.string({ unit: fc.constantFrom(..."0129.+-*/^%:()[]xπ= ×（"), maxLength: 24, size: "max" });
    fc.assert(
      fc.property(fc.oneof(symbols, fc.string({ unit: "binary" })), (source) => {
        const outcome = Either.merge(calculate(source, { approximate: true }));
        expect(outcome instanceof EquationError || typeof outcome.n === "bigint").toBe(true);
      }),
      { numRuns: 5000 },
    );
  });
});
