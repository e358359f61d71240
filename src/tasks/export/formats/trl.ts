import { printYaml } from "../config-text.js";
import { type Format, jsonLinesOf } from "../format.js";
import { datasetCard } from "./dataset-card.js";
import { dialogueRecords } from "./dialogue.js";

const user = (content: string): object => ({ role: "user", content });
const assistant = (content: string): object => ({ role: "assistant", content });

/** TRL's conversational data sets, with a config for its command. */
export const TRL: Format = {
  shares: [100, 0, 0],
  takes: ["style", "preferences"],
  fileOf: jsonLinesOf,
  records: dialogueRecords({
    supervised: (prompt, reply) => ({ messages: [user(prompt), assistant(reply)] }),
    ranked: (prompt, { chosen, rejected }) => ({
      prompt: [user(prompt)],
      chosen: [assistant(chosen)],
      rejected: [assistant(rejected)],
    }),
  }),
  configs(contents) {
    const stage = contents.preferences ? "dpo" : "sft";
    const config = printYaml({
      model_name_or_path: contents.model,
      datasets: [{ path: "json", data_files: jsonLinesOf("train") }],
      output_dir: "model",
    });
    const usage = `# In this folder: trl ${stage} --config ${stage}.yaml\n`;
    return { [`${stage}.yaml`]: usage + config, ...datasetCard(contents) };
  },
};
