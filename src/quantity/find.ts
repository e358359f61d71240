import { findEnglishMentions } from "./english/find.js";
import { findChineseMentions } from "./find-chinese.js";
import type { Mention } from "./mention.js";

export function isChinese(text: string): boolean {
  return /[\u4e00-\u9fff]/.test(text);
}

/** Every number, question word and rate of a Chinese or English problem, in order, each with its unit. */
export function findMentions(problem: string): Mention[] {
  return isChinese(problem) ? findChineseMentions(problem) : findEnglishMentions(problem);
}
