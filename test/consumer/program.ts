// A user's program. `.ci/install-test` compiles and runs it against the installed package.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { AUGMENTERS, augmentFile, judge, loadProblems, resolveCorpus, scoreFiles, verifyFile } from "qmwp";
import { checkAugmenters } from "qmwp/testing";

const sample = await loadProblems(resolveCorpus("sample"));
const many = Array.from({ length: 10_000 }, (_, n) => JSON.stringify({ ...sample[n % sample.length], id: n }));
writeFileSync("many.jsonl", many.join("\n"));

const { variants } = await augmentFile({ input: "many.jsonl", output: "q.jsonl", threads: 2 });
assert.equal(variants, 5000);
assert.equal((await verifyFile({ input: "q.jsonl" })).faulty, 0);
const { results } = await scoreFiles({ sets: [{ gold: "q.jsonl", predictions: [] }], baselines: true });
assert.equal(results[0]?.accuracy.value, 1);

const { value } = judge({ question: "走了多少千米？", ans: "0.5" }, "答：500米");
assert.equal(value?.toFraction(), "1/2");
checkAugmenters([AUGMENTERS["context-dimension"]]);

// @ts-expect-error The types are real: there is no such mode.
await assert.rejects(augmentFile({ input: "many.jsonl", output: "q.jsonl", mode: "shuffle" }));
console.log("The installed library works.");
