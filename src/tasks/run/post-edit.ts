import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { ChatReply } from "../../client/chat.js";
import type { RequestError } from "../../client/errors.js";
import { checkTranslation } from "../../numtrans/check/check.js";
import { findFigures, plainText } from "../../numtrans/read/figures.js";
import { translationIn } from "../../numtrans/sets/passes.js";
import { saidAloud } from "../../score/reading/said.js";
import type { Item } from "../item.js";
import { testOf } from "../translation-items.js";
import type { Ask } from "./strategies.js";

/** The paper's in-context strategy states these before the sentence. */
export const CONVERSION_RULES =
  "Convert large units by these rules: 1万 = 10 thousand; 100万 = 1 million; 1亿 = 100 million; 10亿 = 1 billion; 1万亿 = 1 trillion.";

const EXTRACT =
  'List each number of the source with its counterpart in the translation, both copied exactly, as JSON such as [["3亿", "30 million"]]. Do not correct anything, and do not explain.';
const decodePairs = Schema.decodeUnknownEither(
  Schema.parseJson(Schema.Array(Schema.Tuple(Schema.String, Schema.String))),
);

/** A reply past the checker's limits stays as it is. */
function repaired(source: string, translation: string, item: Item): string {
  return Either.getOrElse(
    Either.try(() => checkTranslation(source, translation, testOf(item).direction).fixed),
    () => translation,
  );
}

/** Repairs each pair that a model listed, if it copied both truly and its number stands whole in just one place. */
export function repairPairs(item: Item, translation: string, listed: string): string {
  const pairs = Either.getOrElse(decodePairs(listed.slice(listed.indexOf("["), listed.lastIndexOf("]") + 1)), () => []);
  const isWholeIn = (text: string, part: string): boolean => {
    const [start, end] = [text.indexOf(part), text.indexOf(part) + part.length];
    const isCut = findFigures(plainText(text)).some((figure) =>
      [start, end].some((edge) => figure.start < edge && edge < figure.end),
    );
    return part !== "" && start >= 0 && !isCut;
  };
  return pairs.reduce((text, [from, to]) => {
    const isSure =
      isWholeIn(item.original_text, from) && isWholeIn(text, to) && text.indexOf(to) === text.lastIndexOf(to);
    return isSure ? text.replace(to, () => repaired(from, to, item)) : text;
  }, translation);
}

/** Repairs the numbers of a finished translation, which our checker pairs unless `ask` is given for the model to. */
export function postEdit(reply: ChatReply, item: Item, ask: Ask | undefined): Effect.Effect<ChatReply, RequestError> {
  const said = saidAloud(reply.text);
  if (said === undefined || reply.finishReason === "length") return Effect.succeed(reply);
  const translation = translationIn(said);
  if (!ask) return Effect.succeed({ ...reply, text: repaired(item.original_text, translation, item) });
  const content = `${EXTRACT}\nSource: ${item.original_text}\nTranslation: ${translation}`;
  return Effect.map(ask([{ role: "user", content }]), ({ text }) => ({
    ...reply,
    text: repairPairs(item, translation, saidAloud(text) ?? ""),
  }));
}
