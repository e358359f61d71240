import * as Effect from "effect/Effect";
import type { RequestError } from "../../client/errors.js";
import type { Failures } from "../../client/failures.js";
import { fillMask, type MaskFilling } from "../../client/fill-mask.js";
import type { Endpoint } from "../../client/server.js";
import { type Counts, tally } from "../../corpus/transform.js";
import { readAmount } from "../../numbers/amount.js";
import type { Doubt, Mention } from "./doubts.js";
import type { Draft } from "./job.js";
import { around } from "./sentences.js";

export interface MaskModel {
  readonly endpoint: Endpoint;
  readonly maskToken: string;
}

const TOP_K = 10;
/** Characters on each side of the mask: within BERT's 512 tokens even at one token a character. */
const WINDOW = 200;
/** Of the likeliest tokens' probability, the share that numbers must have. */
const MIN_NUMERIC_SHARE = 0.2;
/** BERT expects no number in "rated 13A" either, so only a sure guess of something else may remove a mention. */
const SURE = 0.5;
/** The doubts about whether a mention is a quantity at all, which the model can confirm. */
const CONFIRMABLE: readonly (Doubt | undefined)[] = ["maybe-name", "maybe-phrase", "rare-unit"];

function isNumeric(token: string): boolean {
  // Word pieces carry their tokenizer's mark.
  const word = token.replace(/^(?:##|[▁Ġ ])/, "");
  return /^(?:\d+|[百千万萬亿億几幾数數兩半]|several|few)$/.test(word) || readAmount(word, 0)?.end === word.length;
}

function expectsNumber(fillings: readonly MaskFilling[]): boolean {
  const weight = (some: readonly MaskFilling[]): number => some.reduce((sum, { score }) => sum + score, 0);
  return weight(fillings.filter(({ token }) => isNumeric(token))) >= MIN_NUMERIC_SHARE * weight(fillings);
}

/**
 * Masks each value and asks the model what stood there. A wrong drop would leave a key incomplete, so a mention goes
 * only when the model is sure and the rules doubt it too; anything less sends it to review.
 */
export function filterByModel(
  { endpoint, maskToken }: MaskModel,
  draft: Draft,
  counts: Counts,
  failures: Failures,
): Effect.Effect<Draft, RequestError> {
  const judge = (mention: Mention): Effect.Effect<Mention[], RequestError> => {
    if (!mention.quantity) return Effect.succeed([mention]);
    const [before, after] = around(draft.text, mention.quantity.value_span).map((side) =>
      Array.from(side.replaceAll(maskToken, " ")),
    ) as [string[], string[]];
    const masked = [...before.slice(-WINDOW), maskToken, ...after.slice(0, WINDOW)].join("");
    const doubted = (doubt: Doubt): Mention[] => [{ ...mention, doubt: mention.doubt ?? doubt }];
    return fillMask(endpoint, masked, TOP_K).pipe(
      Effect.map((fillings) => {
        if (expectsNumber(fillings)) return [mention];
        if (!CONFIRMABLE.includes(mention.doubt) || fillings.every(({ score }) => score < SURE))
          return doubted("not-numeric");
        tally(counts, "dropped");
        return [];
      }),
      (asking) => failures.orElse(asking, doubted("no-answer")),
    );
  };
  return Effect.map(Effect.forEach(draft.mentions, judge), (mentions) => ({ ...draft, mentions: mentions.flat() }));
}
