import type { Edit, Problem, Variant } from "../corpus/problem.js";
import { replaceSpans } from "../equation/rewrite.js";
import { ONE } from "../numbers/exact.js";
import { countCodePoints } from "../numbers/reading.js";
import type { Measure, Mention } from "../quantity/mention.js";
import { powerOf } from "../units/table.js";
import { statesUnit } from "./analysis/align.js";
import { type Analysis, analyse } from "./analysis/analyse.js";
import { sameScale, typeOfMention } from "./analysis/unit-type.js";
import { toEdit } from "./edits.js";
import { resegment } from "./segmented.js";

export const STATE_UNIT = "state-unit";

/** A problem with its answer's unit written into the question. */
export interface Stated {
  readonly analysis: Analysis;
  /** From the source to it. */
  readonly edit: Edit;
}

/** The unit that the type check gives the result, if the givens use it, or it is the square or cube of one that they use. */
function provenMeasure({ alignment, mentions }: Analysis, ask: Mention): Measure | undefined {
  const result = alignment?.result;
  if (!result || result.dimension === 0 || alignment.doubts !== 0 || alignment.misfitBases !== 0) return undefined;
  const givens = mentions
    .filter(({ role, unit }) => role !== "clock" && unit)
    .map(({ unit, magnitude }) => ({ unit, magnitude, per: undefined }));
  const powers = givens.flatMap(({ unit }) =>
    [2, 3].map((exponent) => ({ unit: unit && powerOf(unit, exponent), magnitude: ONE, per: undefined })),
  );
  return [...givens, ...powers].find((measure) => {
    const { dimension, scale } = typeOfMention(measure);
    return (
      dimension === result.dimension &&
      sameScale(scale, result.scale) &&
      measure.unit?.kind === (ask.impliedKind ?? measure.unit?.kind)
    );
  });
}

/** Undefined unless the question names no unit, the type check proves one, and the new question checks out in it. */
export function stateUnit(source: Analysis): Stated | undefined {
  const { problem, mentions, language } = source;
  const [ask, ...others] = mentions.filter(({ role }) => role === "asked");
  const measure = ask && others.length === 0 && !statesUnit(ask) ? provenMeasure(source, ask) : undefined;
  const replacement = ask && measure && language.stateUnit(problem.original_text, ask, measure);
  if (!replacement) return undefined;
  const { original_text: text, segmented_text: segmented } = problem;
  const resegmented = segmented && { segmented_text: resegment(segmented, text, [replacement]) ?? segmented };
  const analysis = analyse({ ...problem, original_text: replaceSpans(text, [replacement]), ...resegmented });
  if ("reason" in analysis) return undefined;
  const site = analysis.sites.find(({ mention }) => mention.role === "asked");
  const isSound = site && site.mention.unit === measure.unit && analysis.alignment?.proven && !site.refusal;
  return isSound ? { analysis, edit: toEdit(STATE_UNIT, problem.original_text, replacement) } : undefined;
}

function shifted(edit: Edit, by: number): Edit {
  return { ...edit, start: edit.start + by, end: edit.end + by };
}

/** Edits of the stated problem as edits of the source. One that changes the stated unit becomes part of its stating. */
export function foldEdits({ edit: stating }: Stated, edits: readonly Edit[]): Edit[] {
  const [growth, statedEnd] = [
    countCodePoints(stating.to) - countCodePoints(stating.from),
    stating.start + countCodePoints(stating.to),
  ];
  const inner = edits.find(({ start }) => start >= stating.start && start < statedEnd);
  const merged = inner
    ? { ...stating, to: stating.to.replace(inner.from, () => inner.to), ...(inner.factor && { factor: inner.factor }) }
    : stating;
  const [before, after] = [
    edits.filter(({ start }) => start < stating.start),
    edits.filter(({ start }) => start >= statedEnd),
  ];
  return [...before, merged, ...after.map((edit) => shifted(edit, -growth))];
}

/** The reverse: a variant as one of its stated source. Undefined if that source cannot be stated as the variant has it. */
export function unfold<Claim extends Problem & Pick<Variant, "edits">>(
  variant: Claim,
  source: Analysis,
): { readonly variant: Claim; readonly analysis: Analysis } | undefined {
  const merged = variant.edits.find(({ method }) => method === STATE_UNIT);
  if (!merged) return { variant, analysis: source };
  const stated = stateUnit(source);
  const ask = stated?.analysis.mentions.find(({ role }) => role === "asked");
  if (!stated || !ask || stated.edit.start !== merged.start || stated.edit.end !== merged.end) return undefined;
  const { analysis, edit: stating } = stated;
  const asked = toEdit(STATE_UNIT, analysis.problem.original_text, { ...ask, to: "" });
  const [lead = "", tail = ""] = stating.to.split(asked.from);
  const to = merged.to.slice(lead.length, merged.to.length - tail.length);
  const inner =
    to === asked.from
      ? []
      : [
          {
            ...asked,
            to,
            method: merged.factor ? "question-dimension" : "question-format",
            ...(merged.factor && { factor: merged.factor }),
          },
        ];
  const growth = countCodePoints(stating.to) - countCodePoints(stating.from);
  const edits = variant.edits.flatMap((edit) =>
    edit === merged ? inner : edit.start > merged.start ? [shifted(edit, growth)] : [edit],
  );
  return { variant: { ...variant, edits }, analysis };
}
