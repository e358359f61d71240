import { decimal, type Exact, integer } from "./exact.js";
import { endOfMatch, type NumberReading } from "./reading.js";

const DIGITS: Readonly<Record<string, number>> = {
  零: 0,
  〇: 0,
  一: 1,
  二: 2,
  两: 2,
  三: 3,
  四: 4,
  五: 5,
  六: 6,
  七: 7,
  八: 8,
  九: 9,
};
const DIGITS_BY_CODE = new Map(Object.entries(DIGITS).map(([word, value]) => [word.charCodeAt(0), integer(value)]));

export function chineseDigit(code: number): Exact | undefined {
  return DIGITS_BY_CODE.get(code);
}

const PLACES: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };
const TENS: Readonly<Record<string, number>> = { 廿: 20, 卅: 30 };
const AFTER_ZERO = /[一二两三四五六七八九十]/;
const DECIMALS = /点[零〇一二三四五六七八九]{1,20}(?![十百千刻分])/y;

/**
 * A number below ten thousand in Chinese words: 二十四, 一百零五, 两百五, 三点一四.
 * `placeEnds` lets the caller stop before a 千 or 百 that begins a unit, as in 两千米.
 */
export function readChineseWords(
  text: string,
  at: number,
  placeEnds: (at: number) => boolean,
): NumberReading | undefined {
  let total = 0;
  let place = 10_000;
  let afterZero = false;
  let end = at;
  for (;;) {
    const tens = place > 10 ? TENS[text.charAt(end)] : undefined;
    if (tens) {
      [total, place, afterZero, end] = [total + tens, 10, false, end + 1];
      continue;
    }
    const digit = DIGITS[text.charAt(end)];
    if (digit === 0 && total > 0 && !afterZero && AFTER_ZERO.test(text.charAt(end + 1))) {
      afterZero = true;
      end++;
      continue;
    }
    const placeAt = digit === undefined ? end : end + 1;
    const next = PLACES[text.charAt(placeAt)];
    if (next && next < place && (digit || next === 10) && !placeEnds(placeAt)) {
      total += (digit ?? 1) * next;
      [place, afterZero, end] = [next, false, placeAt + 1];
      continue;
    }
    // 两 after a place is the unit of mass: 十两 is ten liang, not twelve.
    if (digit === undefined || (total > 0 && (digit === 0 || text[end] === "两"))) break;
    total += digit * (total > 0 && !afterZero ? place / 10 : 1);
    end++;
    break;
  }
  if (end === at) return undefined;
  const decimalsEnd = endOfMatch(DECIMALS, text, end);
  if (decimalsEnd < 0) return { value: integer(total), end };
  const decimals = Array.from(text.slice(end + 1, decimalsEnd), (word) => DIGITS[word]).join("");
  return { value: decimal(`${total}.${decimals}`), end: decimalsEnd };
}
