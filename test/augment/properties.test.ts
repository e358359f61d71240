// The property suite: what holds for every variant, over generated problems. Run it alone with
//   npx vitest run test/augment/properties.test.ts
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unverifiedVariants } from "../../src/augment/variants.js";
import { literalsIn } from "../../src/equation/syntax.js";
import { AUGMENTERS, analyse, augmentProblems, ratio, sourceOf, verifyVariant } from "../../src/index.js";
import { arbitraryProblem, checkAugmenters, checkVariants, INVARIANTS } from "../../src/testing.js";

const ALL = Object.values(AUGMENTERS);
const { seed } = fc.readConfigureGlobal();
const corpora = fc
  .array(arbitraryProblem(), { minLength: 1, maxLength: 25, size: "max" })
  .map((known) => known.map(({ problem }, index) => ({ ...problem, id: `p${index}` })));
const variantsAt = (problems, options) => augmentProblems(problems, { mode: "only", ...options }).records;

describe("for every variant, even before verification", () => {
  it.each(Object.entries(INVARIANTS))("%s", (name, holds) => {
    expect(checkAugmenters(ALL, { invariants: { [name]: holds }, seed })).toBeGreaterThan(1000);
  });

  it("verification agrees, and needs no source file", () => {
    const invariants = { verified: (_, variant) => verifyVariant(variant, sourceOf(variant)).length === 0 };
    expect(checkAugmenters(ALL, { invariants, seed })).toBeGreaterThan(1000);
  });
});

describe("for every corpus", () => {
  it("η is met with distinct variants, or every possible variant is made", () => {
    fc.assert(
      fc.property(corpora, fc.integer({ min: 0, max: 30 }), (problems, tenths) => {
        const made = variantsAt(problems, { eta: tenths / 10, methods: ["context-format", "question-dimension"] });
        const wanted = Math.round((tenths * problems.length) / 10);
        const possible = () =>
          variantsAt(problems, { eta: 100, methods: ["context-format", "question-dimension"] }).length;
        expect(made.length).toBe(made.length < wanted ? possible() : wanted);
        expect(new Set(made.map((variant) => variant.ori_id + variant.original_text)).size).toBe(made.length);
      }),
      { numRuns: 60 },
    );
  });

  it("runs are repeatable, and a lower η gives a subset of a higher one", () => {
    fc.assert(
      fc.property(corpora, fc.nat(), fc.integer({ min: 1, max: 20 }), (problems, seed, tenths) => {
        const lower = variantsAt(problems, { eta: tenths / 10, seed });
        expect(variantsAt(problems, { eta: tenths / 10, seed })).toEqual(lower);
        expect(variantsAt(problems, { eta: 2.5, seed })).toEqual(expect.arrayContaining([...lower]));
      }),
      { numRuns: 40 },
    );
  });
});

describe("the suite fails", () => {
  /** The real augmenters, working from an analysis whose sites have been tampered with. */
  const withSites = (tamper) => (problem, seed, units) => {
    const analysis = analyse(problem);
    if ("reason" in analysis) return [];
    const sites = analysis.sites.map((site) => tamper(site, analysis));
    return unverifiedVariants({ ...analysis, sites }, { augmenters: ALL, units, seed });
  };
  const inverted = (augmenter) => ({
    method: augmenter.method,
    propose: (...args) => augmenter.propose(...args).map((each) => ({ ...each, factor: each.factor.inverse() })),
  });

  it("when the question's factor is inverted", () => {
    expect(() => checkAugmenters([inverted(AUGMENTERS["question-dimension"])])).toThrow(/scales the answer by exactly/);
  });

  it("when a given's factor is inverted", () => {
    expect(() => checkAugmenters([inverted(AUGMENTERS["context-dimension"])])).toThrow(/changing a restated given/);
  });

  it("when a given is restated as another quantity", () => {
    const doubling = {
      method: "doubling",
      propose: ({ mention }) =>
        mention.value
          ? [{ to: `${mention.value.mul(2)}${mention.unit.zh[0]}`, unit: mention.unit, factor: ratio(1), weight: 1 }]
          : [],
    };
    expect(() => checkAugmenters([doubling])).toThrow(/every restated quantity equals/);
  });

  it("when a wrong literal is rewritten, though the equation keeps its value", () => {
    const everyEqualLiteral = (site, { expression }) =>
      site.mention.value && (!site.refusal || site.refusal === "unclear-literal")
        ? {
            ...site,
            refusal: undefined,
            literals: literalsIn(expression).filter(({ value }) => value.equals(site.mention.value)),
          }
        : site;
    expect(() => checkVariants(withSites(everyEqualLiteral), { numRuns: 1000 })).toThrow(/changing a restated given/);
  });

  it.each([
    "implied-answer-unit",
    "days",
    "number-matters",
    "half-stated-unit",
    "compound",
    "shared-unit",
    "denomination",
  ])("when the %s rule is removed", (rule) => {
    const name = "nothing is rescaled where that would change the meaning";
    const withoutRule = withSites((site) => (site.refusal === rule ? { ...site, refusal: undefined } : site));
    expect(() => checkVariants(withoutRule, { invariants: { [name]: INVARIANTS[name] } })).toThrow(name);
  });

  it("when an augmenter never makes a variant", () => {
    expect(() => checkAugmenters([{ method: "idle", propose: () => [] }])).toThrow(/nothing was checked/);
  });
});
