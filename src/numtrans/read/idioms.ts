import { endOfMatch } from "../../numbers/reading.js";
import { countsThings } from "../../quantity/counting.js";
import type { Figure } from "../figure.js";

const VAGUE_BEFORE = /(?<=[数几])/y;
const ENGLISH_IDIOM =
  /(?<=\b[Nn]o |\bevery |\bany )one|one another|second[- ]hand|first of all|(?<=\bat |\bper )(?:first|second)/iy;
const CHINESE_IDIOM =
  /十分(?![钟之])|十足|一[些点直起定般样切致旦向再律共]|一[^\d]一[样意]|(?<=[万统唯同逐])一|(?<=星期|周|礼拜)[一二三四五六]/y;
const COUNTED = /^[年月日号天周岁倍成折番点时分秒届级期位名次度元米克斤里吨亩升人层场款项种类季国轮强连世]/;
const WINDOW = 3;
const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });

/** Whether the dictionary has the numeral inside a longer word, such as 四川 or 乱七八糟. */
function isInsideWord(text: string, { start, end }: Figure): boolean {
  if (end - start > 2 || COUNTED.test(text.slice(end, end + 1))) return false;
  const from = Math.max(0, start - WINDOW);
  const word = SEGMENTER.segment(text.slice(from, end + WINDOW)).containing(start - from);
  // The dictionary also has 两个 and 一家人.
  const shortest = countsThings(text, end) && text[start] !== "零" ? 4 : 2;
  return !!word && word.segment.length >= shortest && /[^第零一二两三四五六七八九十廿卅百千万亿半]/.test(word.segment);
}

/** Whether number words are only part of an idiom, a name or a vague amount. */
export function isIdiom(text: string, figure: Figure): boolean {
  const { start, sort, inWords } = figure;
  if (!inWords || (sort !== "plain" && sort !== "ordinal") || figure.sign) return false;
  if (text.charCodeAt(start) < 0xff) return endOfMatch(ENGLISH_IDIOM, text, start) >= 0;
  const isBare = figure.end === start + 1;
  return (
    sort === "plain" &&
    (endOfMatch(VAGUE_BEFORE, text, start) >= 0 ||
      (isBare && endOfMatch(CHINESE_IDIOM, text, start) >= 0) ||
      isInsideWord(text, figure))
  );
}
