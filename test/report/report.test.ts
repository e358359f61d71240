import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { augmentProblems, scoreFiles, signatureOf } from "../../src/index.js";
import { SAMPLE, scratch } from "../helpers.js";

const MODEL = "+cmd|<i>_50%&\\input{x}";
const OUTPUT = "</script><img src=x onerror=\"document.title='run'\">";
const BROWSER = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

async function report() {
  const { write, path, folder } = scratch();
  const { records } = augmentProblems(SAMPLE, { mode: "only" });
  const predictions = write(
    "p.jsonl",
    records.map(({ id, ans }, n) => ({ id, prediction: n < 30 ? OUTPUT : ans })),
  );
  const sets = [{ gold: write("q.jsonl", records), predictions: [`${MODEL}=${predictions}`] }];
  const scores = await scoreFiles({ sets, baselines: true, out: folder });
  return {
    scores,
    records,
    page: path("report.html"),
    read: (format) => readFileSync(path(`report.${format}`), "utf8"),
  };
}

test("every format has the figures and the signature, and a name stays text", async () => {
  const { scores, read } = await report();
  expect(JSON.parse(read("json"))).toEqual(JSON.parse(JSON.stringify(scores)));
  const [first] = Papa.parse(read("csv"), { header: true }).data;
  expect(first).toMatchObject({
    model: `'${MODEL}`,
    measure: "accuracy",
    value: "0.7",
    signature: signatureOf(scores),
  });
  expect(read("md")).toContain("| +cmd\\|\\<i\\>\\_50%\\&\\\\input{x} | 70.0 [60.4, 78.1] |");
  expect(read("tex")).toContain(
    "+cmd\\textbar{}\\textless{}i\\textgreater{}\\_50\\%\\&\\textbackslash{}input\\{x\\} & 70.0",
  );
  for (const facet of ["method", "dimension edited", "unit pair", "operation count"]) {
    expect(read("html")).toContain(`q by ${facet}`);
  }
  expect(read("html").split(signatureOf(scores)).length).toBe(read("html").split("<table>").length);
});

test("the page filters its failures offline, fits a phone, and runs nothing from a model", async ({ skip }) => {
  skip(!BROWSER, "no Chromium on PATH");
  const { page: file, records } = await report();
  const browser = await chromium.launch({ executablePath: BROWSER });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
  const [address, requests] = [pathToFileURL(file).href, []];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);

  await page.selectOption("#filter-model", MODEL);
  await page.click("#more");
  expect(await page.textContent("#shown")).toBe("Showing 30 of 30");
  await page.fill("#search", records[4].original_text);
  const marks = await page.locator("article mark").allTextContents();
  expect(marks).toEqual([...records[4].edits.map(({ from }) => from), ...records[4].edits.map(({ to }) => to)]);
  expect(await page.textContent("article .output")).toBe(OUTPUT);
  expect([await page.title(), requests]).toEqual(["qmwp report", [address]]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
