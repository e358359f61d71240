import { DIRECTIONS } from "../numtrans/direction.js";
import { NUMBER_TYPES } from "../numtrans/figure.js";
import type { Scores } from "../tasks/scoring/scores.js";
import { percent } from "./format.js";
import type { Body } from "./tables.js";

/** The paper's Tables III and V: each strategy's predictions are a model of their own. */
export function translationTable({ results }: Scores, set: string): Body {
  const runs = results.filter((result) => result.set === set);
  const present = (runs[0]?.breakdowns.numberType ?? []).map(({ group }) => group.slice(group.indexOf(" ") + 1));
  const types = [...new Set([...NUMBER_TYPES.filter((type) => present.includes(type)), ...present])];
  return {
    topic: "tasks",
    title: `Pass rate on ${set}`,
    note: "Percent of translations that hold the number rightly. The mean is over the types.",
    header: ["Direction", "Model", ...types, "Mean"],
    nameColumns: 2,
    rows: DIRECTIONS.flatMap((direction) =>
      runs.flatMap(({ model, breakdowns }) => {
        const rates = types.map(
          (type) => breakdowns.numberType?.find(({ group }) => group === `${direction} ${type}`)?.value,
        );
        const known = rates.filter((rate) => rate !== undefined);
        const mean = known.reduce((sum, rate) => sum + rate, 0) / known.length;
        return known.length === 0
          ? []
          : [[direction, model, ...[...rates, mean].map((rate) => (rate === undefined ? "–" : percent(rate)))]];
      }),
    ),
  };
}
