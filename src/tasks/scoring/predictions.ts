import { BadRecord, type Row } from "../../corpus/batch.js";
import { fieldKey, findField, idOf, missingField, textOf } from "../../corpus/fields.js";
import type { Status } from "../../score/judging/judge.js";

/** One output of a model. */
export interface Prediction {
  readonly id: string;
  readonly prediction: string;
  /** Which of several outputs for the problem it is. */
  readonly sample?: number | undefined;
  readonly status?: Status | undefined;
  /** The η of the data that the model was trained on. */
  readonly eta?: number | undefined;
  /** The problem's text, where that identifies it better than the id does. */
  readonly text?: string | undefined;
}

const OUTPUT_NAMES = ["prediction", "output", "response", "completion", "generated_text", "pred"];
const STATUSES: readonly string[] = ["ok", "cut-off", "failed"] satisfies Status[];
const [ID, SAMPLE, STATUS, ETA] = [["id"], ["sample"], ["status"], ["eta"]] as const;

/** The column names by which a table's header row is known. */
export function predictionColumns(field: string | undefined): string[] {
  return [...(field === undefined ? OUTPUT_NAMES : [field]), "id", "sample", "status"];
}

function numberOf(row: Row, names: readonly [string]): number | undefined {
  const text = textOf(row, findField(row, names))?.trim();
  if (text && !(Number(text) >= 0))
    throw new BadRecord(`the field "${names[0]}" must be a number, not ${JSON.stringify(text.slice(0, 40))}`);
  return text ? Number(text) : undefined;
}

function statusOf(row: Row): Status | undefined {
  const status = textOf(row, findField(row, STATUS))?.trim().toLowerCase() || undefined;
  if (status && !STATUSES.includes(status)) throw new BadRecord(`the status must be one of ${STATUSES.join(", ")}`);
  return status as Status | undefined;
}

/** lm-evaluation-harness logs the raw replies under `resps`, and its own copy of the problem under `doc`. */
function fromHarnessLog(row: Row, position: number): Prediction[] {
  const doc = (row.doc ?? {}) as Row;
  const replies = (row.resps as unknown[]).flat();
  if (replies.length === 0 || !replies.every((reply) => typeof reply === "string")) {
    throw new BadRecord('"resps" holds no generated text; only generate_until tasks can be scored');
  }
  const ownId = findField(doc, ID);
  const id = ownId === undefined ? idOf(row, "doc_id", position) : idOf(doc, ownId, position);
  const text = ownId === undefined ? textOf(doc, findField(doc, ["original_text", "question"])) : undefined;
  return replies.map((prediction, sample) => ({
    id,
    prediction,
    text,
    sample: replies.length > 1 ? sample : undefined,
  }));
}

/** A function from one file's records to their predictions. It throws `BadRecord`. */
export function predictionReader(field: string | undefined): (row: Row, position: number) => readonly Prediction[] {
  const outputNames = field === undefined ? OUTPUT_NAMES : [fieldKey(field)];
  let firstFilter: unknown;
  return (row, position) => {
    if (field === undefined && Array.isArray(row.resps)) {
      // The log repeats every reply once for each of the task's filters.
      firstFilter ??= row.filter;
      return row.filter === firstFilter ? fromHarnessLog(row, position) : [];
    }
    const name = findField(row, outputNames);
    const status = statusOf(row);
    if (name === undefined && status !== "failed") throw missingField(row, field ?? "prediction", "--prediction-field");
    const output = name === undefined ? undefined : row[name];
    // Tree solvers save an equation as its list of tokens.
    const isTokens =
      Array.isArray(output) && output.every((token) => typeof token !== "object" && String(token).length < 30);
    const prediction = isTokens ? output.join(" ") : (textOf(row, name) ?? "");
    return [
      {
        id: idOf(row, findField(row, ID), position),
        prediction,
        status,
        sample: numberOf(row, SAMPLE),
        eta: numberOf(row, ETA),
      },
    ];
  };
}
