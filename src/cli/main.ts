#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { RequestError } from "../client/errors.js";
import { codeOf, InputError, OutputError, UsageError } from "../corpus/errors.js";
import { DownloadError } from "../corpus/fetch.js";
import { checkDistinct } from "../corpus/output.js";
import { runTask } from "../corpus/task.js";
import { VERSION } from "../corpus/version.js";
import { withExamples } from "./options.js";
import { print } from "./terminal.js";

const FAILED = 2;
const EXPECTED_ERRORS = [InputError, OutputError, UsageError, DownloadError, RequestError];

/** Only the command that is asked for is loaded, so that each starts as if it were the only one. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  augment: async () => (await import("./augment.js")).addAugment,
  verify: async () => (await import("./verify.js")).addVerify,
  stats: async () => (await import("./stats.js")).addStats,
  score: async () => (await import("./score.js")).addScore,
  report: async () => (await import("./report.js")).addReport,
  run: async () => (await import("./run.js")).addRun,
  numtrans: async () => (await import("./numtrans.js")).addNumtrans,
  corpora: async () => (await import("./corpora.js")).addCorpora,
  units: async () => (await import("./units.js")).addUnits,
  extract: async () => (await import("./extract.js")).addExtract,
  dimeval: async () => (await import("./dimeval.js")).addDimEval,
  export: async () => (await import("./export.js")).addExport,
};

function fail(error: unknown): void {
  // A reader such as `head` closing the pipe has all that it wants.
  if (codeOf(error) === "EPIPE") return;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : FAILED;
  if (error instanceof CommanderError) return;
  const expected = EXPECTED_ERRORS.some((type) => error instanceof type) || codeOf(error) === "ENOSPC";
  print(
    expected ? `qmwp: error: ${(error as Error).message}` : `qmwp: internal error: ${(error as Error).stack}`,
    process.stderr,
  );
}

// Every core is busy with a worker already, so helper threads for the collector would only compete with them.
setFlagsFromString("--no-parallel-scavenge");

const program = new Command("qmwp")
  .description("A workbench for language models on quantities: Q-MWP, DimEval, units, and numbers in translation.")
  .version(VERSION)
  .option("--kb <file>", "lay your own units over the knowledge base")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .hook("preAction", async (_, command) => {
    const { kb, output } = command.optsWithGlobals();
    if (kb === undefined) return;
    await runTask(checkDistinct([kb], [output]), {});
    await (await import("../knowledge/overlay.js")).useUnits(kb);
  });
withExamples(program, "augment math23k --eta 0.5 -o train.jsonl", "score q.jsonl my-model.jsonl --out reports");
const asked = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
for (const [, load] of asked.length > 0 ? asked : Object.entries(COMMANDS)) (await load())(program);

process.stdout.on("error", (error) => process.exitCode ?? fail(error));
await program.parseAsync().catch(fail);
