import { ERROR_CLASSES, type ErrorClass } from "../score/judging/judge.js";
import { FACETS, type Facet } from "../tasks/scoring/groups.js";
import { type Result, type Scores, signatureOf } from "../tasks/scoring/scores.js";
import { dimEvalTables } from "./dimeval-tables.js";
import { count, percent, pValue, withInterval } from "./format.js";
import { translationTable } from "./translation-table.js";

/** A table of a report, for any format to draw. */
export interface Table {
  readonly topic:
    | "accuracy"
    | "tasks"
    | "traps"
    | "drop"
    | "errors"
    | "samples"
    | "eta"
    | "comparisons"
    | "breakdown"
    | "strays";
  readonly title: string;
  readonly note: string;
  readonly header: readonly string[];
  /** How many of the first columns hold names. The rest hold figures. */
  readonly nameColumns: number;
  readonly rows: readonly (readonly string[])[];
  readonly signature: string;
}

/** A breakdown shows its largest groups. JSON and CSV have them all. */
const MAX_GROUPS = 25;

export function modelsOf({ results }: Scores): string[] {
  return [...new Set(results.map(({ model }) => model))];
}

/** The classes of error that occur, in their usual order. */
export function errorClassesOf({ results }: Scores): ErrorClass[] {
  return (Object.keys(ERROR_CLASSES) as ErrorClass[]).filter((error) => results.some(({ errors }) => errors[error]));
}

export type Body = Omit<Table, "signature">;

function accuracyTable(scores: Scores): Body {
  const resultOf = (model: string, set: string): Result | undefined =>
    scores.results.find((each) => each.model === model && each.set === set);
  return {
    topic: "accuracy",
    title: "Accuracy",
    note: "Percent right, with 95% intervals clustered by source problem. A missing prediction counts as wrong.",
    header: ["Model", ...scores.sets.map(({ name, problems }) => `${name} (${count(problems)})`)],
    nameColumns: 1,
    rows: modelsOf(scores).map((model) => [
      model,
      ...scores.sets.map(({ name }) => withInterval(resultOf(model, name)?.accuracy)),
    ]),
  };
}

function dropTable({ results }: Scores): Body {
  return {
    topic: "drop",
    title: "Drop from source to variant",
    note: "Each variant is paired with its own source. The drop is in percentage points, with its 95% interval.",
    header: ["Model", "Set", "Pairs", "Sources", "Variants", "Drop", "p"],
    nameColumns: 2,
    rows: results.flatMap(({ model, set, drop }) =>
      drop
        ? [
            [
              model,
              set,
              count(drop.n),
              percent(drop.sources),
              percent(drop.variants),
              withInterval(drop),
              pValue(drop.p),
            ],
          ]
        : [],
    ),
  };
}

function trapTable({ results }: Scores): Body {
  return {
    topic: "traps",
    title: "Unit traps",
    note: "A trap is passed when the model says that it has no answer. A false alarm is a sound problem missed with that same claim.",
    header: ["Model", "Set", "Traps", "Passed", "Sound problems", "False alarms"],
    nameColumns: 2,
    rows: results.flatMap(({ model, set, traps }) =>
      traps
        ? [
            [
              model,
              set,
              count(traps.passed.n),
              withInterval(traps.passed),
              count(traps.falseAlarms?.n ?? 0),
              withInterval(traps.falseAlarms),
            ],
          ]
        : [],
    ),
  };
}

function errorTable(scores: Scores): Body {
  const classes = errorClassesOf(scores);
  const rows = scores.results.map(({ model, set, errors }) => [
    model,
    set,
    ...classes.map((error) => count(errors[error] ?? 0)),
  ]);
  return {
    topic: "errors",
    title: "Errors",
    note: "Wrong predictions by class. A conversion counts as ignored or inverted when that slip gives the model's value.",
    header: ["Model", "Set", ...classes.map((error) => ERROR_CLASSES[error])],
    nameColumns: 2,
    rows: classes.length > 0 ? rows : [],
  };
}

function samplesTable({ results }: Scores): Body {
  const sampled = results.filter(({ samples }) => samples > 1);
  const ks = [...new Set(sampled.flatMap(({ passAtK }) => Object.keys(passAtK ?? {})))].sort(
    (a, b) => Number(a) - Number(b),
  );
  return {
    topic: "samples",
    title: "Several samples",
    note: "pass@1 is the mean accuracy. In the majority vote, a tie between k answers earns 1/k.",
    header: ["Model", "Set", "Samples", ...ks.map((k) => `pass@${k}`), "Majority vote"],
    nameColumns: 2,
    rows: sampled.map(({ model, set, samples, passAtK, majorityVote }) => [
      model,
      set,
      count(samples),
      ...ks.map((k) => withInterval(passAtK?.[k])),
      withInterval(majorityVote),
    ]),
  };
}

