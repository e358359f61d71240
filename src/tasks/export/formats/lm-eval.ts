import { BadRecord } from "../../../corpus/batch.js";
import type { Item, ItemKind } from "../../item.js";
import type { Style } from "../../prompt-styles.js";
import { printYaml } from "../config-text.js";
import { type Format, jsonLinesOf } from "../format.js";

const HOOKS = `"""Written by qmwp export."""

import json
from pathlib import Path

import datasets


def load(files, **_):
    """The splits beside this file, wherever the harness is started."""

    def read(name):
        lines = Path(__file__).with_name(name).read_bytes().splitlines()
        return datasets.Dataset.from_list([json.loads(line) for line in lines])

    return datasets.DatasetDict({split: read(name) for split, name in files.items()})


def last_line(text):
    return "".join(text.strip().rpartition("\\n")[2].split())


def process_results(doc, results):
    """A lower bound that knows nothing of numbers or units. For the real score, give the log to qmwp score."""
    return {"exact_match": float(last_line(results[0]) == last_line(doc["reply"]))}
`;

/** An item with a key but no whole reply to learn from can still be asked. */
function referenceOf(item: Item, kind: ItemKind, style: Style): string {
  try {
    return kind.reply(item, style);
  } catch (error) {
    if (error instanceof BadRecord) return item.ans;
    throw error;
  }
}

/** A task for lm-evaluation-harness. */
export const LM_EVAL: Format = {
  shares: [0, 0, 100],
  takes: ["style"],
  fileOf: jsonLinesOf,
  records: (item, kind, { style = kind.usualStyle }) => [
    { id: item.id, prompt: kind.prompt(item, style), reply: referenceOf(item, kind, style) },
  ],
  configs({ name, files }) {
    const [tested] = (["test", "valid", "train"] as const).filter((split) => files[split]);
    const config = printYaml({
      task: name,
      dataset_kwargs: { files },
      test_split: tested,
      fewshot_split: files.train && "train",
      output_type: "generate_until",
      // The harness returns a field that is named outright as it is, and never renders it as a template.
      doc_to_text: "prompt",
      doc_to_target: "reply",
      target_delimiter: "\n",
      // By default it would stop at the first blank line, in the middle of the reasoning.
      generation_kwargs: { until: [], do_sample: false, max_gen_toks: 1024 },
      metric_list: [{ metric: "exact_match", aggregation: "mean", higher_is_better: true }],
      metadata: { version: 1 },
    });
    const usage = `# lm_eval --include_path FOLDER --tasks ${name} --apply_chat_template --log_samples --output_path out …\n`;
    const hooks = "custom_dataset: !function hooks.load\nprocess_results: !function hooks.process_results\n";
    return { [`${name}.yaml`]: usage + config + hooks, "hooks.py": HOOKS };
  },
};
