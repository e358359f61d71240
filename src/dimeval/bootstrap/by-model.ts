import * as Effect from "effect/Effect";
import { chat } from "../../client/chat.js";
import type { RequestError } from "../../client/errors.js";
import type { Server } from "../../client/server.js";
import { bare, type Fact } from "./facts.js";
import { type MaskedSentence, maskedSentence } from "./masked.js";
import { isChinese } from "./templates.js";

/** Room for a model that reasons first. */
const MAX_TOKENS = 1024;

function promptFor(fact: Fact): string {
  const triple = JSON.stringify([bare(fact.subject), fact.predicate, bare(fact.object)]);
  return isChinese(fact)
    ? `把下面的（主语，属性，值）三元组写成一句自然的中文。主语和“${fact.quantity}”必须原样出现，不要添加其他数字或事实。只输出这句话。\n${triple}`
    : `Write this (subject, predicate, object) triple as one natural English sentence. Keep the subject and "${fact.quantity}" exactly as written, and add no other number or fact. Reply with the sentence alone.\n${triple}`;
}

/** A chat model's sentence, if it is one whole line with the subject and the quantity, and adds no quantity. */
export function fromModel(
  server: Server,
  fact: Fact,
  seed: number,
): Effect.Effect<MaskedSentence | undefined, RequestError> {
  const messages = [{ role: "user", content: promptFor(fact) }] as const;
  return Effect.map(chat(server, { messages, maxTokens: MAX_TOKENS, seed }), (reply) => {
    const text = (reply.text.split("</think>").at(-1) ?? "").trim().replace(/^["“]([^"“”]*)["”]$/, "$1");
    const subject = bare(fact.subject);
    const isWhole = reply.finishReason !== "length" && !text.includes("\n") && !text.includes('["');
    const sentence =
      isWhole && text.toLowerCase().includes(subject.toLowerCase()) ? maskedSentence(fact, text) : undefined;
    const added = sentence?.quan.filter(({ quantity }) => !`${subject}\n${fact.predicate}`.includes(quantity));
    return added && added.length <= 1 ? sentence : undefined;
  });
}
