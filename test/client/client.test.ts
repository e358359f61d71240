import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Effect, Fiber, TestClock, TestContext } from "effect";
import { afterEach, expect, test, vi } from "vitest";
import { chat } from "../../src/client/chat.js";
import { fillMask } from "../../src/client/fill-mask.js";
import { retryAfter } from "../../src/client/refusal.js";
import { ServerOptions } from "../../src/client/server.js";
import { decodeOptions } from "../../src/corpus/task.js";
import { localServer } from "../helpers.js";

afterEach(() => vi.unstubAllEnvs());

const KEY = "made-up-key-0123456789";
const HELLO = { messages: [{ role: "user", content: "hello" }] };
const reply = (status, body, headers?) => (response) =>
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
const says = (content) => reply(200, { choices: [{ message: { content }, finish_reason: "stop" }] });
const failure = (effect) => Effect.runPromise(Effect.flip(effect));

/** A server that answers by a script, whose last step repeats. */
async function scripted(steps, options = {}) {
  const seen = [];
  const address = await localServer(async (request, response) => {
    seen.push({ url: request.url, key: request.headers.authorization, body: await json(request) });
    steps[Math.min(seen.length, steps.length) - 1](response);
  });
  const server = decodeOptions(ServerOptions, {
    baseUrl: `${address}/v1/`,
    model: "m",
    backoff: 0,
    retries: 2,
    ...options,
  });
  return { seen, server };
}

test("tools and their results travel in OpenAI's form", async () => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  const wireCall = { id: "c", type: "function", function: { name: "add", arguments: "{}" } };
  const message = { content: null, reasoning_content: "hm", tool_calls: [wireCall] };
  const usage = { prompt_tokens: 7, completion_tokens: 2 };
  const { seen, server } = await scripted([reply(200, { choices: [{ message, finish_reason: "tool_calls" }], usage })]);
  const toolCalls = [{ id: "c", name: "add", arguments: "{}" }];
  const tool = { name: "add", description: "Adds", parameters: { type: "object" } };
  const messages = [
    { role: "assistant", content: "", toolCalls },
    { role: "tool", content: "3", toolCallId: "c" },
  ];
  expect(
    await Effect.runPromise(chat(server, { messages, tools: [tool], temperature: 0, maxTokens: 9, seed: 1 })),
  ).toEqual({
    text: "",
    toolCalls,
    finishReason: "tool_calls",
    usage: { promptTokens: 7, completionTokens: 2 },
  });
  const sent = [
    { role: "assistant", content: null, tool_calls: [wireCall] },
    { role: "tool", content: "3", tool_call_id: "c" },
  ];
  const body = {
    model: "m",
    messages: sent,
    tools: [{ type: "function", function: tool }],
    temperature: 0,
    max_tokens: 9,
    seed: 1,
  };
  expect(seen).toEqual([{ url: "/v1/chat/completions", key: `Bearer ${KEY}`, body }]);
});

test("fill-mask sends its own key, and only that", async () => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  vi.stubEnv("HF_TOKEN", "");
  const { seen, server } = await scripted([reply(200, [{ token_str: "3", score: 0.5, token: 1, sequence: "3 m" }])]);
  expect(await Effect.runPromise(fillMask(server, "[MASK] m", 2))).toEqual([{ token: "3", score: 0.5 }]);
  expect(seen).toEqual([{ url: "/v1/", key: undefined, body: { inputs: "[MASK] m", parameters: { top_k: 2 } } }]);
});

test.each([
  ...[408, 409, 429, 500, 503].map((status) => [`HTTP ${status}`, reply(status, "busy")]),
  ["a dropped connection", (response) => response.destroy()],
  ["a stalled body", (response) => response.writeHead(200).write("{")],
  ["broken JSON", reply(200, "{")],
  ["a reply with no choice", reply(200, { choices: [] })],
])("%s is tried again", async (_, step) => {
  const { server } = await scripted([step, says("hi")], { timeout: 0.5, retries: 10 });
  expect((await Effect.runPromise(chat(server, HELLO))).text).toBe("hi");
});

