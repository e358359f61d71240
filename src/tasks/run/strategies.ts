import { readFile } from "node:fs/promises";
import * as Effect from "effect/Effect";
import type { ChatMessage, ChatReply, Tool } from "../../client/chat.js";
import type { RequestError } from "../../client/errors.js";
import { resolveCorpus } from "../../corpus/catalogue.js";
import { InputError, inputError, UsageError } from "../../corpus/errors.js";
import type { Item, ItemKind } from "../item.js";
import { loadItems } from "../kinds.js";
import { examplePicker } from "./examples.js";
import { type Settings, type StrategyName, TRANSLATION_STRATEGIES } from "./options.js";
import { CONVERSION_RULES, postEdit } from "./post-edit.js";
import { TOOLS, useTool } from "./tools.js";

export type Ask = (messages: readonly ChatMessage[], tools?: readonly Tool[]) => Effect.Effect<ChatReply, RequestError>;

export interface Strategy {
  readonly name: StrategyName;
  /** The start of the conversation. */
  open(item: Item): readonly ChatMessage[];
  /** Sees it through to a final reply. */
  converse(messages: readonly ChatMessage[], ask: Ask, item: Item): Effect.Effect<ChatReply, RequestError>;
}

const PLACEHOLDER = "{question}";
const MAX_TOOL_ROUNDS = 10;
const USE_TOOLS = "Use the tools for every calculation and unit conversion.";

/** A model that is still calling tools after the last round counts as cut off. */
function withTools(messages: readonly ChatMessage[], ask: Ask, rounds: number): Effect.Effect<ChatReply, RequestError> {
  return Effect.flatMap(ask(messages, TOOLS), (reply) => {
    const { text: content, toolCalls, finishReason } = reply;
    if (toolCalls.length === 0 || finishReason === "length") return Effect.succeed(reply);
    if (rounds === 0) return Effect.succeed({ ...reply, finishReason: "length" });
    const results = toolCalls.map((call) => ({ role: "tool" as const, toolCallId: call.id, content: useTool(call) }));
    return withTools([...messages, { role: "assistant", content, toolCalls }, ...results], ask, rounds - 1);
  });
}

function user(content: string): ChatMessage {
  return { role: "user", content };
}

function readTemplate(file: string): Effect.Effect<string, InputError> {
  const read = async (): Promise<string> => new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  return Effect.tryPromise({ try: read, catch: (cause) => inputError(file, cause) }).pipe(
    Effect.filterOrFail(
      (text) => text.includes(PLACEHOLDER),
      () => new InputError({ file, place: undefined, problem: `the template has no ${PLACEHOLDER}` }),
    ),
    Effect.map((text) => text.replaceAll("\r\n", "\n").trimEnd()),
  );
}

function opening(
  name: StrategyName,
  kind: ItemKind,
  settings: Settings,
): Effect.Effect<Strategy["open"], InputError | UsageError> {
  return Effect.gen(function* () {
    if (name === "template") {
      const template = yield* readTemplate(settings.template ?? "");
      return (item) => [user(template.replaceAll(PLACEHOLDER, () => item.original_text))];
    }
    if (name === "in-context") return (item) => [user(`${CONVERSION_RULES}\n${kind.prompt(item, "direct")}`)];
    if (name === "post-edit" || name === "post-edit-model") return (item) => [user(kind.prompt(item, "direct"))];
    if (name !== "few-shot") return (item) => [user(kind.prompt(item, name === "tools" ? "cot" : name))];
    const { examples, shots } = settings;
    const pool = examples
      ? yield* loadItems(resolveCorpus(examples), { encoding: settings.encoding })
      : { kind, items: yield* kind.examples(shots) };
    if (pool.kind !== kind)
      return yield* new UsageError({ message: `${examples} holds ${pool.kind.name}, and not ${kind.name}` });
    if (pool.items.some(({ translation }) => kind.name === "translation tests" && !translation)) {
      return yield* new UsageError({ message: `each example in ${examples} needs a whole "translation"` });
    }
    const examplesFor = examplePicker(pool.items, shots);
    return (item) => [
      ...examplesFor(item).flatMap((example) => [
        user(kind.prompt(example, "cot")),
        { role: "assistant" as const, content: kind.reply(example, "cot") },
      ]),
      user(kind.prompt(item, "cot")),
    ];
  });
}

export function strategyOf(kind: ItemKind, settings: Settings): Effect.Effect<Strategy, InputError | UsageError> {
  return Effect.gen(function* () {
    const { template, examples } = settings;
    const translates = kind.name === "translation tests";
    const name = settings.strategy ?? (template ? "template" : examples ? "few-shot" : kind.usualStyle);
    const isUnfit =
      name === "equation"
        ? kind.name !== "word problems"
        : TRANSLATION_STRATEGIES.some((each) => each === name) && !translates;
    if (isUnfit) return yield* new UsageError({ message: `the strategy ${name} is not for ${kind.name}` });
    if ((name === "template") !== !!template)
      return yield* new UsageError({ message: "the template strategy and a template file go together" });
    if (examples && name !== "few-shot")
      return yield* new UsageError({ message: "examples are only for the few-shot strategy" });
    const open = yield* opening(name, kind, settings);
    const content = [settings.system, name === "tools" && USE_TOOLS].filter(Boolean).join("\n");
    return {
      name,
      open: (item) => (content ? [{ role: "system", content }, ...open(item)] : open(item)),
      converse(messages, ask, item) {
        if (name === "tools") return withTools(messages, ask, MAX_TOOL_ROUNDS);
        if (!name.startsWith("post-edit")) return ask(messages);
        return Effect.flatMap(ask(messages), (reply) => postEdit(reply, item, name === "post-edit" ? undefined : ask));
      },
    };
  });
}
