import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { INPUT_LIMITS, InputError, loadProblems } from "../../src/index.js";
import { jsonLines, manyProblems, scratch } from "../helpers.js";

const PROBLEMS = [
  { id: "1", original_text: "一袋米重2.5千克，4袋重多少千克？", equation: "x=2.5*4", ans: "10" },
  { id: "2", original_text: '一根"绳子"长9米, 剪成6段，每段多少米？', equation: "x=9/6", ans: "1.5" },
];
const FIELDS = Object.keys(PROBLEMS[0]);
const table = (separator, header = FIELDS, newline = "\n") =>
  [header, ...PROBLEMS.map((row) => Object.values(row).map((cell) => `"${cell.replaceAll('"', '""')}"`))]
    .map((cells) => cells.join(separator) + newline)
    .join("");
const load = (name, content, options) => loadProblems(scratch().write(name, content), options);

describe("a file as people save it gives the same problems", () => {
  test.each([
    ["JSON Lines", "a.jsonl", jsonLines(PROBLEMS)],
    ["JSON Lines under the name .json", "a.json", jsonLines(PROBLEMS)],
    ["a BOM, CRLF and blank lines", "a.jsonl", `\ufeff${jsonLines(PROBLEMS).replaceAll("\n", "\r\n\r\n")}`],
    ["a JSON array", "a.json", JSON.stringify(PROBLEMS, null, 2)],
    ["indented objects in a row", "a.json", PROBLEMS.map((row) => JSON.stringify(row, null, 4)).join("\n")],
    ["numeric ids and answers", "a.jsonl", jsonLines(PROBLEMS.map((row) => ({ ...row, id: +row.id, ans: +row.ans })))],
    ["gzip", "a.jsonl.gz", gzipSync(jsonLines(PROBLEMS))],
    ["CSV", "a.csv", table(",")],
    ["CSV from Excel", "a.csv", `\ufeff${table(";", FIELDS, "\r\n")};;;\r\n`],
    ["TSV with no telling name", "a.txt", table("\t")],
    ["a space after each comma", "a.csv", table(", ")],
    ["a title above the header", "a.csv", `Homework, week 3\n\n${table(",")}`],
    ["other header case and words", "a.csv", table(",", ["ID", "Original Text", "EQUATION", "Answer"])],
    ["Chinese headers", "a.csv", table(",", ["编号", "题目", "算式", "答案"])],
    ["a decimal comma", "a.csv", table(";").replace('"1.5"', "1,5")],
    [
      "Parquet",
      "a.parquet",
      Buffer.from(
        parquetWriteBuffer({ columnData: FIELDS.map((name) => ({ name, data: PROBLEMS.map((row) => row[name]) })) }),
      ),
    ],
  ])("%s", async (_, name, content) => {
    expect(await load(name, content)).toEqual(PROBLEMS);
  });

  test("columns with other names, when the options name them", async () => {
    const options = { idField: "no", textField: "stem", equationField: "work", answerField: "key" };
    expect(await load("a.csv", table(",", ["no", "stem", "work", "key"]), options)).toEqual(PROBLEMS);
  });
});

test.each([
  ["5E-05", "x=1/20000", "0.00005"],
  ["1,200", "x=600*2", "1200"],
  ["1,200", "x=0.6*2", "1.200"],
  ["1 200", "x=600*2", "1200"],
  ["1.200,5", "x=2401/2", "1200.5"],
  ["1(1/2)", "x=3/2", "1(1/2)"],
])("the answer %s to %s is read as %s", async (ans, equation, plain) => {
  const [problem] = await load("a.jsonl", [{ ...PROBLEMS[0], equation, ans }]);
  expect(problem.ans).toBe(plain);
});

test("a record with no id gets its position, and a 19-digit id keeps its digits", async () => {
  const text = '{"question":"几？","ans":1}\n{"id":1234567890123456789,"question":"几？","ans":1}';
  expect((await load("a.jsonl", text)).map(({ id }) => id)).toEqual(["0", "1234567890123456789"]);
});

test("records survive the borders between chunks", async () => {
  const problems = manyProblems(6000);
  expect(await load("a.json", JSON.stringify(problems, null, 1))).toEqual(problems);
});

test("text from Chinese Excel is refused by name, and read with its encoding", async () => {
  const gb18030 = Buffer.concat([
    Buffer.from("question,ans\n"),
    Buffer.from("b6e0c9d9c3d7", "hex"),
    Buffer.from(",3\n"),
  ]);
  await expect(load("a.csv", gb18030)).rejects.toThrow("--encoding");
  expect(await load("a.csv", gb18030, { encoding: "gb18030" })).toMatchObject([{ original_text: "多少米", ans: "3" }]);
});

describe("bad input is refused with its place", () => {
  const good = jsonLines(PROBLEMS);
  test.each([
    ["a.jsonl", `${good}{"id": 3,}\n`, /line 3: not valid JSON/],
    ["a.jsonl", `${good}{"id": 3, "original_text": "几`, /line 3: .*never closed/],
    ["a.jsonl", `${good}{"id": 3}\n`, /line 3: the field "original_text" is missing.*--text-field/],
    ["a.json", JSON.stringify(PROBLEMS).slice(0, -1), /closing "]"/],
    ["a.csv", `${table(",")}Total,,,11.5\n`, /row 4: the problem's text is empty/],
    ["a.csv", `${table(",")}3,一,二,x=1,1\n`, /row 4: it has 5 cells under 4 columns/],
    ["a.csv", `${table(",")}3,"一,x=1,1\n`, /row 4: a quoted cell is not closed/],
    ["a.csv", "question,ans,ANS\n几,1,2\n", /two columns are named "ANS"/],
    ["a.jsonl", "", /holds no records/],
    ["a.jsonl.gz", gzipSync(good).subarray(0, 60), /ends too early/],
    ["a.jsonl", `{"a":${"[".repeat(100_000)}`, /nested more than 64/],
    ["a.jsonl", `{"a":"${"1".repeat(INPUT_LIMITS.recordBytes)}"}`, /limit of 8 MiB/],
    ["a.jsonl", [{ ...PROBLEMS[0], original_text: "米".repeat(10_001) }], /limit of 10000 characters/],
  ])("%s, case %#", async (name, content, message) => {
    const error = await load(name, content).catch((caught) => caught);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(error.message).toContain(name);
  });
});
