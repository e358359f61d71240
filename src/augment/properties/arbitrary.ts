import fc from "fast-check";
import { valueOrNone } from "../../equation/calculate.js";
import type { Span } from "../../equation/syntax.js";
import { ratio, ZERO } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import type { KnownProblem } from "./invariants.js";
import { TEMPLATES, type Template } from "./templates.js";

const SLOT = /\{(.)(?::([^!}]*))?(!)?\}|[^{]+/g;

function fill(
  { text: pattern, equation: formula }: Template,
  unit: string,
  numbers: Readonly<Record<string, string>>,
): KnownProblem {
  let equation = "x=";
  const literals: (Span & { name: string })[] = [];
  for (const name of formula) {
    const part = numbers[name] ?? name;
    if (name in numbers) literals.push({ name, start: equation.length, end: equation.length + part.length });
    equation += part;
  }
  let text = "";
  const givens: KnownProblem["givens"][number][] = [];
  const frozen: Span[] = [];
  for (const [words, name, slotUnit = "~", isFrozen] of pattern.matchAll(SLOT)) {
    const start = text.length;
    text += (name === undefined ? words : (name === "?" ? "多少" : (numbers[name] ?? name)) + slotUnit).replaceAll(
      "~",
      unit,
    );
    if (isFrozen) frozen.push({ start, end: text.length });
    if (name && name in numbers)
      givens.push({ start, end: text.length, literals: literals.filter((each) => each.name === name) });
  }
  const problem = { id: text, original_text: text, equation, ans: printExact(valueOrNone(equation) ?? ZERO) };
  return { problem, givens, frozen };
}

/** Small whole numbers come often, so that givens collide with each other and with a formula's constants. */
const NUMBER: fc.Arbitrary<string> = fc.oneof(
  fc.integer({ min: 2, max: 12 }).map(String),
  fc.integer({ min: 13, max: 900 }).map(String),
  fc.integer({ min: 11, max: 999 }).map((tenths) => printExact(ratio(tenths, 10))),
);

/** Right word problems, some with a hazard, each with the truth about its givens. */
export function arbitraryProblem(): fc.Arbitrary<KnownProblem> {
  const numbers = fc.record({ a: NUMBER, b: NUMBER, c: NUMBER, n: fc.integer({ min: 2, max: 30 }).map(String) });
  return fc
    .tuple(fc.constantFrom(...TEMPLATES), fc.nat(), numbers)
    .map(([template, choice, values]) => fill(template, template.units[choice % template.units.length] ?? "", values));
}
