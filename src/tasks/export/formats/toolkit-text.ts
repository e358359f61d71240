import { narrow } from "../../../numbers/reading.js";

const HAN = /[\u4e00-\u9fff]+/g;
const NUMBER = /\d*\(\d+\/\d+\)|\d*\(\(\d+\)\/\(\d+\)\)|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?%?/;
/** The 2 of `5dm2` is no number of the problem, but that of `3m2dm` is. */
const POWER = /(?:[khdcmμ]?m|ft|in|yd|mi|(?<=\/)s)(?:\^[23]|[23](?![a-z\d%(]|\.\d))/;
const TOKEN = new RegExp(`(${NUMBER.source})|(${HAN.source})|${POWER.source}|[a-zμ]+[²³]?|\\S`, "giu");

/** A number as MWPToolkit finds it: `1200` for `1,200`, and `(1/2)` for `((1)/(2))`. */
export function toolkitNumber(written: string): string {
  return written.replace(/[, ]/g, "").replace(/\(\((\d+)\)\/\((\d+)\)\)/, "($1/$2)");
}

/**
 * The words of a problem. MWPToolkit sees a number only at the start of a word, and only if it is whole, so Ape210k's
 * `( 1 / 5 )` and `dm 2` would mislead it. Chinese words are the corpus's own, or else single characters.
 */
export function toolkitWords(text: string, segmented = ""): string[] {
  const own: readonly string[] = segmented.match(HAN) ?? [];
  const lengths = own.join("") === text.match(HAN)?.join("") ? own.map((word) => word.length) : [];
  const words: string[] = [];
  let [next, left] = [0, 0];
  for (const { 0: token, 1: number, 2: han, index } of narrow(text).matchAll(TOKEN)) {
    if (!han) words.push(number ? toolkitNumber(number) : text.slice(index, index + token.length));
    for (let at = 0; han && at < han.length; ) {
      left ||= lengths[next++] ?? 1;
      const word = han.slice(at, at + left);
      words.push(word);
      [at, left] = [at + word.length, left - word.length];
    }
  }
  return words;
}
