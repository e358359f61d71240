import { TASKS, type Task } from "../dimeval/item.js";
import type { BlindResult, Measure, TaskResult } from "../dimeval/judge/measures.js";
import type { Scores } from "../tasks/scoring/scores.js";
import { count, percent } from "./format.js";
import type { Body } from "./tables.js";

const SHORT_NAMES: Readonly<Record<Task, string>> = {
  "quantity-extraction": "Extraction",
  "quantity-kind-match": "Kind",
  "comparable-analysis": "Comp.",
  "dimension-prediction": "Pred.",
  "dimension-arithmetic": "Arith.",
  "magnitude-comparison": "Magn.",
  "unit-conversion": "Conv.",
};

function mean(results: readonly Measure[], figure: keyof Measure): string {
  return percent(results.reduce((sum, result) => sum + result[figure], 0) / results.length);
}

function cellsOf({ parts, precision, f1 }: TaskResult): string[] {
  return (parts ? Object.values(parts).map((part) => part.f1) : [precision, f1]).map(percent);
}

/** The paper's Tables VII and VIII, and the abstentions behind them. */
export function dimEvalTables({ sets, results }: Scores, set: string): Body[] {
  const runs = results.flatMap(({ model, tasks, ...result }) =>
    result.set === set && tasks ? [{ model, tasks }] : [],
  );
  const tasks = runs[0]?.tasks.map(({ task }) => task) ?? [];
  const blind = sets.find(({ name }) => name === set)?.blind ?? [];
  const blindRow = (label: string, figure: (result: BlindResult) => number): string[] => [
    label,
    ...tasks.flatMap((task) => {
      const result = blind.find((each) => each.task === task);
      return result ? Array(2).fill(percent(figure(result))) : Array(3).fill("–");
    }),
  ];
  const categories = [...new Set(tasks.map((task) => TASKS[task]))];
  const shared = { topic: "tasks", nameColumns: 1 } as const;
  return [
    {
      ...shared,
      title: `DimEval tasks on ${set}`,
      note: "In percent. P is right answers over answers given, and F1 its harmonic mean with right answers over all items. QE, VE and UE are F1 over quantities, values and units. The last row is the best of nine guessers that see only the options.",
      header: [
        "Model",
        ...tasks.flatMap((task) =>
          task === "quantity-extraction" ? ["QE", "VE", "UE"] : [`${SHORT_NAMES[task]} P`, "F1"],
        ),
      ],
      rows: [
        ...runs.map((run) => [run.model, ...run.tasks.flatMap(cellsOf)]),
        ...(blind.length > 0
          ? [blindRow("chance", ({ chance }) => chance), blindRow("best blind guess", ({ best }) => best)]
          : []),
      ],
    },
    {
      ...shared,
      title: `DimEval categories on ${set}`,
      note: "The mean over each category's tasks, with extraction as whole quantities.",
      header: ["Model", ...categories.flatMap((category) => [`${category} P`, "F1"])],
      rows: runs.map((run) => [
        run.model,
        ...categories.flatMap((category) => {
          const members = run.tasks.filter(({ task }) => TASKS[task] === category);
          return [mean(members, "precision"), mean(members, "f1")];
        }),
      ]),
    },
    {
      ...shared,
      title: `Abstentions on ${set}`,
      note: "Predictions in which no answer could be read, with those that failed, were cut off or are missing.",
      header: ["Model", ...tasks.map((task) => SHORT_NAMES[task])],
      rows: runs.map((run) => [run.model, ...run.tasks.map(({ abstentions }) => count(abstentions))]),
    },
  ];
}
