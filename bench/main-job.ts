// Times each command of the main job through the CLI and the library, beside a plain JSON copy of the same file.
// Usage: npm run bench -- [--sizes 225,210000] [CORPUS…]. The corpora are repeated under new ids to fill each size.
import { appendFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { count } from "../src/report/format.js";
import { cli, qmwp, run, seconds, show, temporary } from "./harness.js";

const COPY = `
const fs = require("fs"), output = fs.openSync(process.argv[2], "w");
let rest = "";
fs.createReadStream(process.argv[1], { encoding: "utf8", highWaterMark: 1 << 20 }).on("data", (text) => {
  const lines = (rest + text).split("\\n");
  rest = lines.pop();
  fs.writeSync(output, lines.map((line) => JSON.stringify(JSON.parse(line)) + "\\n").join(""));
});`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sizes: { type: "string", default: "225,210000" } },
});
const corpora = positionals.length > 0 ? positionals : ["sample"];
const problems = (await Promise.all(corpora.map((name) => qmwp.loadProblems(qmwp.resolveCorpus(name))))).flat();
const [input, output, model, out] = [
  temporary("n.jsonl"),
  temporary("q.jsonl"),
  temporary("model.jsonl"),
  temporary("report"),
];

function writeInputs(size: number): void {
  for (const file of [input, model]) writeFileSync(file, "");
  for (let done = 0; done < size; done += problems.length) {
    const part = problems.slice(0, size - done).map((problem, index) => ({ ...problem, id: String(done + index) }));
    const outputs = part.map(({ id, equation }, index) => ({ id, prediction: index % 3 ? equation : `${equation}*7` }));
    appendFileSync(input, part.map((problem) => `${JSON.stringify(problem)}\n`).join(""));
    appendFileSync(model, outputs.map((prediction) => `${JSON.stringify(prediction)}\n`).join(""));
  }
}

const sets = [{ gold: input, predictions: [model] }];
const COMMANDS: readonly (readonly [args: readonly string[], library: () => Promise<unknown>])[] = [
  [["augment", input, "-o", output], () => qmwp.augmentFile({ input, output })],
  [["verify", output], () => qmwp.verifyFile({ input: output })],
  [["stats", input], () => qmwp.statsOfFile(input)],
  [["score", input, model], () => qmwp.scoreFiles({ sets })],
  [["report", "--set", input, model, "--out", out], () => qmwp.scoreFiles({ sets, out })],
];

for (const size of values.sizes.split(",").map(Number)) {
  writeInputs(size);
  const runs = size > 1e6 ? 1 : 3;
  const copy = await seconds(() => run(process.execPath, ["-e", COPY, input, output]), runs);
  const rows = [
    [`${count(size)} problems`, "CLI (s)", "× copy", "library (s)"],
    ["JSON copy", copy.toFixed(2)],
  ];
  for (const [args, library] of COMMANDS) {
    const [command, call] = [await seconds(() => cli(...args), runs), await seconds(library, runs)];
    rows.push([args[0] ?? "", command.toFixed(2), (command / copy).toFixed(1), call.toFixed(2)]);
  }
  show(rows);
}