/** The runs tagged with η: for each series on each set, its points in order. */
export function etaCurves({
  results,
}: Scores): { series: string; set: string; points: (Result["accuracy"] & { eta: number })[] }[] {
  const curves = new Map<string, ReturnType<typeof etaCurves>[number]>();
  for (const { eta, set, accuracy } of results) {
    if (!eta) continue;
    const key = JSON.stringify([eta.series, set]);
    const points = [...(curves.get(key)?.points ?? []), { ...accuracy, eta: eta.value }].sort((a, b) => a.eta - b.eta);
    curves.set(key, { series: eta.series, set, points });
  }
  return [...curves.values()];
}

function etaTable(scores: Scores): Body {
  return {
    topic: "eta",
    title: "Accuracy against η",
    note: "η is the augmentation rate that each run is tagged with.",
    header: ["Series", "Set", "η", "Accuracy"],
    nameColumns: 2,
    rows: etaCurves(scores).flatMap(({ series, set, points }) =>
      points.map((point) => [series, set, String(point.eta), withInterval(point)]),
    ),
  };
}

function comparisonTable({ comparisons }: Scores, set: string): Body {
  return {
    topic: "comparisons",
    title: `Paired tests on ${set}`,
    note: "The first model's accuracy less the second's. McNemar's exact test, or a cluster-robust t test where problems share a source or have several samples. Holm's p corrects for the rows of this table.",
    header: ["First model", "Second model", "Difference", "p", "Holm's p"],
    nameColumns: 2,
    rows: comparisons
      .filter((each) => each.set === set)
      .map((each) => [...each.models, withInterval(each), pValue(each.p), pValue(each.holmP)]),
  };
}

function breakdownTable(scores: Scores, set: string, facet: Facet): Body {
  const results = scores.results.filter((result) => result.set === set);
  const groups = results[0]?.breakdowns[facet] ?? [];
  const overlap = ["method", "dimension", "unitPair"].includes(facet)
    ? " A variant with several edits counts in each of its groups."
    : "";
  const cut =
    groups.length > MAX_GROUPS
      ? ` These are the ${MAX_GROUPS} largest of ${groups.length} groups; the JSON and CSV have all.`
      : "";
  return {
    topic: "breakdown",
    title: `${set} by ${FACETS[facet]}`,
    note: `Percent right, with 95% intervals.${overlap}${cut}`,
    header: ["Group", "Problems", ...results.map(({ model }) => model)],
    nameColumns: 1,
    rows: groups
      .slice(0, MAX_GROUPS)
      .map(({ group, n }, index) => [
        group,
        count(n),
        ...results.map(({ breakdowns }) => withInterval(breakdowns[facet]?.[index])),
      ]),
  };
}

function straysTable({ results }: Scores): Body {
  return {
    topic: "strays",
    title: "Predictions left out",
    note: "An unknown id is not in the set. Of predictions with the same id and sample, only the first counts.",
    header: ["Model", "Set", "Unknown ids", "Repeated ids"],
    nameColumns: 2,
    rows: results
      .filter(({ unknownIds, repeatedIds }) => unknownIds.count + repeatedIds.count > 0)
      .map(({ model, set, unknownIds, repeatedIds }) => [
        model,
        set,
        count(unknownIds.count),
        count(repeatedIds.count),
      ]),
  };
}

/** Every table that has something to show, in reading order. */
export function tablesOf(scores: Scores): Table[] {
  const overall = [accuracyTable, straysTable, dropTable, trapTable, errorTable, samplesTable, etaTable].map(
    (table) => ({
      ...table(scores),
      signature: signatureOf(scores),
    }),
  );
  const perSet = scores.sets.flatMap(({ name }) =>
    [
      ...dimEvalTables(scores, name),
      translationTable(scores, name),
      comparisonTable(scores, name),
      ...(Object.keys(FACETS) as Facet[]).map((facet) => breakdownTable(scores, name, facet)),
    ].map((table) => ({ ...table, signature: signatureOf(scores, name) })),
  );
  return [...overall, ...perSet].filter(({ rows }) => rows.length > 0);
}
