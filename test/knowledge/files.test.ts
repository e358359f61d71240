import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { extractFile, lintUnits } from "../../src/index.js";
import { problem, readLines, scratch } from "../helpers.js";

const OWN_UNITS =
  "unit_id,label_zh,label_en,definition,register,alias\nSACK,麻袋,sack,50 kg,everyday,\nKiloM,,,,,klick\n";

test.each([
  ["a.txt", "长5米\r\n\r\n[1] 重2吨"],
  ["a.csv", 'Notes\nID;Text\n1;长5米\n2;\n3;"[1] 重2吨"\n'],
  ["a.jsonl", [{ text: "长5米" }, { text: "" }, { text: "[1] 重2吨" }]],
])("quantities are extracted from %s", async (name, content) => {
  const { write, path } = scratch();
  expect(await extractFile({ input: write(name, content), output: path("out.jsonl") })).toEqual({
    read: 3,
    quantities: 2,
  });
  expect(readLines(path("out.jsonl")).map(({ quan }) => quan[0]?.unit_id)).toEqual(["M", undefined, "TONNE"]);
});

test("a field that a table has no column for is not dropped silently", async () => {
  const { write, path } = scratch();
  const input = write("a.jsonl", [{ text: "5米" }, { text: "6米", note: "late" }]);
  await expect(extractFile({ input, output: path("out.csv") })).rejects.toThrow(
    'line 2: the first record has no field "note"',
  );
});

test("a user's units reach every command, on every thread", () => {
  const { write, qmwp } = scratch();
  const kb = ["--kb", write("own.csv", OWN_UNITS)];
  expect(qmwp(["units", "convert", "40", "sacks", "t", ...kb]).stdout).toContain("= 2 t");
  expect(qmwp([...kb, "extract", "-"], { input: "3 klicks" }).stdout).toContain('"unit_id":"KiloM"');

  const source = problem("一车运大米600千克，3车共运多少千克？", "x=600*3");
  write(
    "in.jsonl",
    Array.from({ length: 20_000 }, (_, id) => ({ ...source, id })),
  );
  const made = qmwp([
    "augment",
    "in.jsonl",
    "--methods",
    "context-dimension",
    "--threads",
    "2",
    "-o",
    "q.jsonl",
    ...kb,
  ]);
  expect([made.status, qmwp(["verify", "q.jsonl", ...kb]).status]).toEqual([0, 0]);
  expect(qmwp(["verify", "q.jsonl"]).stdout).toContain("600千克 became 12麻袋");

  write("model.jsonl", [{ id: "1", prediction: "答：36麻袋" }]);
  expect(qmwp(["score", write("gold.jsonl", [source]), "model.jsonl", ...kb]).stdout).toContain("1 of 1 right");
});

test.each([
  ["unit_id,label_en\nSACK,sack\n", "row 2: SACK is new"],
  ["unit_id,definition\nSACK,50 blorps\n", "is no known unit"],
  ["unit_id,definition\nSACK,0 kg\n", "more than 0"],
  ["unit_id,frequency\nM,68\n", "at most 1"],
  ["unit_id,register\nN,everyday\n", "to be written into problems"],
])("a bad file of units is refused, case %#", (content, message) => {
  const { write, qmwp } = scratch();
  const { status, stderr } = qmwp(["units", "show", "m", "--kb", write("own.csv", content)]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("the export passes lint, and laid over the table changes nothing", () => {
  const { qmwp, path } = scratch();
  qmwp(["units", "export", "-o", "a.csv"]);
  expect(qmwp(["units", "lint", "a.csv"]).stdout).toMatch(/^0 faults/);
  expect(qmwp(["units", "export", "-o", "b.csv", "--kb", "a.csv"]).stderr).toBe("");
  expect(readFileSync(path("b.csv"), "utf8").split("\n")).toEqual(readFileSync(path("a.csv"), "utf8").split("\n"));
  expect(qmwp(["augment", "-o", "-", "--kb", "a.csv"]).stdout).toBe(qmwp(["augment", "-o", "-"]).stdout);
});

test("frequencies are recomputed from a user's texts", () => {
  const { qmwp, write } = scratch();
  qmwp(["units", "frequency", write("a.txt", "电压为220V\n".repeat(500)), "-o", "f.csv"]);
  expect(JSON.parse(qmwp(["units", "show", "V", "--json", "--kb", "f.csv"]).stdout)).toMatchObject({
    frequency: 1,
    occurrences: 500,
  });
});

test("lint finds wrong factors, wrong dimensions and clashing names in the paper's layout", async () => {
  const [length, time] = ["A0E0L1I0M0H0T0D0", "A0E0L0I0M0H0T1D0"];
  const rows = [
    "unit_id,label_zh,alias,dimensionVec,conversionVal",
    `M,米,,${length},1.0`,
    `HR,小时,公尺,${time},3600`,
    `CentiM,厘米,,${length},0.1`,
    "CentiM-PER-HR,厘米每小时,,A0E0L1I0M0H0T-1D0,2.78e-06",
    "PER-HR,每小时,,A0E0L0I0M0H0T-1D0,3600",
    `M2,平方米,,${length},1`,
    `FT,米,,${length},0.3048`,
  ];
  const { faults } = await lintUnits(scratch().write("kb.csv", rows.join("\n")));
  expect(faults.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    "CentiM factor",
    "PER-HR factor",
    "M2 dimension",
    "FT clash",
    "HR clash",
  ]);
});
