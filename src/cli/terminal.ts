import { printJson } from "../corpus/json.js";
import type { Progress, TaskOptions } from "../corpus/task.js";
import { count } from "../report/format.js";

const FIRST_SHOWN_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";
const CONTROL = /(?!\n)\p{Cc}/gu;

/** Text from files must not move the cursor or retitle the window. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${text.replace(CONTROL, "�")}\n`);
}

export function printAsJson(value: unknown, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${printJson(value)}\n`);
}

export function warn(message: string): void {
  print(`qmwp: warning: ${message}`, process.stderr);
}

/** Summaries make way when a result is being written to standard output. */
export function summaryStream(...outputs: readonly (string | undefined)[]): NodeJS.WriteStream {
  return outputs.includes("-") ? process.stderr : process.stdout;
}

const EXIT_ON_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Runs a task with a progress line on a terminal, and lets it clean up after Ctrl-C. */
export async function attended<A>(
  task: (options: Pick<TaskOptions, "signal" | "onProgress">) => Promise<A>,
): Promise<A> {
  const interruption = new AbortController();
  const stop = (signal: keyof typeof EXIT_ON_SIGNAL): void => interruption.abort(EXIT_ON_SIGNAL[signal]);
  const signals = Object.keys(EXIT_ON_SIGNAL);
  for (const signal of signals) process.once(signal, stop);
  let nextDraw = Date.now() + FIRST_SHOWN_MS;
  let drawn = false;
  const draw = ({ step, done, total }: Progress): void => {
    if (Date.now() < nextDraw) return;
    [nextDraw, drawn] = [Date.now() + REDRAW_MS, true];
    const share = total ? ` of ${count(total)} (${Math.floor((100 * done) / total)}%)` : "";
    process.stderr.write(`${CLEAR_LINE}${step}: ${count(done)}${share}`);
  };
  try {
    return await task({ signal: interruption.signal, onProgress: process.stderr.isTTY ? draw : undefined });
  } finally {
    if (drawn) process.stderr.write(CLEAR_LINE);
    for (const signal of signals) process.off(signal, stop);
    if (interruption.signal.aborted) process.exit(interruption.signal.reason);
  }
}

/** Prints a command's result for a person, or with `--json` for a program. */
export function printSummary(
  flags: { readonly json?: boolean; readonly output?: string | undefined },
  figures: unknown,
  text: string,
): void {
  if (flags.json) printAsJson(figures, summaryStream(flags.output));
  else print(text, summaryStream(flags.output));
}
