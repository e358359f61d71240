import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { RequestError } from "./errors.js";
import { post } from "./http.js";
import type { Endpoint } from "./server.js";

export interface MaskFilling {
  readonly token: string;
  /** Its probability. */
  readonly score: number;
}

const Fillings = Schema.NonEmptyArray(Schema.Struct({ token_str: Schema.String, score: Schema.Number }));

/**
 * The likeliest tokens for the one mask in a text, by the Hugging Face inference protocol. The endpoint's `baseUrl` is
 * the model's whole address, and the key is `HF_TOKEN` if that is set.
 */
export function fillMask(endpoint: Endpoint, text: string, topK = 5): Effect.Effect<MaskFilling[], RequestError> {
  const body = { inputs: text, parameters: { top_k: topK } };
  return Effect.map(post(endpoint, { path: "", keyName: "HF_TOKEN", body, reply: Fillings }), (fillings) =>
    fillings.map(({ token_str, score }) => ({ token: token_str, score })),
  );
}