test.each([
  [401, {}, true, 1],
  [403, {}, true, 1],
  [404, {}, true, 1],
  [400, { code: "model_not_found" }, true, 1],
  [429, { type: "insufficient_quota" }, true, 1],
  [400, { code: "context_length_exceeded" }, false, 1],
  [500, {}, false, 3],
])("HTTP %i %j: fatal is %s after %i attempts, and the key is scrubbed", async (status, detail, fatal, attempts) => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  const { seen, server } = await scripted([reply(status, { error: { message: `not for ${KEY}`, ...detail } })]);
  const error = await failure(chat(server, HELLO));
  expect([error.fatal, error.status, seen.length]).toEqual([fatal, status, attempts]);
  expect(error.message).toMatch(/not for \*\*\*$/);
});

test("a server that never answered is fatal, and one that went away is not", async () => {
  const listener = createServer((_, response) => says("hi")(response.setHeader("connection", "close")));
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const options = { baseUrl: `http://127.0.0.1:${listener.address().port}`, model: "m", retries: 0 };
  const [known, unknown] = [decodeOptions(ServerOptions, options), decodeOptions(ServerOptions, options)];
  await Effect.runPromise(chat(known, HELLO));
  await once(listener.close(), "close");
  expect([(await failure(chat(known, HELLO))).fatal, (await failure(chat(unknown, HELLO))).fatal]).toEqual([
    false,
    true,
  ]);
});

test("a redirect is not followed", async () => {
  const other = await scripted([says("hi")]);
  const { server } = await scripted([reply(307, "", { location: other.server.baseUrl })]);
  const error = await failure(chat(server, HELLO));
  expect([error.fatal, other.seen]).toEqual([true, []]);
  expect(error.message).toContain(`redirects to ${other.server.baseUrl}`);
});

test("an overlong reply is refused", async () => {
  const { server } = await scripted([says("x".repeat(9 * 2 ** 20))]);
  expect((await failure(chat(server, HELLO))).message).toContain("longer than 8 MiB");
});

test("a model that refuses max_tokens gets the newer name", async () => {
  const error = { code: "unsupported_parameter", message: "Use 'max_completion_tokens' instead." };
  const { seen, server } = await scripted([reply(400, { error }), says("hi")]);
  await Effect.runPromise(chat(server, { ...HELLO, maxTokens: 5 }));
  expect(seen[1].body).toEqual({ model: "m", ...HELLO, max_completion_tokens: 5 });
});

test.each([
  [{ "retry-after": "3" }, 3000],
  [{ "retry-after": "3", "retry-after-ms": "250" }, 250],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:09 GMT" }, 8000],
  [{ "retry-after": "86400" }, 120_000],
  [{ "retry-after": "soon" }, undefined],
])("%j asks for a wait of %s ms", (headers, wait) => {
  expect(retryAfter(new Headers(headers), 1000)).toBe(wait);
});

test("the retry waits as long as the server asks", async () => {
  const { server } = await scripted([reply(429, "", { "retry-after": "7" }), says("hi")]);
  const onTestClock = Effect.gen(function* () {
    const asking = yield* Effect.fork(chat(server, HELLO));
    while (!Array.from(yield* TestClock.sleeps()).includes(7000))
      yield* Effect.promise(() => new Promise(setImmediate));
    yield* TestClock.adjust(7000);
    return yield* Fiber.join(asking);
  });
  expect((await Effect.runPromise(Effect.provide(onTestClock, TestContext.TestContext))).text).toBe("hi");
});

test.each([
  { model: "m" },
  { baseUrl: "localhost:8000", model: "m" },
  { baseUrl: "http://me:pw@localhost", model: "m" },
])("%j names no server", (options) => expect(() => decodeOptions(ServerOptions, options)).toThrow(/^baseUrl /));
