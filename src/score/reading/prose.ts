import { matchAt } from "../../numbers/reading.js";
import type { Question } from "../judging/question.js";
import { chooseAnswer, sameAnswer } from "./choose.js";
import { toPlain } from "./plain.js";
import type { Answer, Unanswered } from "./stated.js";
import { findValues } from "./values.js";

/** Only this much around the answer is parsed, so that the time does not grow with a model's reasoning. */
const STATEMENT_LENGTH = 400;
const AROUND_BOX = 80;
const MARKERS_TRIED = 3;
const SENTENCES_TRIED = 4;

const BOX = /\\(?:boxed|fbox) ?\{/g;
const MARKER =
  /^####(?= *\$?-?[\d.])|^A:|<answer>|答案\*{0,2}(?:应该|就)?[是为：:\n]|答\*{0,2}[：:]|\banswer\*{0,2}(?: is\b| should be\b| would be\b|\*{0,2}[:\n])/gim;
const SKIPPED_AFTER_MARKER = /(?:[\s:：*]|\\\[|\$\$){0,20}/y;
const SENTENCE_END = /[。！？!?\n]|[.．](?![\d.])(?<!\b(?:Mrs?|Ms|Dr|sq|vs)\.)(?=\s|$|[\u4e00-\u9fff])|<\/answer>/g;
const CONCLUSION =
  /所以|因此|因而|故|综上|应该是|改为|最终|\b(?:so|therefore|thus|hence|should be|in total|altogether)\b/i;
const RETRACTION = /不对|算错|更正|纠正|\b(?:wait|actually|correction|mistake|slip)\b/i;
const UNFINISHED =
  /(?:[,，、:：=+*/^×÷({\\-]|\\[a-z]{1,12}|\b(?:the|an?|of|to|is|and|or|but|so|because|for|then|by|we|step \d+)|[是为的和有]|等于|所以)$/i;
const QUESTION = /[?？]$/;

type Outcome = Answer | Unanswered;

function answer(forms: ReturnType<typeof chooseAnswer>, marked: boolean): Outcome | undefined {
  return typeof forms === "object" ? { forms, marked } : forms;
}

function lastMatches(pattern: RegExp, text: string, count: number): RegExpExecArray[] {
  const last: RegExpExecArray[] = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) {
    if (last.unshift(match) > count) last.pop();
  }
  return last;
}

function closingBrace(text: string, from: number): number {
  let depth = 1;
  for (let at = from; at < Math.min(text.length, from + STATEMENT_LENGTH); at++) {
    depth += text[at] === "{" ? 1 : text[at] === "}" ? -1 : 0;
    if (depth === 0) return at + 1;
  }
  return -1;
}

/** The last box is read with the words around it, which may hold its unit or a rival answer. */
function readBox(text: string, start: number, end: number, question: Question): Outcome | undefined {
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const plain = toPlain(text.slice(Math.max(lineStart, start - AROUND_BOX), end + AROUND_BOX));
  const box = plain.boxes.at(-1);
  return box && answer(chooseAnswer(plain, question, box), true);
}

function statementAfter(text: string, marker: RegExpExecArray): { statement: string; end: number } {
  const markerEnd = marker.index + marker[0].length;
  const start = markerEnd + (matchAt(SKIPPED_AFTER_MARKER, text, markerEnd)?.[0].length ?? 0);
  const rest = text.slice(start, start + STATEMENT_LENGTH);
  const statement = rest.slice(0, matchAt(SENTENCE_END, rest, 0)?.index);
  return { statement, end: start + statement.length };
}

/** The answer of an output with no marker: in its last sentence, or in a conclusion that only closing words follow. */
function readLastSentence(text: string, question: Question, mustConclude: boolean): Outcome | undefined {
  const tail = text.slice(-SENTENCES_TRIED * STATEMENT_LENGTH).trimEnd();
  if (UNFINISHED.test(tail.slice(-20).replace(/\*\*$/, ""))) return "cut-off";
  const ends = lastMatches(SENTENCE_END, tail, 4 * SENTENCES_TRIED).map((match) => match.index + match[0].length);
  const sentences = [tail.length, ...ends]
    .map((end, index) => tail.slice(Math.max(ends[index] ?? 0, end - STATEMENT_LENGTH), end).trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
  for (const [index, sentence] of sentences.slice(0, SENTENCES_TRIED).entries()) {
    const found = QUESTION.test(sentence)
      ? undefined
      : answer(chooseAnswer(toPlain(sentence), question, "anywhere"), false);
    if (!found) continue;
    const isFinal =
      (index === 0 && !mustConclude) || CONCLUSION.test(sentence) || (!mustConclude && index === sentences.length - 1);
    return isFinal ? found : undefined;
  }
  return undefined;
}

/** A marked answer stands unless the model goes on to take it back and conclude otherwise. */
function unlessRetracted(outcome: Outcome, rest: string, question: Question): Outcome {
  const retraction = RETRACTION.exec(rest);
  return (retraction && readLastSentence(rest.slice(retraction.index), question, true)) ?? outcome;
}

function restates(statement: string, boxed: Outcome | undefined, question: Question): boolean {
  if (typeof boxed !== "object") return false;
  const values = findValues(toPlain(statement).text, question.problem.original_text);
  return values.some(({ stated }) => stated && sameAnswer(stated, boxed.forms[0]));
}

/** The final answer that free text states. */
export function readProse(text: string, question: Question): Outcome {
  const [box] = text.includes("box") ? lastMatches(BOX, text, 1) : [];
  const boxEnd = box ? closingBrace(text, box.index + box[0].length) : 0;
  if (boxEnd < 0) return text.includes("}", (box?.index ?? 0) + STATEMENT_LENGTH) ? "invalid-equation" : "cut-off";
  const boxed = box && readBox(text, box.index, boxEnd, question);
  const rest = text.slice(boxEnd);
  for (const marker of lastMatches(MARKER, rest, MARKERS_TRIED)) {
    const { statement, end } = statementAfter(rest, marker);
    if (restates(statement, boxed, question)) break;
    const marked = answer(chooseAnswer(toPlain(statement), question, "after-marker"), true);
    if (marked) return unlessRetracted(marked, rest.slice(end), question);
  }
  if (boxed) return unlessRetracted(boxed, rest, question);
  return readLastSentence(rest, question, box !== undefined) ?? "no-answer";
}
