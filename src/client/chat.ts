import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { RequestError } from "./errors.js";
import { post } from "./http.js";
import type { Server } from "./server.js";

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** JSON as the model wrote it, which may be invalid. */
  readonly arguments: string;
}

export type ChatMessage =
  | { readonly role: "system" | "user"; readonly content: string }
  | { readonly role: "assistant"; readonly content: string; readonly toolCalls?: readonly ToolCall[] }
  | { readonly role: "tool"; readonly content: string; readonly toolCallId: string };

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema. */
  readonly parameters: object;
}

/** What is absent is left to the server. */
export interface ChatRequest {
  readonly messages: readonly ChatMessage[];
  readonly tools?: readonly Tool[] | undefined;
  readonly temperature?: number | undefined;
  readonly maxTokens?: number | undefined;
  readonly seed?: number | undefined;
}

export interface ChatReply {
  /** Empty if the model only called tools or only reasoned. */
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  /** Such as `stop`, `tool_calls`, or `length` for a reply that was cut off. */
  readonly finishReason: string | undefined;
  readonly usage: { readonly promptTokens: number; readonly completionTokens: number } | undefined;
}

function maybe<A, I>(schema: Schema.Schema<A, I>): Schema.optional<Schema.NullOr<Schema.Schema<A, I>>> {
  return Schema.optional(Schema.NullOr(schema));
}

const WireCall = Schema.Struct({
  id: maybe(Schema.String),
  // Some servers parse the arguments, against the protocol.
  function: Schema.Struct({ name: Schema.String, arguments: maybe(Schema.Union(Schema.String, Schema.Object)) }),
});
const Parts = Schema.Array(Schema.Struct({ type: Schema.String, text: maybe(Schema.String) }));
const Completion = Schema.Struct({
  choices: Schema.NonEmptyArray(
    Schema.Struct({
      message: Schema.Struct({
        content: maybe(Schema.Union(Schema.String, Parts)),
        tool_calls: maybe(Schema.Array(WireCall)),
      }),
      finish_reason: maybe(Schema.String),
    }),
  ),
  usage: maybe(Schema.Struct({ prompt_tokens: maybe(Schema.Number), completion_tokens: maybe(Schema.Number) })),
});

function toWire(message: ChatMessage): object {
  const { role, content } = message;
  if (message.role === "tool") return { role, content, tool_call_id: message.toolCallId };
  if (message.role !== "assistant" || !message.toolCalls?.length) return { role, content };
  const calls = message.toolCalls.map(({ id, ...call }) => ({ id, type: "function", function: call }));
  return { role, content: content || null, tool_calls: calls };
}

function toReply({ choices: [{ message, finish_reason }], usage }: typeof Completion.Type): ChatReply {
  const content = message.content ?? "";
  return {
    text:
      typeof content === "string" ? content : content.map(({ type, text }) => (type === "text" ? text : "")).join(""),
    toolCalls: (message.tool_calls ?? []).map(({ id, function: { name, arguments: given } }, index) => ({
      id: id || `call_${index}`,
      name,
      arguments: typeof given === "string" ? given : JSON.stringify(given ?? {}),
    })),
    finishReason: finish_reason ?? undefined,
    usage: usage
      ? { promptTokens: usage.prompt_tokens ?? 0, completionTokens: usage.completion_tokens ?? 0 }
      : undefined,
  };
}

/** OpenAI's reasoning models refuse `max_tokens`, and many other servers know only that name. */
const NEW_LIMIT_NAME = "max_completion_tokens";
const takesNewName = new WeakSet<Server>();

/** Asks an OpenAI-compatible server, with the key in `OPENAI_API_KEY` if that is set. */
export function chat(server: Server, request: ChatRequest): Effect.Effect<ChatReply, RequestError> {
  return Effect.suspend(() => {
    const { messages, tools, temperature, maxTokens, seed } = request;
    const isNew = takesNewName.has(server);
    const body = {
      model: server.model,
      messages: messages.map(toWire),
      tools: tools?.length ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
      temperature,
      seed,
      [isNew ? NEW_LIMIT_NAME : "max_tokens"]: maxTokens,
    };
    return post(server, { path: "/chat/completions", keyName: "OPENAI_API_KEY", body, reply: Completion }).pipe(
      Effect.map(toReply),
      Effect.catchIf(
        ({ code, message }) => !isNew && code === "unsupported_parameter" && message.includes(NEW_LIMIT_NAME),
        () => {
          takesNewName.add(server);
          return chat(server, request);
        },
      ),
    );
  });
}
