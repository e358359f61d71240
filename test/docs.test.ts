import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ERROR_CLASSES, REASONS } from "../src/index.js";
import { CLI, scratch } from "./helpers.js";

const PAGES = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [join("docs", name)] : []));
const read = (page) => readFileSync(page, "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(.*)\n([^`]*(?:`[^`]+)*)^```$/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

test.each(PAGES.filter((page) => blocks(page, "sh").length > 0))("the commands of %s work", (page) => {
  const script = `qmwp() { "${process.execPath}" "${CLI}" "$@"; }\n${blocks(page, "sh").join("")}`;
  const { status, stderr } = spawnSync("sh", ["-ec", script], { cwd: scratch().folder, encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
});

test.each(PAGES.flatMap((page) => blocks(page, "js").map((code) => [page, code])))(
  "a program in %s runs",
  (_, code) => {
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });
    expect([status, stderr]).toEqual([0, ""]);
  },
);

test.each(["README.md", ...PAGES])("the links of %s lead somewhere", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("every skip reason and error class is explained", () => {
  const unexplained = (names, page) => Object.keys(names).filter((name) => !read(page).includes(`\`${name}\``));
  expect([...unexplained(REASONS, "docs/skips.md"), ...unexplained(ERROR_CLASSES, "docs/scoring.md")]).toEqual([]);
});
