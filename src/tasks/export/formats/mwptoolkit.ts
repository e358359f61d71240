import { valueOrNone } from "../../../equation/calculate.js";
import { printExact } from "../../../numbers/print.js";
import { printConfig } from "../config-text.js";
import type { Format } from "../format.js";
import { toolkitEquation } from "./toolkit-equation.js";
import { toolkitWords } from "./toolkit-text.js";

/** Each conversion lengthens an equation, and the toolkit's 30 symbols would cut some short. */
const MAX_OUTPUT_LENGTH = 60;

/** MWPToolkit's three arrays, laid out as its Math23k. */
export const MWPTOOLKIT: Format = {
  shares: [80, 10, 10],
  takes: [],
  needsEverySplit: true,
  fileOf: (split) => `${split}set.json`,
  records({ id, original_text, segmented_text, equation: written, ans }) {
    const words = toolkitWords(original_text, segmented_text);
    const [equation, answer] = [toolkitEquation(written, words), valueOrNone(ans)];
    if (equation === undefined || !answer) return "no-equation";
    return [{ id, original_text, segmented_text: words.join(" "), equation, ans: printExact(answer) }];
  },
  // The toolkit picks its reader by the data set's name, and the one for unknown names takes 5-3 for 5 and -3.
  configs: ({ language, files }) => ({
    "config.json": printConfig({
      dataset: "math23k",
      task_type: "single_equation",
      dataset_dir: ".",
      language,
      validset_divide: files.valid !== undefined,
      max_output_len: MAX_OUTPUT_LENGTH,
    }),
  }),
};
