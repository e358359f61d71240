import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./helpers.js";

test("a folder of src imports only from those above it in the architecture's table", () => {
  const order = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `([a-z]+)` /gm)].map(
    ([, folder]) => folder,
  );
  const rank = (file) => order.indexOf(file.split(sep)[0]);
  const files = readdirSync("src", { recursive: true }).filter((file) => file.includes(sep) && file.endsWith(".ts"));
  const upward = files.flatMap((file) =>
    [...readFileSync(join("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .filter(([, target]) => rank(file) < 0 || rank(join(dirname(file), target)) > rank(file))
      .map(([, target]) => `${file} imports ${target}`),
  );
  expect([files.length > 100, upward]).toEqual([true, []]);
});

test("every command's help has an example", () => {
  const { qmwp } = scratch();
  const lacking = (path) => {
    const help = qmwp([...path, "--help"]).stdout;
    const listed = help.split(/^Commands:\n/m)[1]?.split("\n\n")[0] ?? "";
    const below = [...listed.matchAll(/^ {2}(?!help)([a-z]+)/gm)].flatMap(([, name]) => lacking([...path, name]));
    return help.includes(`Examples:\n  qmwp ${path.join(" ")}`) ? below : [path.join(" "), ...below];
  };
  expect(lacking([])).toEqual([]);
}, 120_000);
