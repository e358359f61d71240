import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { describe, expect, it, vi } from "vitest";
import { buildItems, runModel, scorePredictions } from "../../src/index.js";
import { useTool } from "../../src/tasks/run/tools.js";
import { CLI, localServer, readLines, SAMPLE, scratch } from "../helpers.js";

const sums = (count) =>
  Array.from({ length: count }, (_, n) => ({ id: `p${n}`, question: `${n}加1是多少？`, ans: String(n + 1) }));
const numberIn = ({ messages }) => Number.parseInt(messages.findLast(({ role }) => role === "user").content, 10);

function say(response, message, finish_reason = "stop") {
  const choices = [{ message: typeof message === "string" ? { content: message } : message, finish_reason }];
  response.end(JSON.stringify({ choices, usage: { prompt_tokens: 10, completion_tokens: 2 } }));
}

async function setUp(items, reply = (body, response) => say(response, `答案：${numberIn(body) + 1}`)) {
  const [folder, bodies] = [scratch(), []];
  const baseUrl = await localServer(async (request, response) => {
    bodies.push(await json(request));
    reply(bodies.at(-1), response, request);
  });
  const options = {
    input: folder.write("set.jsonl", items),
    output: folder.path("out.jsonl"),
    baseUrl,
    model: "m",
    backoff: 0,
  };
  return {
    ...folder,
    bodies,
    options,
    run: (more) => runModel({ ...options, ...more }),
    saved: () => readLines(options.output),
  };
}

describe("a run", () => {
  it("gets through throttling, errors, stalls and malformed replies, within its concurrency", async () => {
    const troubles = [
      (response) => response.writeHead(429, { "retry-after": "0" }).end(),
      (response) => response.writeHead(503).end(),
      (response) => response.write('{"choices": ['),
      (response) => response.end("<html>"),
      (response) => response.destroy(),
    ];
    let [open, most] = [0, 0];
    const { run, saved } = await setUp(sums(12), (body, response) => {
      const trouble = troubles[numberIn(body)];
      troubles[numberIn(body)] = undefined;
      if (trouble) return trouble(response);
      most = Math.max(most, ++open);
      setTimeout(() => say(response, `答案：${numberIn(body) + 1}`, open-- && "stop"), 20);
    });
    expect(await run({ concurrency: 3, timeout: 1 })).toMatchObject({
      asked: 12,
      failed: 0,
      promptTokens: 120,
      completionTokens: 24,
    });
    expect(saved().map(({ id }) => id)).toEqual(sums(12).map(({ id }) => id));
    expect([scorePredictions(sums(12), saved()).accuracy.value, most <= 3]).toEqual([1, true]);
  });

  it("records failed and cut-off replies as such, and asks only the failed again", async () => {
    let isBroken = true;
    const { run, saved, bodies } = await setUp(sums(3), (body, response) => {
      if (numberIn(body) === 0 && isBroken) return response.writeHead(500).end();
      say(
        response,
        numberIn(body) === 1 ? "先算" : String(numberIn(body) + 1),
        numberIn(body) === 1 ? "length" : "stop",
      );
    });
    await run({ retries: 1 });
    expect(scorePredictions(sums(3), saved()).errors).toEqual({ "request-failed": 1, "cut-off": 1 });
    isBroken = false;
    bodies.length = 0;
    await run();
    expect([bodies.map(numberIn), saved().map(({ status }) => status)]).toEqual([[0], ["ok", "cut-off", "ok"]]);
  });

  it("resumes after kill -9 in mid-line, with nothing lost and nothing asked twice", async () => {
    let isStalled = true;
    const { run, saved, bodies, options, folder } = await setUp(sums(20), (body, response) => {
      if (!isStalled || numberIn(body) < 8) say(response, String(numberIn(body) + 1));
    });
    const child = spawn(process.execPath, [
      CLI,
      "run",
      options.input,
      "--base-url",
      options.baseUrl,
      "--model",
      "m",
      "-o",
      options.output,
    ]);
    await vi.waitFor(() => expect([saved().length, bodies.length]).toEqual([8, 12]), { timeout: 20_000 });
    await expect(run()).rejects.toThrow(/is writing it/);
    child.kill("SIGKILL");
    await once(child, "exit");
    appendFileSync(options.output, Buffer.from('{"id":"p8","prediction":"答').subarray(0, -1));
    [isStalled, bodies.length] = [false, 0];
    expect(await run()).toMatchObject({ kept: 8, asked: 12 });
    expect([Math.min(...bodies.map(numberIn)), bodies.length]).toEqual([8, 12]);
    expect(scorePredictions(sums(20), saved()).accuracy.value).toBe(1);
    expect(readdirSync(folder)).toEqual(["out.jsonl", "set.jsonl"]);
  });

  it("refuses to mix in another model, prompt or data, and leaves the file alone", async () => {
    const { run, options, write } = await setUp(sums(2));
    await run();
    const before = readFileSync(options.output);
    await expect(run({ model: "other" })).rejects.toThrow(/the model m/);
    await expect(run({ strategy: "direct" })).rejects.toThrow(/the strategy cot/);
    await expect(run({ system: "Be brief." })).rejects.toThrow(/another text, prompt/);
    await expect(
      run({
        input: write(
          "b.jsonl",
          sums(2).map((item) => ({ ...item, question: "别的题" })),
        ),
      }),
    ).rejects.toThrow(/another text/);
    await expect(run({ input: write("c.jsonl", sums(1)) })).rejects.toThrow(/other data/);
    expect(readFileSync(options.output)).toEqual(before);
  });

  it.each(["my notes", '{"id":"p0","prediction":"3"}'])("does not overwrite a file that holds %s", async (content) => {
    const { run, write } = await setUp(sums(1));
    const output = write("out.jsonl", content);
    await expect(run()).rejects.toThrow(/line 1: it was not written by/);
    expect(readFileSync(output, "utf8")).toBe(content);
  });

  it("stops at once on a wrong key, which it writes nowhere", async () => {
    vi.stubEnv("OPENAI_API_KEY", "sk-a-made-up-key-for-this-test");
    const { run, bodies, options } = await setUp(sums(50), (_, response, { headers }) =>
      response.writeHead(401).end(JSON.stringify({ error: { message: `Bad key ${headers.authorization}` } })),
    );
    const error = await run({ concurrency: 1 }).catch((thrown) => thrown);
    vi.unstubAllEnvs();
    expect([error.fatal, bodies.length]).toEqual([true, 1]);
    expect(error.message + readFileSync(options.output)).not.toContain("made-up-key");
  });

  it("adds samples and items to an earlier run", async () => {
    const { run, saved, bodies } = await setUp(sums(2));
    await run({ limit: 1, temperature: 1, seed: 5 });
    await run({ samples: 2, temperature: 1, seed: 5, concurrency: 1 });
    expect(saved().map(({ id, sample }) => id + sample)).toEqual(["p00", "p01", "p10", "p11"]);
    expect(bodies.map(({ seed }) => seed)).toEqual([5, 6, 5, 6]);
  });
});

