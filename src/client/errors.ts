import * as Data from "effect/Data";

/** A request to a model server failed. The message never holds a key. */
export class RequestError extends Data.TaggedError("RequestError")<{
  readonly message: string;
  /** Every other request would fail too: the key, the model's name or the address is wrong. */
  readonly fatal: boolean;
  /** Another attempt might have succeeded. */
  readonly transient: boolean;
  readonly status?: number | undefined;
  /** The server's or the system's name for the failure, such as `model_not_found` or `ECONNREFUSED`. */
  readonly code?: string | undefined;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs?: number | undefined;
}> {}
