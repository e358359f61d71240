import { createHash } from "node:crypto";
import * as Effect from "effect/Effect";
import { chat } from "../../client/chat.js";
import type { RequestError } from "../../client/errors.js";
import { Failures } from "../../client/failures.js";
import { resolveCorpus } from "../../corpus/catalogue.js";
import { UsageError } from "../../corpus/errors.js";
import { checkDistinct } from "../../corpus/output.js";
import { decodeOptions, runTask } from "../../corpus/task.js";
import type { Item } from "../item.js";
import { loadItems } from "../kinds.js";
import { type Answer, appendAnswer, lockJournal, readJournal, replaceJournal } from "./journal.js";
import { type RunOptions, RunSettings, type Settings } from "./options.js";
import { type Ask, type Strategy, strategyOf } from "./strategies.js";

export interface RunSummary {
  /** Answers from an earlier run, and answers asked for in this one. */
  readonly kept: number;
  readonly asked: number;
  /** Over the whole file. */
  readonly cutOff: number;
  readonly failed: number;
  readonly firstFailure: string | undefined;
  readonly promptTokens: number;
  readonly completionTokens: number;
}

const SAMPLING_TEMPERATURE = 0.7;

function temperatureOf({ temperature, samples }: Settings): number | undefined {
  return temperature === "server" ? undefined : (temperature ?? (samples > 1 ? SAMPLING_TEMPERATURE : 0));
}

function requestHash(item: Item, strategy: Strategy, settings: Settings): string {
  const request = [strategy.open(item), temperatureOf(settings), settings.maxTokens, settings.seed];
  return createHash("sha256").update(JSON.stringify(request)).digest("hex").slice(0, 16);
}

/** Why an earlier answer does not belong to this run, if it does not. */
function mismatch(old: Answer, item: Item | undefined, strategy: Strategy, settings: Settings): string | undefined {
  if (old.model !== settings.model) return `the model ${old.model}`;
  if (old.strategy !== strategy.name) return `the strategy ${old.strategy}`;
  if (!item) return `other data, with the id ${old.id}`;
  return old.request === requestHash(item, strategy, settings)
    ? undefined
    : `another text, prompt, temperature, seed or token limit for the id ${old.id}`;
}

function answer(
  item: Item,
  sample: number,
  strategy: Strategy,
  settings: Settings,
  failures: Failures,
): Effect.Effect<Answer, RequestError> {
  const { model, maxTokens, seed, samples } = settings;
  const used = { prompt_tokens: 0, completion_tokens: 0 };
  let error: string | undefined;
  const ask: Ask = (messages, tools) =>
    chat(settings, {
      messages,
      tools,
      maxTokens,
      temperature: temperatureOf(settings),
      seed: seed === undefined ? undefined : seed + sample,
    }).pipe(
      Effect.tap(({ usage }) => {
        used.prompt_tokens += usage?.promptTokens ?? 0;
        used.completion_tokens += usage?.completionTokens ?? 0;
      }),
      Effect.tapError(({ message }) =>
        Effect.sync(() => {
          error = message;
        }),
      ),
    );
  return Effect.map(failures.orElse(strategy.converse(strategy.open(item), ask, item), undefined), (reply) => {
    const ending = reply?.finishReason;
    if (ending === "content_filter" || ending === "abort" || ending === "error")
      error = `the server ended the reply with ${ending}`;
    return {
      id: item.id,
      ...(samples > 1 && { sample }),
      prediction: reply?.text ?? "",
      status: error !== undefined ? "failed" : ending === "length" ? "cut-off" : "ok",
      ...(error !== undefined && { error }),
      model,
      strategy: strategy.name,
      request: requestHash(item, strategy, settings),
      ...used,
    };
  });
}

function summarise(answers: readonly Answer[], kept: number): RunSummary {
  const sum = (figure: (answer: Answer) => number | boolean): number =>
    answers.reduce((total, each) => total + Number(figure(each)), 0);
  return {
    kept,
    asked: answers.length - kept,
    cutOff: sum(({ status }) => status === "cut-off"),
    failed: sum(({ status }) => status === "failed"),
    firstFailure: answers.find(({ error }) => error)?.error,
    promptTokens: sum((each) => each.prompt_tokens),
    completionTokens: sum((each) => each.completion_tokens),
  };
}

/**
 * Asks a model each item of a file, saving each answer as it comes. Called again, it asks only what is missing or failed.
 * Rejects with `InputError`, `OutputError`, `UsageError`, or a `RequestError` that every request would meet.
 */
export async function runModel(options: RunOptions): Promise<RunSummary> {
  const settings = decodeOptions(RunSettings, options);
  const { output, samples, limit, concurrency } = settings;
  const task = Effect.gen(function* () {
    const input = resolveCorpus(settings.input);
    yield* checkDistinct([input, settings.examples, settings.template], [output]);
    const { kind, items } = yield* loadItems(input, options);
    const strategy = yield* strategyOf(kind, settings);
    yield* lockJournal(output);
    const byId = new Map(items.map((item) => [item.id, { item, answers: [] as Answer[] }]));
    for (const old of yield* readJournal(output)) {
      const entry = byId.get(old.id);
      if (old.status === "failed") continue;
      const cause = mismatch(old, entry?.item, strategy, settings);
      if (cause)
        return yield* new UsageError({
          message: `${output} holds answers made with ${cause}; name another output, or remove it`,
        });
      if (entry) entry.answers[old.sample ?? 0] ??= samples > 1 ? { ...old, sample: old.sample ?? 0 } : old;
    }
    const inOrder = (): Answer[] => [...byId.values()].flatMap(({ answers }) => answers);
    const kept = inOrder();
    // Failed answers and a torn line go first, so that the file can be scored at any moment.
    yield* replaceJournal(output, kept);
    const wanted = [...byId.values()]
      .slice(0, limit)
      .flatMap((entry) => Array.from({ length: samples }, (_, sample) => ({ ...entry, sample })));
    const missing = wanted.filter(({ answers, sample }) => !answers[sample]);
    const failures = new Failures();
    let [done, tokens] = [wanted.length - missing.length, 0];
    yield* Effect.forEach(
      missing,
      ({ item, answers, sample }) =>
        Effect.flatMap(answer(item, sample, strategy, settings, failures), (fresh) => {
          answers[sample] = fresh;
          tokens += fresh.prompt_tokens + fresh.completion_tokens;
          options.onProgress?.({ step: `asking (${tokens} tokens)`, done: ++done, total: wanted.length });
          return appendAnswer(output, fresh);
        }),
      { concurrency, discard: true },
    );
    yield* replaceJournal(output, inOrder());
    return summarise(inOrder(), kept.length);
  });
  return runTask(task, options);
}
