import type { Format } from "../format.js";
import type { FormatName } from "../options.js";
import { LLAMA_FACTORY } from "./llama-factory.js";
import { LM_EVAL } from "./lm-eval.js";
import { MWPTOOLKIT } from "./mwptoolkit.js";
import { SEQ2SEQ } from "./seq2seq.js";
import { TRL } from "./trl.js";

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  trl: TRL,
  "llama-factory": LLAMA_FACTORY,
  mwptoolkit: MWPTOOLKIT,
  "lm-eval": LM_EVAL,
  seq2seq: SEQ2SEQ,
};
