import * as Effect from "effect/Effect";
import { RequestError } from "./errors.js";

/** So many failures in a row show that the server has gone, or refuses every request of this form. */
const MAX_IN_A_ROW = 20;

/** Lets a run go on past requests that fail on their own, and keeps count of them. */
export class Failures {
  count = 0;
  /** The first failure's message. */
  first: string | undefined;
  private inARow = 0;

  orElse<A>(asking: Effect.Effect<A, RequestError>, fallback: A): Effect.Effect<A, RequestError> {
    return Effect.matchEffect(asking, {
      onSuccess: (answer) => {
        this.inARow = 0;
        return Effect.succeed(answer);
      },
      onFailure: (error) => {
        if (error.fatal) return Effect.fail(error);
        this.count++;
        this.first ??= error.message;
        if (++this.inARow < MAX_IN_A_ROW) return Effect.succeed(fallback);
        const message = `${MAX_IN_A_ROW} requests in a row failed; the last was to ${error.message}`;
        return Effect.fail(new RequestError({ message, fatal: true, transient: error.transient }));
      },
    });
  }
}
