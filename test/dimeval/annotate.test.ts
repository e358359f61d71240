import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { annotateFile } from "../../src/dimeval/annotate/annotate-file.js";
import { findDoubts } from "../../src/dimeval/annotate/doubts.js";
import { splitSentences } from "../../src/dimeval/annotate/sentences.js";
import { extractQuantities } from "../../src/quantity/extract.js";
import { arbitraryText, localServer, readLines, scratch } from "../helpers.js";

const readSheet = (file) => Papa.parse(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true }).data;

async function annotate(content, options = {}) {
  const { write, path } = scratch();
  const [output, review] = [path("out.jsonl"), path("review.csv")];
  const input = write(options.reviewed ? "edited.csv" : "corpus.txt", content);
  const summary = await annotateFile({ input, output, review, ...options });
  return { summary, sentences: summary.written ? readLines(output) : [], rows: readSheet(review) };
}
const readBack = (rows) => annotate(Papa.unparse(rows), { reviewed: true });

test.each([
  ["全长3.2公里。他说：“好！”走了5米", ["全长3.2公里。", "他说：“好！”", "走了5米"]],
  ["重2．5千克．还剩多少？", ["重2．5千克．", "还剩多少？"]],
  ["Dr. J. Smith ran 1.5 km. It was 30 °C. Why?", ["Dr. J. Smith ran 1.5 km.", "It was 30 °C.", "Why?"]],
])("%s is split", (text, sentences) => expect(splitSentences(text)).toEqual(sentences));

test.each([
  ["电源电压为220V，2015年出厂，共3800台。", [["220V", undefined]]],
  ["这款手机支持5G，内存很大。", [["5G", "maybe-name"]]],
  ["She bought an iPhone 5s.", [["5s", "maybe-name"]]],
  ["有一天他走了。", [["一天", "maybe-phrase"]]],
  ["唐朝建立于618年。", [["618年", "maybe-date"]]],
  ["Eggs cost $2 per box.", [["$2", "cut-short"]]],
  ["液氮的示数是77K。", [["77K", "maybe-missed"]]],
  ["The shelf is 30 in wide.", [["30 in", "maybe-missed"]]],
  ["He came 2nd at 9 am with 5 in a row.", []],
])("the doubts about %s", (text, expected) => {
  expect(findDoubts(text).map((mention) => [mention.text, mention.doubt])).toEqual(expected);
});

test("every sentence is accounted for, and one doubt holds back its whole sentence", async () => {
  const { summary, sentences, rows } = await annotate(
    `😀桥长30米。有一天他跑了5公里。天很蓝。\n${"3米".repeat(600)}\n`,
  );
  expect(summary).toMatchObject({ read: 2, written: 1, toReview: 1, withoutQuantity: 1, tooLong: 1 });
  expect(sentences).toEqual([{ id: "0-s1", text: "😀桥长30米。", quan: extractQuantities("😀桥长30米。") }]);
  expect(rows.map(({ id, verdict, quantity }) => [id, verdict, quantity])).toEqual([
    ["0-s2", "", "[一天]"],
    ["0-s2", "keep", "[5公里]"],
  ]);
});

test("an unedited sheet settles nothing that was in doubt", async () => {
  const { rows } = await annotate("有一天他跑了5公里。\n液氮的沸点是77K。\n");
  expect(await readBack(rows)).toMatchObject({ sentences: [], rows });
});

test("any text comes back from a sheet as the extractor read it", async () => {
  const texts = ["=1+1 costs $5, up 12.5%", ...fc.sample(arbitraryText, { numRuns: 500, seed: 1 })];
  const { rows } = await annotate(texts.join("\n"), { reviewAll: true });
  expect(rows[0].sentence).toBe("'=1+1 costs $5, up 12.5%");
  const { sentences } = await readBack(rows.map((row) => ({ ...row, verdict: row.unit_id ? "keep" : "drop" })));
  expect(sentences.length).toBe(new Set(rows.filter((row) => row.unit_id).map((row) => row.id)).size);
  expect(sentences.map(({ quan }) => quan)).toEqual(sentences.map(({ text }) => extractQuantities(text)));
});

