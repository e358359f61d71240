import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licences of the bundled packages ask that their notices travel with their code. */
function notices(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const texts = [...folders].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
      .map((file) => `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, file), "utf8")}`),
  );
  return texts.join(`\n${"-".repeat(80)}\n\n`);
}

for (const file of readdirSync(".").includes("dist") ? readdirSync("dist") : []) {
  if (file.endsWith(".js")) rmSync(join("dist", file));
}
// Unbundled, mathjs and effect alone would add seconds to every start.
const { metafile } = await build({
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", testing: "src/testing.ts", worker: "src/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
  // The arbitraries in qmwp/testing must be those of the user's own fast-check.
  external: ["fast-check"],
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  logLevel: "warning",
});
copyFileSync("src/units/table.tsv", "dist/table.tsv");
const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices(bundled));
