import { existsSync } from "node:fs";
import type { Command } from "commander";
import { CORPORA, pathOf, samplePath } from "../corpus/catalogue.js";
import { fetchCorpus } from "../corpus/fetch.js";
import { table } from "../report/columns.js";
import { type SummaryFlags, withExamples } from "./options.js";
import { attended, print, printAsJson } from "./terminal.js";

function list({ json }: SummaryFlags): void {
  const sample = {
    name: "sample",
    description: "200 problems written for qmwp",
    credit: "MIT",
    file: samplePath(),
  };
  const others = CORPORA.map((corpus) => {
    const { name, description, credit } = corpus;
    return { name, description, credit, file: existsSync(pathOf(corpus)) ? pathOf(corpus) : null };
  });
  const all = [sample, ...others];
  const rows = all.map(({ name, description, credit, file }) => [name, file ? "yes" : "no", description, credit]);
  if (json) printAsJson(all);
  else print(table([["name", "here", "content", "credit and licence"], ...rows], "l"));
}

async function fetchAll(names: readonly string[], { mirror }: { readonly mirror?: string }): Promise<void> {
  for (const name of names) {
    const { file, downloaded } = await attended((task) => fetchCorpus(name, { ...task, mirror }));
    print(`${downloaded ? "Saved" : "Already have"} ${file}; its checksum is right.`);
  }
}

export function addCorpora(program: Command): void {
  const corpora = program.command("corpora").description("list and download public data sets");
  const listing = corpora
    .command("list")
    .description("show the known data sets")
    .option("--json", "print them as JSON")
    .action(list);
  const fetching = corpora
    .command("fetch")
    .description("download data sets into corpora/ (or $QMWP_CORPORA) and check their checksums")
    .argument("<names...>", "names from `qmwp corpora list`")
    .option("--mirror <url>", "a server with the same paths as raw.githubusercontent.com")
    .action(fetchAll);
  withExamples(listing, "corpora list");
  withExamples(fetching, "corpora fetch math23k ape210k-test");
  withExamples(corpora, "corpora list", "corpora fetch math23k");
}
