#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { codeOf, InputError, OutputError, UsageError } from "../corpus/errors.js";
import { DownloadError } from "../corpus/fetch.js";
import { VERSION } from "../corpus/version.js";
import { addAugment } from "./augment.js";
import { addCorpora } from "./corpora.js";
import { addReport } from "./report.js";
import { addScore } from "./score.js";
import { addStats } from "./stats.js";
import { print } from "./terminal.js";
import { addVerify } from "./verify.js";

const FAILED = 2;
const EXPECTED_ERRORS = [InputError, OutputError, UsageError, DownloadError];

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
  .description("Turn math word problems into Q-MWP, and score models on them exactly.")
  .version(VERSION)
  .exitOverride();
for (const add of [addAugment, addVerify, addStats, addScore, addReport, addCorpora]) add(program);

process.stdout.on("error", (error) => process.exitCode ?? fail(error));
await program.parseAsync().catch(fail);
