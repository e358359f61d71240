import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { bootstrapFile } from "../../src/dimeval/bootstrap/bootstrap-file.js";
import { factOf } from "../../src/dimeval/bootstrap/facts.js";
import { extractQuantities } from "../../src/quantity/extract.js";
import { jsonLines, localServer, readLines, scratch } from "../helpers.js";

const table = (rows, delimiter = "\t") => rows.map((row) => `${row.join(delimiter)}\n`).join("");

async function bootstrap(content, options = {}, name = "triples.txt") {
  const { write, path } = scratch();
  const [output, triples] = [path("out.jsonl"), path("kept.jsonl")];
  const summary = await bootstrapFile({ input: write(name, content), output, triples, ...options });
  return {
    summary,
    sentences: summary.sentences ? readLines(output) : [],
    kept: summary.triples ? readLines(triples) : [],
  };
}

/** 米 is a frequent unit. It leads to 光年, and that to 秒差距; nothing leads to 亨利. */
const GRAPH = [
  ["甲", "距离", "500米"],
  ["乙", "距离", "4光年"],
  ["丙", "半径", "9光年"],
  ["丁", "半径", "3秒差距"],
  ["戊", "跨度", "8秒差距"],
  ["己", "电感", "2亨利"],
  ["庚", "别名", "100米"],
  ["辛", "别名", "小虎"],
  ["壬", "别名", "阿龙"],
];

test.each([
  [{ iterations: 1 }, "甲乙"],
  [{ iterations: 2 }, "甲乙丙丁"],
  [{}, "甲乙丙丁戊"],
  [{ tau: 1 / 3 }, "甲乙丙丁戊庚"],
  [{ seedUnits: 9999 }, "甲乙丙丁戊己"],
])("with %j it reaches %s", async (options, subjects) => {
  const { kept, summary } = await bootstrap(table(GRAPH), { seedUnits: 10, ...options });
  expect(kept.map(({ subject }) => subject).join("")).toBe(subjects);
  expect(summary).toMatchObject({ read: 9, quantitative: 7, triples: subjects.length, sentences: subjects.length });
});

test.each([
  ["身高", "约206cm（6英尺9英寸）", "CentiM"],
  ["年均气温", "17度左右", "DEG_C"],
  ["height", "about 30 metres tall", "M"],
  ["出生日期", "1984年12月30日", undefined],
  ["项目", "100米短跑", undefined],
  ["简介", "小镇位于下游，距县城30公里", undefined],
  ["100米成绩", "优秀", undefined],
])("%s %s has the unit %s", (predicate, object, unit) => {
  expect(factOf({ subject: "甲", predicate, object }, 0)?.unit_id).toBe(unit);
});

const ROWS = [
  ["<a>😀塔</a>（地标）", "高度", "<a>468</a>米"],
  ["Kestrel", "topSpeed", "65\u00a0km/h"],
];

test.each([
  ["a.tsv", table(ROWS).replaceAll("\n", "\r\n")],
  ["a.csv", table(ROWS, ",")],
  ["a.csv", `Export\n${table([["Object", "Predicate", "Subject"], ...ROWS.map((row) => row.toReversed())], ";")}`],
  ["a.txt", table([["实体", "属性", "值"], ...ROWS])],
  ["a.jsonl", jsonLines(ROWS.map(([subject, predicate, object]) => ({ subject, predicate, object })))],
])("%s is read: %j", async (name, content) => {
  const { kept, sentences } = await bootstrap(content, {}, name);
  expect(kept).toMatchObject([
    { id: "0", subject: "😀塔（地标）", object: "468米", unit_id: "M", amounts: ["468"] },
    { id: "1", unit_id: "KiloM-PER-HR" },
  ]);
  expect(sentences[1].text).toContain("top speed");
});

test("sentences vary, and their masks and quantities fit their texts", async () => {
  const rows = Array.from({ length: 200 }, (_, n) => ROWS[n % 2].with(0, `😀${String.fromCodePoint(0x5000 + n)}`));
  const { sentences } = await bootstrap(table(rows));
  expect(new Set(sentences.map(({ masked, subject }) => masked.replace(subject, ""))).size).toBe(20);
  for (const { text, quan, masked, mask_span, object } of sentences) {
    expect(quan).toEqual(extractQuantities(text));
    expect([
      masked.replace("[MASK]", object),
      Array.from(text)
        .slice(...mask_span)
        .join(""),
    ]).toEqual([text, object]);
  }
});

test("a sentence that would give its mask away, or hold a doubtful quantity, is counted and not written", async () => {
  const { summary } = await bootstrap(
    table([
      ["50米泳池", "长度", "50米"],
      ["iPhone 5s", "重量", "180克"],
    ]),
  );
  expect(summary).toMatchObject({ triples: 2, sentences: 0, withoutSentence: 2 });
});

test("a stray quotation mark is text, and a ragged line is refused or counted", async () => {
  const content = `"塔\t高度\t5米\n\n塔\t高度\n${table(GRAPH)}`;
  await expect(bootstrap(content)).rejects.toThrow("line 3: a triple has 3 cells");
  const { summary, kept } = await bootstrap(content, { skipMalformed: true });
  expect([summary.read, summary.malformed, kept[0].subject]).toEqual([10, 1, '"塔']);
});

test.each([
  [{ tau: 2 }, "tau must be from 0 to 1"],
  [{ model: "m" }, "--base-url and --model go together"],
])("%j is refused", (options, message) => expect(bootstrap(table(GRAPH), options)).rejects.toThrow(message));

test("a chat model's sentence is kept only if it holds the fact and adds no quantity", async () => {
  const replies = {
    甲: "<think>嗯</think>“甲足有500米远。”",
    乙: "乙有5光年远。",
    丙: "丙的半径是9光年，重3吨。",
    丁: "它有3秒差距。",
  };
  const baseUrl = await localServer(async (request, response) => {
    const content = replies[/\["(.)"/.exec((await json(request)).messages[0].content)[1]];
    response.writeHead(content ? 200 : 400).end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const [asked, plain] = [await bootstrap(table(GRAPH), { baseUrl, model: "m" }), await bootstrap(table(GRAPH))];
  expect(asked.sentences[0].masked).toBe("甲足有[MASK]远。");
  expect(asked.sentences.slice(1)).toEqual(plain.sentences.slice(1));
  expect(asked.summary).toMatchObject({ sentences: 5, fellBack: 4, failedRequests: 1 });
});

test("threads and standard input give the same output", () => {
  const { write, path, qmwp } = scratch();
  const input = table([...GRAPH, ["癸", "简介", "长".repeat(300)]]).repeat(2500);
  const command = ["dimeval", "bootstrap", "--json", "--threads"];
  qmwp([...command, "1", write("in.tsv", input), "-o", "one.jsonl"]);
  expect(JSON.parse(qmwp([...command, "3", "-", "-o", "three.jsonl"], { input }).stdout).sentences).toBe(12_500);
  expect(readFileSync(path("three.jsonl")).equals(readFileSync(path("one.jsonl")))).toBe(true);
});
