import { SMALL } from "../../numbers/english.js";
import { ORDINAL_WORDS } from "../../numbers/ordinals.js";
import { matchAt, narrow } from "../../numbers/reading.js";
import type { Figure } from "../figure.js";
import { readCore } from "./core.js";
import { isIdiom } from "./idioms.js";
import { IMPLYING_WORDS, MONTHS, MULTIPLES, readImplied } from "./implied.js";
import { join } from "./joints.js";
import { readSurroundings } from "./surroundings.js";

const WIDE = /[０-９Ａ-Ｚａ-ｚ％／＋－＄～：＊（）]|(?<=[\d０-９])．(?=[\d０-９])/g;
const WIDE_GROUPS = /(?<![\d.])[1-9]\d{0,2}(?:，\d{3}){1,30}(?!\d)/g;
const [FORMAL, PLAIN] = ["壹贰叁肆伍陆柒捌玖拾佰仟萬億兩貳參陸點", "一二三四五六七八九十百千万亿两二三六点"];
/** A formal or traditional numeral counts only beside another: the 陆 of 陆续 is no six. */
const FORMAL_RUN = new RegExp(`[${FORMAL}${PLAIN}零\\d]{2,100}`, "g");
const HAS_FORMAL = new RegExp(`[${FORMAL}]`);

/** The text with one form for each digit and sign. Every offset stays where it was. */
export function plainText(text: string): string {
  const narrowed = text
    .replace(WIDE, narrow)
    .replace(/[\u00a0\u2009\u202f]/g, " ")
    .replace(WIDE_GROUPS, narrow);
  if (!HAS_FORMAL.test(text)) return narrowed;
  return narrowed.replace(FORMAL_RUN, (run) =>
    /^[陆陸肆][\d一]|^\d+陆$/.test(run) ? run : run.replace(/./g, (each) => PLAIN[FORMAL.indexOf(each)] ?? each),
  );
}

const isChinese = (word: string): boolean => word > "\u4e00";
const CHINESE_WORDS = IMPLYING_WORDS.filter(isChinese).join("|");
const ENGLISH_WORDS = new Set([
  ...IMPLYING_WORDS.filter((word) => !isChinese(word)),
  ...SMALL.keys(),
  ...ORDINAL_WORDS,
  ...MONTHS.flatMap((name) => [name, name.slice(0, 3), name.slice(0, 4)]).map((name) => name.toLowerCase()),
  ...MULTIPLES.flatMap((stem) => (stem ? ["e", "ed", "es", "ing"].map((ending) => stem + ending) : [])),
]);
const STARTS = new RegExp(
  `\\d|\\\\(?=frac)|(?<![\\w.\\u4e00-\\u9fff])\\.\\d|零(?!下)|[¼-¾⅐-⅞〇幺一二两三四五六七八九十廿卅]|${CHINESE_WORDS}|[Aa]n?(?= (?:hundred|thousand|[mb]illion|trillion|third|quarter|[a-z]+th\\b))|(?:[Ss]emi-|[Qq]uarter-(?=f)|round-the-|runner-|hat-)?[A-Za-z]+`,
  "g",
);
const FOLD = /^([a-z]+)fold$/i;

function readAt(text: string, at: number, word: string): Figure | undefined {
  const isWord = /^[A-Za-z]/.test(word);
  const folded = isWord && word.endsWith("fold") ? FOLD.exec(word)?.[1] : undefined;
  if (folded) return readCore(text.slice(0, at + folded.length), at);
  if (isWord && !ENGLISH_WORDS.has(word.toLowerCase()) && !/^(?:[Aa]n?|[IVX]+)$/.test(word)) return undefined;
  const core = readCore(text, at);
  const implied = core && core.end - at > word.length ? undefined : readImplied(text, at, word);
  // "Half" is a number, and may also stand for 30 minutes or 6 months.
  if (core && implied) core.others.push(implied.value, ...implied.others);
  return core ?? implied;
}

/** Every number of a Chinese or English text, and every word that may stand for one. The text must be `plainText`. */
export function findFigures(text: string): Figure[] {
  const figures: Figure[] = [];
  for (let match = matchAt(STARTS, text, 0); match; ) {
    const figure = readAt(text, match.index, match[0]);
    const previous = figures.at(-1);
    if (figure && figure.strength !== "implied") {
      readSurroundings(text, figure, previous && previous.strength !== "implied" ? previous.end : 0);
      if (isIdiom(text, figure)) figure.strength = "implied";
      if (previous) join(text, previous, figure);
    }
    if (figure) figures.push(figure);
    match = matchAt(STARTS, text, Math.max(figure?.end ?? 0, match.index + (figure ? 1 : match[0].length)));
  }
  return figures;
}
