import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { RequestError } from "./errors.js";

export type Failure = ConstructorParameters<typeof RequestError>[0];

const MAX_RETRY_AFTER_MS = 120_000;
const TRANSIENT_STATUSES = [408, 409, 429];
const FATAL_STATUSES = [401, 402, 403, 404, 405];
const FATAL_CODES = ["model_not_found", "insufficient_quota", "invalid_api_key"];

const Detail = Schema.Struct({
  message: Schema.String,
  code: Schema.optional(Schema.Unknown),
  type: Schema.optional(Schema.Unknown),
});
/** OpenAI nests the detail, vLLM may not, and Hugging Face gives a bare string. */
const decodeError = Schema.decodeUnknownOption(
  Schema.parseJson(Schema.Union(Schema.Struct({ error: Schema.Union(Detail, Schema.String) }), Detail)),
);

function detailOf(body: string): typeof Detail.Type {
  const found = Option.getOrElse(decodeError(body), () => ({ error: body }));
  const detail = "error" in found ? found.error : found;
  return typeof detail === "string" ? { message: detail } : detail;
}

/** The wait that a reply asks for, in milliseconds and capped. */
export function retryAfter(headers: Headers, now: number = Date.now()): number | undefined {
  const [millis, value] = [headers.get("retry-after-ms") ?? "", headers.get("retry-after") ?? ""];
  const isNumber = (text: string): boolean => /^\d+(?:\.\d+)?$/.test(text);
  const wait = isNumber(millis) ? Number(millis) : isNumber(value) ? 1000 * Number(value) : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(wait, 0), MAX_RETRY_AFTER_MS);
}

/** What a reply that is no success means. `keyName` is the environment variable that holds the key. */
export function refusalOf({ status, headers }: Response, body: string, keyName: string): Failure {
  if (status < 400) {
    const target = headers.get("location")?.split("?", 1)[0] ?? "another address";
    const message = `HTTP ${status}: it redirects to ${target}; name that address itself if you trust it`;
    return { message, status, fatal: true, transient: false };
  }
  const detail = detailOf(body);
  const codes = [detail.code, detail.type].filter((code) => typeof code === "string");
  const fatal = FATAL_STATUSES.includes(status) || codes.some((code) => FATAL_CODES.includes(code));
  const hint =
    status === 404 ? " (check the address and the model's name)" : status === 401 ? ` (check ${keyName})` : "";
  return {
    message: `HTTP ${status}${hint}: ${detail.message.trim() || "no reason given"}`,
    status,
    code: codes[0],
    fatal,
    transient: !fatal && (status >= 500 || TRANSIENT_STATUSES.includes(status)),
    retryAfterMs: retryAfter(headers),
  };
}
