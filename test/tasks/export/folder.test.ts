import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratch } from "../../helpers.js";
import { contentsOf, RICE, ROPE } from "./exported.js";

describe("the folder", () => {
  const args = (input, ...more) => ["export", input, "-o", "out", "--format", "trl", ...more];

  test("a new export replaces the last as a whole, and a failed one leaves it", () => {
    const { path, write, qmwp } = scratch();
    qmwp(args("sample", "--split=60,20,20"));
    write("out/notes.txt", "mine");
    const before = contentsOf(path("out"));
    const failed = qmwp(args(write("bad.jsonl", [RICE, { ...ROPE, ans: "七八" }])));
    expect([failed.status, failed.stderr]).toEqual([2, expect.stringContaining("bad.jsonl, line 2: the gold answer")]);
    expect(qmwp(args("out/gold/test.jsonl")).stderr).toContain("is also an input");
    expect(contentsOf(path("out"))).toEqual(before);
    expect(qmwp(args("sample")).status).toBe(0);
    const names = contentsOf(path("out")).map(([name]) => name);
    expect(names).toEqual(["README.md", "notes.txt", "qmwp-export.json", "sft.yaml", "train.jsonl"]);
  });

  test("files that no export wrote are neither replaced nor removed", () => {
    const { path, write, qmwp } = scratch();
    mkdirSync(path("out"));
    writeFileSync(path("out/README.md"), "mine");
    expect(qmwp(args("sample")).stderr).toContain("README.md is not from an export");
    write("kept.txt", "mine");
    write("out/qmwp-export.json", '{"files": ["qmwp-export.json", "README.md", "../kept.txt"]}');
    expect(qmwp(args("sample")).status).toBe(2);
    expect([readFileSync(path("out/README.md"), "utf8"), existsSync(path("kept.txt"))]).toEqual(["mine", true]);
  });

  test.each([
    [["--format", "csv"], "format must be one of trl,"],
    [["--split", "0.8,0.1,0.1"], "split must be three whole percentages"],
    [["--split", "90,10"], "split must be three whole percentages"],
    [["--name", "../up"], "name must be letters"],
    [["--tokenise"], "tokenise does not apply to the format trl"],
    [["--exclude", "absent.jsonl"], "absent.jsonl: no such file"],
    [["--exclude", "sample"], "every item is left out: 200 excluded"],
    [["--preferences"], "every item is left out: 200 no-slip"],
    [["-o", "-"], "cannot go to standard output"],
  ])("%j is refused, and nothing is written", (more, message) => {
    const { folder, qmwp } = scratch();
    const { status, stderr } = qmwp(args("sample", ...more));
    expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(message), []]);
  });
});
