import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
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
