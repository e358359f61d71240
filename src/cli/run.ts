import type { Command } from "commander";
import { count } from "../report/format.js";
import { type RunOptions, STRATEGIES } from "../tasks/run/options.js";
import { runModel } from "../tasks/run/run-model.js";
import { asCount, asksServer, asNumber, readsProblems, type SummaryFlags, subcommand } from "./options.js";
import { attended, printSummary, warn } from "./terminal.js";

async function run(input: string, flags: Omit<RunOptions, "input"> & SummaryFlags): Promise<void> {
  const summary = await attended((task) => runModel({ ...flags, ...task, input }));
  const { kept, asked, cutOff, failed, firstFailure, promptTokens, completionTokens } = summary;
  const tokens = `${count(promptTokens)} prompt and ${count(completionTokens)} completion tokens`;
  printSummary(
    flags,
    summary,
    `Asked ${count(asked)}${kept ? `, and kept ${count(kept)} earlier answers` : ""}: ${tokens} in ${flags.output}`,
  );
  if (cutOff > 0) warn(`${count(cutOff)} replies were cut off; see --max-tokens`);
  if (failed === 0) return;
  warn(`${count(failed)} requests failed; the same command asks them again. The first: ${firstFailure}`);
  process.exitCode = 2;
}

export function addRun(program: Command): void {
  const command = subcommand(
    program,
    "run <file>",
    "ask a model on an OpenAI-compatible server; run it again to resume",
    "run q.jsonl --base-url http://localhost:8000/v1 --model qwen -o qwen.q.jsonl",
  )
    .requiredOption("--base-url <url>", "the server; its key is read from OPENAI_API_KEY")
    .requiredOption("--model <name>", "the model's name there")
    .requiredOption("-o, --output <file>", "the predictions, as JSON Lines")
    .option("--strategy <name>", `${STRATEGIES.join(", ")} (default: cot, or direct for translation)`)
    .option("--template <file>", "your own prompt, with {question} in it")
    .option("--examples <file>", "solved items for few-shot (default: our own)")
    .option("--shots <n>", "how many of them (default: 4)", asCount)
    .option("--system <text>", "a system message")
    .option("--samples <n>", "answers for each item (default: 1)", asCount)
    .option("--temperature <t>", 'default: 0, or 0.7 with several samples; "server" sends none', (text) =>
      text === "server" ? text : asNumber(text),
    )
    .option("--max-tokens <n>", "for one reply (default: 1024)", asCount)
    .option("--seed <n>", "sent to the server", asNumber)
    .option("--limit <n>", "ask only the first items", asCount);
  readsProblems(asksServer(command)).action(run);
}
