import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI, jsonLines, manyProblems, SAMPLE, SAMPLE_FILE, scratch } from "../helpers.js";

const STACK_TRACE = /\n\s+at /;

test.each([
  [["augment", "absent.jsonl"], "absent.jsonl: no such file"],
  [["augment", "."], "it is a folder"],
  [["augment", "--eta", "-1"], "eta must be"],
  [["augment", "--eta", "half"], "must be a number"],
  [["augment", "--methods", "shuffle"], "methods must be among"],
  [["augment", "--mode", "replace", "--eta", "2"], "at most 1"],
  [["augment", "--encoding", "klingon"], "encoding must be"],
  [["augment", "-o", "a.xlsx"], "qmwp writes"],
  [["augment", "-o", "a.jsonl", "--skips", "a.jsonl"], "two outputs"],
  [["verify", SAMPLE_FILE], "no variant to verify"],
  [["score", "sample"], "no predictions"],
  [["score", "sample", "absent.jsonl"], "no such file"],
  [["report", "--set", "sample", "--baseline"], "unknown option"],
  [["corpora", "fetch", "nothing"], "no corpus is named"],
  [["unheard-of"], "unknown command"],
])("qmwp %j exits 2 with a plain message", (args, message) => {
  const { qmwp, folder } = scratch();
  const { status, stderr } = qmwp(args);
  expect([status, readdirSync(folder)]).toEqual([2, []]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(STACK_TRACE);
});

test("an output that is the input, even through a link, is refused", () => {
  const { qmwp, write, path } = scratch();
  symlinkSync(write("in.jsonl", SAMPLE), path("link.jsonl"));
  for (const output of ["./in.jsonl", "link.jsonl"]) {
    expect(qmwp(["augment", "in.jsonl", "-o", output]).stderr).toContain("is also an input");
  }
  expect(readFileSync(path("in.jsonl"), "utf8")).toBe(jsonLines(SAMPLE));
});

test("a bad record late in the input leaves the old output, and is named from any thread", () => {
  const { qmwp, write, path, folder } = scratch();
  write("in.jsonl", `${jsonLines(manyProblems(9000))}{"id": "last"}\n`);
  write("out.jsonl", "old");
  expect(qmwp(["augment", "in.jsonl", "-o", "out.jsonl", "--threads", "3"]).stderr).toContain("in.jsonl, line 9001");
  expect([readFileSync(path("out.jsonl"), "utf8"), readdirSync(folder).length]).toEqual(["old", 2]);
});

test.skipIf(!existsSync("/dev/full"))("a full disk under one output leaves the others as they were", () => {
  const { qmwp, write, path, folder } = scratch();
  write("out.jsonl", "old");
  const { status, stderr } = qmwp(["augment", "-o", "out.jsonl", "--skips", "/dev/full"]);
  expect([status, stderr]).toEqual([2, "qmwp: error: cannot write /dev/full: the disk is full\n"]);
  expect([readFileSync(path("out.jsonl"), "utf8"), readdirSync(folder)]).toEqual(["old", ["out.jsonl"]]);
});

test.skipIf(process.platform === "win32")("a file that outgrows its room is not left half-written", () => {
  const { write, path, folder } = scratch();
  write("out.jsonl", "old");
  const limited = [
    "-c",
    'ulimit -f 200; exec "$@"',
    "sh",
    process.execPath,
    CLI,
    "augment",
    "--eta",
    "9",
    "-o",
    "out.jsonl",
  ];
  const { status, stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
  expect([status, readFileSync(path("out.jsonl"), "utf8"), readdirSync(folder)]).toEqual([2, "old", ["out.jsonl"]]);
  expect(stderr).toContain("cannot write out.jsonl");
});

test("Ctrl-C while an output is open leaves the old one and nothing else", async () => {
  const { write, path, folder } = scratch();
  write("out.jsonl", "old");
  const child = spawn(process.execPath, [CLI, "score", "sample", "-", "--verdicts", "out.jsonl"], { cwd: folder });
  await expect.poll(() => readdirSync(folder).length, { timeout: 30_000 }).toBe(2);
  child.kill("SIGINT");
  const [status] = await once(child, "exit");
  expect([status, readFileSync(path("out.jsonl"), "utf8"), readdirSync(folder)]).toEqual([130, "old", ["out.jsonl"]]);
});

test("a reader that closes the pipe early is no error", async () => {
  const child = spawn(process.execPath, [CLI, "augment", scratch().write("in.jsonl", manyProblems(5000)), "-o", "-"]);
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  expect([status, stderr]).toEqual([0, ""]);
});
