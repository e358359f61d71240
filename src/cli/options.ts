import { type Command, InvalidArgumentError } from "commander";

export function asNumber(text: string): number {
  if (text.trim() === "" || Number.isNaN(Number(text))) throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

export function asList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

/** What every command that prints a summary takes. */
export interface SummaryFlags {
  readonly json?: boolean;
}

export function asCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a positive whole number.");
  return Number(text);
}

export const JSON_OPTION = ["--json", "print the summary as JSON"] as const;

/** Adds the options of every command that streams a file. Their names are those of the library's options. */
export function readsRecords(command: Command): Command {
  return command
    .option("--threads <n>", "threads for large inputs (default: one a core, at most 6)", asNumber)
    .option(...JSON_OPTION)
    .optionsGroup("Reading other layouts:")
    .option("--encoding <name>", "the text's encoding if it is not UTF-8, such as gb18030");
}

export function readsTexts(command: Command): Command {
  return readsRecords(command).option("--text-field <name>", "the field or column that holds the text");
}

export function readsProblems(command: Command): Command {
  return readsRecords(command)
    .option("--id-field <name>", "the field or column that holds the id")
    .option("--text-field <name>", "… the problem's text")
    .option("--segmented-field <name>", "… the segmented text")
    .option("--equation-field <name>", "… the equation")
    .option("--answer-field <name>", "… the answer");
}

export function withExamples(command: Command, ...examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  qmwp ${example}`).join("\n")}`);
}

export function subcommand(
  parent: Command,
  usage: string,
  description: string,
  ...examples: readonly string[]
): Command {
  return withExamples(parent.command(usage).description(description), ...examples);
}

/** Adds the options of every command that asks a model server. */
export function asksServer(command: Command): Command {
  return command
    .option("--concurrency <n>", "requests in flight (default: 4)", asCount)
    .option("--timeout <seconds>", "the time for one attempt (default: 120)", asNumber)
    .option("--retries <n>", "further attempts after a failure that may pass (default: 5)", asNumber);
}