describe("strategies", () => {
  it("few-shot never shows an item its own answer", async () => {
    const items = SAMPLE.slice(0, 5);
    const { run, bodies, options } = await setUp(items);
    await run({ examples: options.input, shots: 5 });
    expect(
      bodies.map(
        ({ messages }) => new Set(messages.filter(({ role }) => role === "user").map(({ content }) => content)).size,
      ),
    ).toEqual([5, 5, 5, 5, 5]);
    expect(bodies.map(({ messages }) => messages.length)).toEqual([9, 9, 9, 9, 9]);
  });

  it("few-shot shows DimEval examples of the item's own task and language", async () => {
    const { run, bodies } = await setUp([...buildItems({ perTask: 1, lang: "en", tasks: ["unit-conversion"] })]);
    await run({ strategy: "few-shot", shots: 2 });
    const asked = bodies[0].messages.filter(({ role }) => role === "user");
    expect(asked.map(({ content }) => /how many.*\n\(A\) /i.test(content))).toEqual([true, true, true]);
  });

  it("a template takes the question as plain text", async () => {
    const { run, bodies, write } = await setUp([{ question: "$& {question} 多少？", ans: "1" }]);
    await run({ template: write("t.txt", "\ufeffQ: {question}\r\n\\boxed{}\r\n") });
    expect(bodies[0].messages).toEqual([{ role: "user", content: "Q: $& {question} 多少？\n\\boxed{}" }]);
  });

  it("tools feeds results back, and cuts off a model that never stops calling", async () => {
    const call = {
      id: "c",
      function: { name: "convert_units", arguments: '{"value": 2.5, "from": "千克", "to": "g"}' },
    };
    const { run, saved } = await setUp(sums(2), (body, response) => {
      const last = body.messages.at(-1);
      say(
        response,
        last.role === "tool" && numberIn(body) === 0 ? last.content : { content: null, tool_calls: [call] },
      );
    });
    await run({ strategy: "tools" });
    expect(saved()).toMatchObject([{ prediction: "= 2500 g", prompt_tokens: 20 }, { status: "cut-off" }]);
  });

  it.each([
    ["calculate", '{"expression": "0.1+0.2"}', /^= 0.3$/],
    ["calculate", '{"expression": "process.exit(1)"}', /^Error/],
    ["calculate", "{", /^Error: the arguments/],
    ["convert_units", '{"value": "1", "from": "poundal", "to": "dyn/cm"}', /^Error: cannot convert/],
    ["search", "{}", /no such tool/],
  ])("the tool %s answers %s", (name, json, answer) => {
    expect(useTool({ id: "1", name, arguments: json })).toMatch(answer);
  });
});
