import { isChinese } from "../../quantity/find.js";
import { CHINESE } from "./chinese.js";
import { ENGLISH } from "./english.js";
import type { ProblemLanguage } from "./language.js";

/** An English problem can hardly do without one of these. */
const ENGLISH_WORD = /\b(?:how|what|the|is|find|calculate)\b/i;

export function languageOfProblem(text: string): ProblemLanguage | undefined {
  return isChinese(text) ? CHINESE : ENGLISH_WORD.test(text) ? ENGLISH : undefined;
}