test("a reviewer drops, corrects and adds, in any order of rows", async () => {
  const text = "😀有一天测得沸点77K，转了30度，长3～5庹，重2千克。";
  const { rows } = await annotate(text);
  const edits = {
    "[一天]": { verdict: "drop" },
    "[77K]": { verdict: "keep" },
    "[30度]": { verdict: "keep", unit_id: "DEG_C" },
    "[2千克]": { quantity: "2千克" },
  };
  const added = { id: "0-s1", verdict: "", quantity: "3～5庹", unit_id: "fathom" };
  const { sentences } = await readBack([...rows.map((row) => ({ ...row, ...edits[row.quantity] })).reverse(), added]);
  const at = (span) =>
    Array.from(text)
      .slice(...span)
      .join("");
  expect(
    sentences[0].quan.map((each) => [at(each.value_span), at(each.unit_span), each.unit_id, each.amounts]),
  ).toEqual([
    ["77", "K", "K", ["77"]],
    ["30", "度", "DEG_C", ["30"]],
    ["3～5", "庹", "FATH", ["3", "5"]],
    ["2", "千克", "KiloGM", ["2"]],
  ]);
});

test("a corrected text takes its own unit over the id that came with the old one", async () => {
  const row = { id: "a", verdict: "keep", quantity: "5千克", unit_id: "KiloGM-PER-M", sentence: "重5千克/米" };
  expect((await readBack([row])).sentences[0].quan).toMatchObject([{ quantity: "5千克", unit_id: "KiloGM" }]);
});

test.each([
  [{ verdict: "maybe" }, 'the verdict "maybe" must be'],
  [{ quantity: "7米" }, '"7米" is not in its sentence'],
  [{ quantity: "30米" }, '"30米" overlaps another'],
  [{ quantity: "宽" }, '"宽" is not a number with a unit'],
  [{ unit_id: "NOPE_X" }, '"NOPE_X" is no known unit'],
  [{ id: "b", sentence: "" }, "the sentence is empty"],
])("the edit %j is refused with its row", async (edit, problem) => {
  const row = { id: "a", verdict: "keep", quantity: "30米", unit_id: "", sentence: "长30米，宽4米" };
  await expect(readBack([row, { ...row, quantity: "4米", ...edit }])).rejects.toThrow(`row 3: ${problem}`);
});

test("the model drops a mention only when it is sure and the rules doubt it too", async () => {
  const answers = {
    "An iPhone <mask>s costs $199.": ["'", 0.9],
    "An iPhone 5s costs $<mask>.": ["▁5", 0.1],
    "他转了<mask>度。": ["印", 0.9],
    "<mask> day passed.": ["The", 0.1],
  };
  const fillMask = await localServer(async (request, response) => {
    const [token_str, score] = answers[(await json(request)).inputs] ?? [];
    response.writeHead(token_str ? 200 : 400).end(JSON.stringify([{ token_str, score }]));
  });
  const corpus = "An iPhone 5s costs $199.\n他转了30度。\nOne day passed.\n长5米。";
  const { summary, sentences, rows } = await annotate(corpus, { fillMask, maskToken: "<mask>" });
  expect(sentences).toMatchObject([{ quan: [{ quantity: "$199" }] }]);
  expect(rows.map(({ doubt }) => doubt.split(":")[0])).toEqual(["not-numeric", "maybe-phrase", "no-answer"]);
  expect(summary).toMatchObject({ dropped: 1, failedRequests: 1 });
});

test.each([
  [401, "HF_TOKEN"],
  [400, "20 requests in a row failed"],
])("a server that answers only %i ends the run, and leaves the old output", async (status, problem) => {
  const { write } = scratch();
  const fillMask = await localServer((_, response) => response.writeHead(status).end());
  const output = write("out.jsonl", "old");
  await expect(annotateFile({ input: write("in.txt", "长5米。\n".repeat(30)), output, fillMask })).rejects.toThrow(
    problem,
  );
  expect(readFileSync(output, "utf8")).toBe("old");
});
