import type { Edit, Problem } from "../../corpus/problem.js";
import { attempt } from "../../equation/calculate.js";
import { evaluate } from "../../equation/evaluate.js";
import { parseEquation } from "../../equation/parse.js";
import { EquationError } from "../../equation/syntax.js";
import { same } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import { toCodePoints } from "../../numbers/reading.js";
import { type Analysis, analyse } from "../analysis/analyse.js";
import { TRAP } from "../augmenters/trap.js";
import { applyEdits } from "../edits.js";
import { nativeMismatch } from "../native-fields.js";
import { REASONS, type Reason } from "../reasons.js";
import { STATE_UNIT, unfold } from "../state-unit.js";
import { compareEquations, missingGivens } from "./equations.js";
import type { Fault } from "./fault.js";
import { answerFactorOf, compareTexts, type Rescaling } from "./texts.js";
import { trapFaults } from "./trap.js";

/** A variant from any tool. Only qmwp's own have `edits`. */
export interface Claim extends Problem {
  readonly edits?: readonly Edit[];
}

/** These say that we could not prove a rescaling right, which is no fault in somebody else's variant. */
const LACK_OF_PROOF: ReadonlySet<Reason> = new Set(["not-in-equation", "unclear-literal", "unproven"]);

function unsafeRescalings(analysis: Analysis, rescalings: readonly Rescaling[], ours: boolean): Fault[] {
  const faults: Fault[] = [];
  for (const { old } of rescalings) {
    const site = analysis.sites.find(({ mention }) => mention === old);
    const reason = site ? site.refusal : old.role === "clock" ? "denomination" : "half-stated-unit";
    if (!reason || (!ours && LACK_OF_PROOF.has(reason))) continue;
    const from = analysis.problem.original_text.slice(old.start, old.end);
    faults.push({ kind: "unsafe", message: `${from} must not be rescaled: ${REASONS[reason]}` });
  }
  return faults;
}

function editFaults(source: string, text: string, edits: readonly Edit[], rescalings: readonly Rescaling[]): Fault[] {
  if (applyEdits(source, edits) !== text)
    return [{ kind: "edits", message: "the edits do not give the variant's text" }];
  if (text === source) return [{ kind: "edits", message: "the variant is its source unchanged" }];
  const faults: Fault[] = [];
  for (const edit of edits) {
    const rescaling = rescalings.find(({ old }) => toCodePoints(source, old.start) === edit.start);
    const factor = rescaling && printExact(rescaling.factor);
    const misnamed = edit.method.endsWith(rescaling ? "-format" : "-dimension");
    if (edit.factor === factor && !misnamed) continue;
    const message = `${edit.from} to ${edit.to} has the factor ${factor ?? 1}, which its method or factor denies`;
    faults.push({ kind: "edits", message });
  }
  return faults;
}

function arithmeticFaults(analysis: Analysis, variant: Claim, rescalings: readonly Rescaling[]): Fault[] {
  const factor = answerFactorOf(rescalings);
  const { problem, answer: oldAnswer } = analysis;
  if (rescalings.length === 0 && variant.equation === problem.equation && variant.ans === problem.ans) return [];
  const right = oldAnswer.mul(factor);
  const equation = parseEquation(variant.equation);
  const value = evaluate(equation);
  const answer = evaluate(parseEquation(variant.ans));
  let faults = compareEquations(analysis, equation, rescalings, factor);
  if (!faults && variant.edits) faults = [{ kind: "equation", message: "the equation is not its source's, rewritten" }];
  faults ??= missingGivens(analysis, equation, rescalings);
  if (!same(answer, right)) {
    faults.push({ kind: "answer", message: `the answer is ${variant.ans}, but the source gives ${printExact(right)}` });
  }
  if (!same(value, answer)) {
    faults.push({ kind: "equation", message: `the equation gives ${printExact(value)}, not ${variant.ans}` });
  }
  return faults;
}

function rescalingFaults(variant: Claim, analysis: Analysis): Fault[] {
  const faults: Fault[] = [];
  const { original_text: text, edits } = variant;
  const rescalings = compareTexts(analysis, text, faults);
  if (!rescalings) return faults;
  faults.push(...unsafeRescalings(analysis, rescalings, edits !== undefined));
  if (edits) faults.push(...editFaults(analysis.problem.original_text, text, edits, rescalings));
  const arithmetic = attempt(() => arithmeticFaults(analysis, variant, rescalings));
  if (!(arithmetic instanceof EquationError)) return faults.concat(arithmetic);
  return [...faults, { kind: "equation", message: `the equation or answer has no value: ${arithmetic.message}` }];
}

/** The faults of a variant against its source's analysis. */
export function faultsOf(claim: Claim, source: Analysis): Fault[] {
  const { edits } = claim;
  if (!edits) return rescalingFaults(claim, source);
  const field = nativeMismatch(claim);
  if (field) return [{ kind: "text", message: `its field ${field} does not match its text or answer` }];
  if (!edits.some(({ method }) => method === STATE_UNIT || method === TRAP)) return rescalingFaults(claim, source);
  const unfolded =
    applyEdits(source.problem.original_text, edits) === claim.original_text
      ? unfold({ ...claim, edits }, source)
      : undefined;
  if (!unfolded)
    return [{ kind: "edits", message: "the edits do not give its text, or state a unit that is not proven" }];
  const { variant, analysis } = unfolded;
  if (edits.some(({ method }) => method === TRAP)) return trapFaults(variant, analysis);
  const onlyStates = variant.edits.length === 0 && variant.original_text === analysis.problem.original_text;
  return onlyStates && variant.ans === source.problem.ans && variant.equation === source.problem.equation
    ? []
    : rescalingFaults(variant, analysis);
}

/** Re-derives a variant from its finished text and equation, and lists what is wrong with it. Empty if it is sound. */
export function verifyVariant(variant: Claim, source: Problem): Fault[] {
  const analysis = analyse(source);
  return "reason" in analysis ? [{ kind: "source", message: REASONS[analysis.reason] }] : faultsOf(variant, analysis);
}
