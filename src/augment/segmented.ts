import type { Replacement } from "../equation/rewrite.js";

const HAN_WORD = /[\u4e00-\u9fff]{2}/;
/** Ape210k: every character apart, but for runs of digits or letters. */
const CHARACTER_TOKENS = /\d+(?:\.\d+)?|[A-Za-zμ]+|\S/gu;
/** Math23k: a number with its symbol, a question word, and each unit whole. */
const WORD_TOKENS =
  /[\d.]*\([\d/]+\)|[\d.]*[A-Za-zμ]+[²³]?|[\d.]+|多少|几|[半一二两三四五六七八九十]+|[\u4e00-\u9fff]+|\S/gu;

function tokenise(text: string, pattern: RegExp): string {
  return text.match(pattern)?.join(" ") ?? "";
}

/** The source's `segmented_text` with the same edits made, each split in the style of the rest. Edits are in order. */
export function resegment(segmented: string, text: string, edits: readonly Replacement[]): string | undefined {
  const pattern = HAN_WORD.test(segmented) ? WORD_TOKENS : CHARACTER_TOKENS;
  let at = 0;
  let textAt = 0;
  let inStep = true;
  const advanceTo = (offset: number): number => {
    for (; textAt < offset; textAt++) {
      const code = text.charCodeAt(textAt);
      if (code === 32) continue;
      while (segmented.charCodeAt(at) === 32) at++;
      inStep &&= segmented.charCodeAt(at++) === code;
    }
    return at;
  };
  const pieces: string[] = [];
  let done = 0;
  for (const { start, end, to } of edits) {
    pieces.push(segmented.slice(done, advanceTo(start)).trim(), tokenise(to, pattern));
    done = advanceTo(end);
  }
  pieces.push(segmented.slice(done).trim());
  return inStep ? pieces.filter(Boolean).join(" ") : undefined;
}

/** For a source whose `segmented_text` does not spell its text, and so has no style to follow. */
export function segmentByCharacter(text: string): string {
  return tokenise(text, CHARACTER_TOKENS);
}
