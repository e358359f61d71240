// Times extraction beside Recognizers-Text (pip install recognizers-text-suite; $PYTHON names the interpreter).
// Usage: npx tsx bench/extract.ts FILE…, with a JSON record that has a "text" on each line.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { count } from "../src/report/format.js";
import { cli, qmwp, run, seconds, show, temporary } from "./harness.js";

/** The peer is too slow for more. */
const PEER_SENTENCES = 200;

const rows = [["sentences a second", "n", "library, one thread", "CLI, with start-up", "Recognizers-Text"]];
for (const file of process.argv.slice(2)) {
  const texts: string[] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).text);
  const library = await seconds(() => texts.map(qmwp.extractQuantities), 3);
  const command = await seconds(() => cli("extract", file, "-o", temporary("out.jsonl")), 3);
  const some = texts.slice(0, PEER_SENTENCES);
  const peer = Number(run(process.env.PYTHON ?? "python3", ["bench/recognizers_peer.py"], JSON.stringify(some)));
  const figures = [texts.length, texts.length / library, texts.length / command, some.length / peer];
  rows.push([basename(file), ...figures.map(Math.round).map(count)]);
}
show(rows);
