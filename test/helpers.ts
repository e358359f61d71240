import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { onTestFinished } from "vitest";
import { valueOrNone } from "../src/equation/calculate.js";
import { printExact } from "../src/numbers/print.js";

export const CLI = resolve("dist/cli.js");
export const SAMPLE_FILE = resolve("corpora/sample.jsonl");
export const SAMPLE = readLines(SAMPLE_FILE);

export function problem(original_text, equation, ans = printExact(valueOrNone(equation))) {
  return { id: "1", original_text, equation, ans };
}

export function readLines(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function jsonLines(rows) {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "qmwp-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    writeFileSync(path(name), Array.isArray(content) ? jsonLines(content) : content);
    return path(name);
  };
  const qmwp = (args, options = {}) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  return { folder, path, write, qmwp };
}

/** The sample repeated under new ids. */
export function manyProblems(count) {
  return Array.from({ length: count }, (_, n) => ({ ...SAMPLE[n % SAMPLE.length], id: String(n) }));
}

/** The address of a server on loopback that lasts as long as the test. */
export async function localServer(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const FRAGMENTS =
  "0 1 7 12 0.5 1,000 . , ， 。 ( ) [ ] / * ** ^ - + = % : ~ x= π e9 N0 $ { } \\boxed{ \\frac{ \\sqrt{ \\text{ #### 答： <think> </think> <sep> " +
  "零 一 两 十 百 千 万 亿 半 点 分之 折 又 每 多少 几 或 米 千克 小时 分 元 角 度 平方 m km/h ² ½ ℃ 😀 one hundred million and half point feet";

/** Any text at all, but mostly a jumble of the pieces that the readers know. */
export const arbitraryText = fc.oneof(
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
  {
    weight: 5,
    arbitrary: fc.string({ unit: fc.constantFrom(" ", "\n", ...FRAGMENTS.split(" ")), maxLength: 24, size: "max" }),
  },
);
