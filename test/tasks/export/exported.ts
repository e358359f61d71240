import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { valueOrNone } from "../../../src/equation/calculate.js";
import { augmentFile, exportFile, printExact } from "../../../src/index.js";
import { problem, readLines, SAMPLE_FILE, scratch } from "../../helpers.js";

export const RICE = { ...problem("一袋米重2.5千克，4袋共重多少千克？", "x=2.5*4"), id: "7" };
export const RICE_IN_GRAMS = {
  ...problem("一袋米重2500克，4袋共重多少千克？", "x=(2500/1000)*4"),
  id: "7-q1",
  ori_id: "7",
  ori_equation: RICE.equation,
  ori_ans: "10",
  edits: [{ method: "context-dimension", start: 4, end: 9, from: "2.5千克", to: "2500克", factor: "1000" }],
};
export const ROPE = { ...problem("一根绳子长12米，剪去5米，还剩多少米？", "x=12-5"), id: "8" };
export const SPLITS = ["train", "valid", "test"];

export const exactly = (equation) => printExact(valueOrNone(equation));
export const idsOf = (records) => records.map(({ id }) => id);

/** Exports records, or a file, into a fresh folder. */
export async function exported(input, options) {
  const { path, write } = scratch();
  const file = typeof input === "string" ? input : write("items.jsonl", input);
  const exclude = options.exclude?.map((records, index) => write(`test${index}.jsonl`, records));
  const summary = await exportFile({ ...options, input: file, output: path("out"), exclude });
  const at = (name) => join(path("out"), name);
  return { summary, at, text: (name) => readFileSync(at(name), "utf8"), lines: (name) => readLines(at(name)) };
}

export async function augmented(eta) {
  const output = scratch().path("q.jsonl");
  await augmentFile({ input: SAMPLE_FILE, output, eta });
  return output;
}

export function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "utf8")]).sort();
}
