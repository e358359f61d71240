import { ANSWER_LABEL } from "../../../dimeval/item.js";
import { tokeniseEquation } from "../../../equation/tokenise.js";
import { type Format, jsonLinesOf } from "../format.js";
import { datasetCard } from "./dataset-card.js";

/** The line in which a reasoned reply gives its answer. Here `<sep>` does that. */
const ANSWER_LINE = new RegExp(`\\s*(?:${Object.values(ANSWER_LABEL).join("|")})[^\\n]*$`);

/** The paper's targets: `<bos> E <sep> A <eos>` for an equation, and `<bos> R <sep> A <eos>` for reasoning. */
export const SEQ2SEQ: Format = {
  shares: [100, 0, 0],
  takes: ["style", "tokenise"],
  fileOf: jsonLinesOf,
  records(item, kind, { style = item.equation ? "equation" : "cot", tokenise }) {
    const [reply, answer] = [kind.reply(item, style), kind.reply(item, "direct")];
    const isEquation = style === "equation" && reply !== answer;
    const working = isEquation && tokenise ? tokeniseEquation(reply) : reply.replace(ANSWER_LINE, "");
    const body = working === "" || reply === answer ? answer : `${working} <sep> ${answer}`;
    return [{ id: item.id, prompt: kind.prompt(item, style), completion: `<bos> ${body} <eos>` }];
  },
  configs: datasetCard,
};
