import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import * as Schema from "effect/Schema";
import { codeOf, describe } from "../corpus/errors.js";
import { INPUT_LIMITS } from "../corpus/limits.js";
import { RequestError } from "./errors.js";
import { type Failure, refusalOf } from "./refusal.js";
import type { Endpoint } from "./server.js";

/** One exchange of JSON. */
export interface Call<A, I> {
  /** Added to the endpoint's own path. */
  readonly path: string;
  /** The environment variable that holds the key, if the server needs one. */
  readonly keyName: string;
  readonly body: object;
  readonly reply: Schema.Schema<A, I>;
}

const MAX_BACKOFF = Duration.seconds(30);
const MAX_MESSAGE_LENGTH = 400;
/** A shorter key is a placeholder such as EMPTY, which a model may well say for its own reasons. */
const MIN_SECRET_LENGTH = 16;
/** These show that something listens at the address. */
const HUNG_UP = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET", "UND_ERR_HEADERS_TIMEOUT"];

const reached = new WeakSet<Endpoint>();

function addressOf({ baseUrl }: Endpoint, path: string): URL {
  const url = new URL(baseUrl);
  const base = url.pathname.replace(/\/+$/, "");
  if (path) url.pathname = base.endsWith(path) ? base : base + path;
  return url;
}

/** Undefined if it is too long to keep. */
async function readBody({ body }: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > INPUT_LIMITS.recordBytes) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function networkFailure(endpoint: Endpoint, error: unknown): Failure {
  const cause = (error as Error).cause ?? error;
  const code = codeOf(cause);
  const fatal = !reached.has(endpoint) && !HUNG_UP.includes(code ?? "");
  const message = `${fatal ? "cannot reach it" : "the connection failed"}: ${describe(cause) || code}`;
  return { message, code, fatal, transient: true };
}

function attempt<A, I>(endpoint: Endpoint, url: URL, key: string, call: Call<A, I>): Effect.Effect<A, Failure> {
  const passing = (message: string): Failure => ({ message, fatal: false, transient: true });
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const exchange = async (signal: AbortSignal): Promise<[Response, string | undefined]> => {
    // A redirect is never followed, so neither the key nor the text goes anywhere that the user did not name.
    const options = { method: "POST", headers, body: JSON.stringify(call.body), redirect: "manual", signal } as const;
    const response = await fetch(url, options);
    reached.add(endpoint);
    return [response, await readBody(response)];
  };
  const decode = ([response, body]: [Response, string | undefined]): Effect.Effect<A, Failure> => {
    if (!response.ok) return Effect.fail(refusalOf(response, body ?? "", call.keyName));
    if (body === undefined) {
      const message = `the reply is longer than ${INPUT_LIMITS.recordBytes / 2 ** 20} MiB`;
      return Effect.fail({ message, fatal: false, transient: false });
    }
    const text = key.length >= MIN_SECRET_LENGTH ? body.replaceAll(key, "***") : body;
    return Effect.mapError(Schema.decode(Schema.parseJson(call.reply))(text), () =>
      passing(`the reply is malformed: ${text || "it is empty"}`),
    );
  };
  return Effect.tryPromise({ try: exchange, catch: (error) => networkFailure(endpoint, error) }).pipe(
    Effect.timeoutFail({
      duration: Duration.seconds(endpoint.timeout),
      onTimeout: () => passing(`no whole reply came within ${endpoint.timeout} s`),
    }),
    Effect.flatMap(decode),
  );
}

function retrying({ retries, backoff }: Endpoint): Schedule.Schedule<unknown, Failure> {
  return Schedule.exponential(Duration.seconds(backoff)).pipe(
    Schedule.modifyDelay((_, delay) => Duration.min(delay, MAX_BACKOFF)),
    Schedule.jittered,
    Schedule.intersect(Schedule.recurs(retries)),
    Schedule.zipRight(Schedule.recurWhile(({ transient }: Failure) => transient)),
    Schedule.modifyDelay(({ retryAfterMs = 0 }, delay) => Duration.max(delay, Duration.millis(retryAfterMs))),
  );
}

/** Posts JSON and decodes the reply, trying again after a failure that may pass. */
export function post<A, I>(endpoint: Endpoint, call: Call<A, I>): Effect.Effect<A, RequestError> {
  return Effect.suspend(() => {
    const url = addressOf(endpoint, call.path);
    const key = process.env[call.keyName]?.trim() ?? "";
    const scrub = (text: string): string => (key ? text.replaceAll(key, "***") : text);
    const toError = ({ message, code, ...failure }: Failure): RequestError => {
      // Scrubbed before it is cut, or half a key could remain. The query is left out, as it may hold a key too.
      const reason = scrub(message).replace(/\s+/g, " ").slice(0, MAX_MESSAGE_LENGTH);
      return new RequestError({
        ...failure,
        code: code && scrub(code),
        message: `${url.origin}${url.pathname}: ${reason}`,
      });
    };
    if (!/^[ -~]*$/.test(key)) {
      const message = `${call.keyName} holds a character that a key cannot have`;
      return new RequestError({ message, fatal: true, transient: false });
    }
    return attempt(endpoint, url, key, call).pipe(Effect.retry(retrying(endpoint)), Effect.mapError(toError));
  });
}
