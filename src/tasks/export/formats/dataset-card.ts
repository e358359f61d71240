import { printYaml } from "../config-text.js";
import type { Contents } from "../format.js";
import type { Split } from "../options.js";

const HUB_SPLITS: Readonly<Record<Split, string>> = { train: "train", valid: "validation", test: "test" };

/** Tells `datasets.load_dataset` which files hold the splits. Left to guess, it would take the gold files too. */
export function datasetCard({ name, kind, files }: Contents): Record<string, string> {
  const dataFiles = Object.entries(files).map(([split, path]) => ({ split: HUB_SPLITS[split as Split], path }));
  const header = printYaml({ configs: [{ config_name: "default", data_files: dataFiles }] });
  return { "README.md": `---\n${header}---\n\n# ${name}\n\nMade from ${kind} by \`qmwp export\`.\n` };
}
