import { printConfig, printYaml } from "../config-text.js";
import { type Format, jsonLinesOf } from "../format.js";
import { dialogueRecords } from "./dialogue.js";

/** LLaMA-Factory's Alpaca layout, with a data set for each split. */
export const LLAMA_FACTORY: Format = {
  shares: [100, 0, 0],
  takes: ["style", "preferences"],
  fileOf: jsonLinesOf,
  records: dialogueRecords({
    supervised: (instruction, output) => ({ instruction, input: "", output }),
    ranked: (instruction, { chosen, rejected }) => ({ instruction, input: "", chosen, rejected }),
  }),
  configs({ name, model, preferences, files }) {
    const stage = preferences ? "dpo" : "sft";
    const replies = preferences ? { chosen: "chosen", rejected: "rejected" } : { response: "output" };
    const columns = { prompt: "instruction", query: "input", ...replies };
    const datasets = Object.entries(files).map(([split, file]) => [
      `${name}_${split}`,
      { file_name: file, formatting: "alpaca", ranking: preferences, columns },
    ]);
    // With no `template`, it takes the model's own chat template.
    const config = printYaml({
      model_name_or_path: model,
      stage,
      do_train: true,
      finetuning_type: "lora",
      dataset_dir: ".",
      dataset: `${name}_train`,
      output_dir: "model",
      ...(files.valid && { eval_dataset: `${name}_valid`, eval_strategy: "epoch" }),
    });
    return {
      "dataset_info.json": printConfig(Object.fromEntries(datasets)),
      [`${stage}.yaml`]: `# In this folder: llamafactory-cli train ${stage}.yaml\n${config}`,
    };
  },
};
