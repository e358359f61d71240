import { tokeniseEquation } from "../../../equation/tokenise.js";
import { type Format, jsonLinesOf } from "../format.js";
import { datasetCard } from "./dataset-card.js";

/** A reasoned reply less the line in which it gives its answer, as `<sep>` does that here. */
function reasoningIn(reply: string, answer: string): string {
  if (!reply.endsWith(answer)) return reply;
  return reply.slice(0, reply.lastIndexOf("\n", reply.length - answer.length) + 1).trimEnd();
}

/** The paper's targets: `<bos> E <sep> A <eos>` for an equation, and `<bos> R <sep> A <eos>` for reasoning. */
export const SEQ2SEQ: Format = {
  shares: [100, 0, 0],
  takes: ["style", "tokenise"],
  fileOf: jsonLinesOf,
  records(item, kind, { style = item.equation ? "equation" : kind.usualStyle, tokenise }) {
    const [reply, answer] = [kind.reply(item, style), kind.reply(item, "direct")];
    const isEquation = style === "equation" && reply !== answer;
    const working = !isEquation ? reasoningIn(reply, answer) : tokenise ? tokeniseEquation(reply) : reply;
    const body = working === "" ? answer : `${working} <sep> ${answer}`;
    return [{ id: item.id, prompt: kind.prompt(item, style), completion: `<bos> ${body} <eos>` }];
  },
  configs: datasetCard,
};
