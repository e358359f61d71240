// Times the commands beside the main job through the CLI and the library, on a small input and ever larger ones.
// Usage: npx tsx bench/commands.ts [SIZE…]
import { readFileSync, writeFileSync } from "node:fs";
import { count } from "../src/report/format.js";
import { cli, qmwp, seconds, show, temporary } from "./harness.js";

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [700, 7000, 70_000];
const [output, folder] = [temporary("out.jsonl"), temporary("export")];

function write(name: string, records: Iterable<object>): string {
  writeFileSync(temporary(name), Array.from(records, (record) => `${JSON.stringify(record)}\n`).join(""));
  return temporary(name);
}

const timings = new Map<string, string[]>();
for (const size of sizes) {
  const perTask = Math.round(size / 7);
  const items = write("items.jsonl", qmwp.buildItems({ perTask }));
  const texts = write("texts.jsonl", qmwp.buildItems({ perTask: size, tasks: ["quantity-extraction"] }));
  const tests = [...qmwp.buildTranslationTests({ perType: size / 2, types: ["large-unit"] })];
  const [pairs, solved] = [write("pairs.jsonl", tests), temporary("solved.jsonl")];
  await qmwp.solveFile({ input: items, output: solved });
  const copy = (): void => {
    const lines = readFileSync(items, "utf8").trimEnd().split("\n");
    write(
      "copy.jsonl",
      lines.map((line) => JSON.parse(line)),
    );
  };
  const jobs: Record<string, readonly [string[], () => unknown]> = {
    extract: [[texts, "-o", output], () => qmwp.extractFile({ input: texts, output })],
    "dimeval build": [["--per-task", String(perTask), "-o", output], () => qmwp.buildDimEval({ perTask, output })],
    "dimeval solve": [[items, "-o", output], () => qmwp.solveFile({ input: items, output })],
    "dimeval annotate": [[texts, "-o", output], () => qmwp.annotateFile({ input: texts, output })],
    score: [[items, solved], () => qmwp.scoreFiles({ sets: [{ gold: items, predictions: [solved] }] })],
    export: [
      [items, "--format", "trl", "-o", folder],
      () => qmwp.exportFile({ input: items, format: "trl", output: folder }),
    ],
    "numtrans check": [[pairs, "-o", output], () => qmwp.checkTranslations({ input: pairs, output })],
    "numtrans build": [
      [pairs, "--text-field", "source", "-o", output],
      () => qmwp.buildTranslationSet({ input: pairs, textField: "source", output }),
    ],
  };
  const note = (name: string, figure: string): unknown => timings.set(name, [...(timings.get(name) ?? []), figure]);
  note("parse and print the items", (await seconds(copy, 2)).toFixed(2));
  for (const [name, [words, inLibrary]] of Object.entries(jobs)) {
    const viaCli = await seconds(() => cli(...name.split(" "), ...words), 2);
    note(name, `${viaCli.toFixed(2)} (${(await seconds(inLibrary, 2)).toFixed(2)})`);
  }
}
show([["seconds: CLI (library)", ...sizes.map(count)], ...[...timings].map(([name, figures]) => [name, ...figures])]);
