import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, ERROR_CLASSES, judge, REASONS } from "../../src/index.js";
import { arbitraryText, SAMPLE } from "../helpers.js";

const RUNS = { numRuns: 3000 };

test("any output gets a verdict, and every miss a class", () => {
  const property = fc.property(fc.constantFrom(...SAMPLE), arbitraryText, (problem, output) => {
    const { correct, error } = judge(problem, output);
    expect(correct ? error === undefined : error in ERROR_CLASSES).toBe(true);
  });
  fc.assert(property, RUNS);
});

test("any text under any equation is analysed or skipped for a known reason", () => {
  const property = fc.property(fc.constantFrom(...SAMPLE), arbitraryText, (problem, text) => {
    const analysis = analyse({ ...problem, original_text: text + problem.original_text });
    expect("sites" in analysis || analysis.reason in REASONS).toBe(true);
  });
  fc.assert(property, RUNS);
});
