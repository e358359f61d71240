import { escape as escapeRegExp } from "effect/RegExp";
import { matchAt } from "../../numbers/reading.js";
import { SEPARATOR } from "../../score/reading/said.js";
import { LETTERS } from "../item.js";

export interface Chosen {
  readonly letter: string;
  /** The output itself says that this is its answer. */
  readonly marked: boolean;
}

/** Only the end of a long output is read. */
const MAX_LENGTH = 4000;
const DECORATION = /\\(?:text[a-z]*|math[a-z]+)|\\[()[\]]|[*$`{}“”"]/g;
const MARKER =
  /(?:答案|正确选项|正确的?选项|正确的)(?:应该?|就|只能)?[是为:]+(?:选项)?:?|故?(?<![不挑筛])选择?(?:选项)?(?= ?\(?[A-D])|\\boxed|####|\b(?:answer|correct (?:option|choice|unit))(?: would be| should be| is)?(?: option| choice)?:?|\bI (?:would )?(?:choose|pick|select)/gi;
const LETTER = /^\s*(?:option |选项)?(?:[([【]([A-Da-d])[)\]】]|([A-D])(?![A-Za-z\d·/²³'’]|-[a-z])|([a-d])[.)]?\s*$)/;
const SECOND_LETTER = /^\s*(?:[,、/&]|or|and|或者?|和|与)\s*\(?[A-D](?![A-Za-z])\)?\s*(?:$|[\n.。,、都均]|are|both)/;
const DENIED = /^\s*(?:不[是对正]|是?错|is (?:not|wrong|incorrect))/;
const CALLED_RIGHT = /(?<![A-Za-z])\(?([A-D])\)?(?:选项|项)? ?(?:是?正确|is (?:the )?(?:correct|right))/g;
const BRACKETED = /\(([A-D])\)|(?:选项|[Oo]ption )([A-D])(?![A-Za-z])/g;

function plain(text: string): string {
  return text.replace(/[（）：Ａ-Ｚ]/g, (wide) => wide.normalize("NFKC")).replace(DECORATION, "");
}

function theOnly(letters: readonly (string | undefined)[]): string | undefined {
  return new Set(letters).size === 1 ? letters[0] : undefined;
}

/** The one option whose whole text a passage holds. `米` does not count inside `千米`, nor `10` inside `100`. */
function optionNamedIn(passage: string, choices: readonly string[]): string | undefined {
  const text = passage.replace(/(?<=\d),(?=\d{3})/g, "").replace(/(?<=\d) /g, "");
  const named = choices.flatMap((choice, index) => {
    const escaped = escapeRegExp(plain(choice).replace(/(?<=\d) /g, ""));
    const whole = new RegExp(`(?<![\\w./·千厘毫分微纳兆方每])${escaped}(?:s|\\.0+)?(?![\\w/·²³每]|\\.\\d| per )`);
    return whole.test(text) ? [LETTERS[index]] : [];
  });
  return theOnly(named);
}

/** The option that a passage starts with: by its letter, or else by its text. "" for two at once. */
function optionAtStart(passage: string, choices: readonly string[]): string | undefined {
  const line = passage.trimStart().split("\n", 1)[0] ?? "";
  const match = LETTER.exec(line);
  const rest = line.slice(match?.[0].length ?? 0);
  const letter = match?.slice(1).join("").toUpperCase();
  // "A kilometre is…" starts with an article.
  const isArticle = match?.[2] === "A" && /^ (?!is |or |and )[a-z]/.test(rest) && optionNamedIn(rest, choices) !== "A";
  if (!letter || isArticle || DENIED.test(rest)) return undefined;
  return SECOND_LETTER.test(rest) ? "" : letter;
}

/** The option that an output ends on. Undefined if it picks none, or several. */
export function readChoice(said: string, choices: readonly string[]): Chosen | undefined {
  const parts = plain(said.slice(-MAX_LENGTH)).split(SEPARATOR);
  const text = (parts.at(-1) ?? "").trim();
  const chosen = (letter: string | undefined, marked: boolean): Chosen | undefined =>
    letter ? { letter, marked } : undefined;
  for (const marker of [...text.matchAll(MARKER)].reverse()) {
    const after = text.slice(marker.index + marker[0].length, marker.index + 200).trimStart();
    const letter = optionAtStart(after, choices) ?? optionNamedIn(after.split(/\n|[。，;]|[.,] /, 1)[0] ?? "", choices);
    if (letter !== undefined) return chosen(letter, true);
  }
  const calledRight = [...text.matchAll(CALLED_RIGHT)].map((match) => match[1]);
  if (calledRight.length > 0) return chosen(theOnly(calledRight), true);
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const leading = lines.map((line) => optionAtStart(line, choices)).filter((letter) => letter !== undefined);
  // Several lines that start with letters go through the options; then only a last line of another sort can conclude.
  if (leading.length > 0 && theOnly(leading) !== undefined) return chosen(leading[0], parts.length > 1);
  const last = lines.at(-1) ?? "";
  if (optionAtStart(last, choices) !== undefined)
    return /^\W*[A-D]\W*$/.test(last) ? chosen(optionAtStart(last, choices), false) : undefined;
  const sentence = last.split(/[。！]|[.!] /).findLast((each) => each.trim() !== "") ?? "";
  if (matchAt(/不[是对正能]|无法|\bnot\b|\bnone\b|cannot/gi, sentence, 0)) return undefined;
  const bracketed = [...sentence.matchAll(BRACKETED)].map((match) => match[1] ?? match[2]);
  return chosen(bracketed.length > 0 ? theOnly(bracketed) : optionNamedIn(sentence, choices), false);
}
