import { ONE, same } from "../../numbers/exact.js";
import type { Figure, Joint } from "../figure.js";

const JOINTS: ReadonlyMap<string, readonly Joint[]> = new Map(
  (
    [
      ["~,〜,至,到,or,或", ["range"]],
      ["to,-to-", ["range", "ratio"]],
      ["-,–,—,--,——", ["range", "ratio", "-"]],
      [":,∶,比", ["ratio"]],
      ["+,plus,加,加上", ["+"]],
      ["−,minus,减,减去", ["-"]],
      ["×,x,X,*,by,times,乘,乘以,multiplied by", ["×"]],
      ["÷,divided by,除以", ["÷"]],
    ] as const
  ).flatMap(([words, meanings]) => words.split(",").map((word) => [word, meanings] as const)),
);
const MAX_GAP = 14;
const CURRENCY = /(?:US)?[$£€¥]$/;

/** The scale or percent sign of 3至5亿 or 5-10% belongs to both ends. */
function shareEnding(low: Figure, high: Figure): void {
  const isBare = low.sort === "plain" && same(low.scale, ONE) && !low.sign;
  const factor = high.scale.mul(high.unit);
  if (!isBare || same(factor, ONE) || high.sort === "fraction") return;
  const shared = low.value.mul(factor);
  const looksLikeYear = low.value.gte(1900) && low.value.lte(2100);
  // "From 500 to 2 million" shares nothing.
  if (looksLikeYear || (shared.gt(high.value) && high.sort === "plain")) low.others.push(shared);
  else
    Object.assign(low, {
      value: shared,
      others: [low.value],
      scale: high.scale,
      unit: high.unit,
      sort: high.sort,
      strength: high.strength,
    });
}

/** Joins a number to the one before it if only a dash, a colon, an operator or the like parts them. */
export function join(text: string, previous: Figure, figure: Figure): void {
  if (figure.start - previous.end > MAX_GAP || previous.strength === "implied" || figure.strength === "implied") return;
  const gap = text.slice(previous.end, figure.start);
  const word = gap.replace(CURRENCY, "").trim();
  // 五六十 is fifty or sixty, and 一万六七千 sixteen or seventeen thousand.
  if (gap === "" && previous.inWords && figure.inWords) {
    previous.others.push(previous.value.mul(figure.value).div(previous.value.add(ONE)));
    const digit = Number(figure.value.toString().charAt(0));
    if (digit > 0) figure.others.push(previous.value.add(figure.value.div(digit)));
    [previous.strength, figure.strength] = ["implied", "implied"];
  }
  const isBetween =
    (word === "and" && /between \W{0,3}$/i.test(text.slice(Math.max(0, previous.start - 11), previous.start))) ||
    word === "、";
  const isSpacedDash = word === "-" && gap.length === 3 && previous.value.gt(figure.value);
  const listed = isBetween ? JOINTS.get("~") : isSpacedDash ? (["-", "range", "ratio"] as const) : JOINTS.get(word);
  if (!listed) return;
  if (listed.includes("range")) shareEnding(previous, figure);
  if (word === "、") return;
  // A range rises, so 52-48 is a score.
  const falls = listed[0] === "range" && listed.length > 1 && !previous.value.lt(figure.value);
  const meanings = falls ? [...listed.slice(1), "range" as const] : listed;
  const start = previous.end + gap.indexOf(word);
  figure.joint = { start, end: start + word.length, meanings };
  if (meanings[0] === "range") [previous.inRange, figure.inRange] = [true, true];
}
