// Times the translation checker. Usage: npx tsx bench/numtrans.ts FILE…, with a {"source", "translation"} on each line.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { count } from "../src/report/format.js";
import { qmwp, seconds, show, temporary } from "./harness.js";

const rows = [["pairs a second", "n", "in memory, one thread", "from file to file"]];
for (const input of process.argv.slice(2)) {
  const pairs: { source: string; translation: string }[] = readFileSync(input, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const inMemory = await seconds(
    () => pairs.map(({ source, translation }) => qmwp.checkTranslation(source, translation)),
    5,
  );
  const onFile = await seconds(() => qmwp.checkTranslations({ input, output: temporary("out.jsonl") }), 3);
  rows.push([
    basename(input),
    ...[pairs.length, pairs.length / inMemory, pairs.length / onFile].map(Math.round).map(count),
  ]);
}
show(rows);
