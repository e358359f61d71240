import * as Schema from "effect/Schema";
import { must } from "../corpus/task.js";

/** Node's fetch itself gives up on a server that is silent for this long. */
const MAX_TIMEOUT_SECONDS = 300;

function isWebAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password } = new URL(text);
  return /^https?:$/.test(protocol) && !username && !password;
}

export const WebAddress = must(
  "an http or https address with no user name or password",
  Schema.String.pipe(Schema.filter(isWebAddress)),
);

function numberOption(
  expectation: string,
  schema: Schema.Schema<number>,
  usual: number,
): Schema.optionalWith<Schema.Schema<number>, { default: () => number }> {
  return Schema.optionalWith(must(expectation, schema), { default: () => usual });
}

/** How patient to be with any server. */
export const RequestOptions = Schema.Struct({
  /** Seconds for one attempt, from connecting to the reply's last byte. */
  timeout: numberOption(
    `above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds`,
    Schema.Positive.pipe(Schema.lessThanOrEqualTo(MAX_TIMEOUT_SECONDS)),
    120,
  ),
  retries: numberOption("a whole number from 0 to 20", Schema.Int.pipe(Schema.between(0, 20)), 5),
  /** Seconds before the first retry. Each later one waits twice as long. */
  backoff: numberOption("from 0 to 60 seconds", Schema.Number.pipe(Schema.between(0, 60)), 0.5),
  /** How many requests the caller keeps in flight. */
  concurrency: numberOption("a whole number from 1 to 256", Schema.Int.pipe(Schema.between(1, 256)), 4),
});
export type RequestOptions = typeof RequestOptions.Encoded;

/** An address that serves one model, as Hugging Face's do. */
export const EndpointOptions = Schema.Struct({ baseUrl: WebAddress, ...RequestOptions.fields });
/** Keep one object for a whole run: it is how the client knows that the server has answered before. */
export type Endpoint = typeof EndpointOptions.Type;

/** An OpenAI-compatible server. There is no default. */
export const ServerOptions = Schema.Struct({
  ...EndpointOptions.fields,
  model: must("a model's name", Schema.NonEmptyString),
});
export type ServerOptions = typeof ServerOptions.Encoded;
export type Server = typeof ServerOptions.Type;
