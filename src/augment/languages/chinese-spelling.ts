import { ONE } from "../../numbers/exact.js";
import { endOfMatch, isDigit, isLatin } from "../../numbers/reading.js";
import type { Mention } from "../../quantity/mention.js";
import { readUnitPhrase } from "../../quantity/unit-phrase.js";
import type { Unit } from "../../units/unit.js";
import type { Wording } from "./language.js";

/** How far past a unit its spelling can run on into another word. */
const LOOK_AHEAD = 6;
const QIAN = "钱".charCodeAt(0);
const NAMES_MONEY = /.{0,3}(?:钱|人民币)/y;

/**
 * What replaces a mention's text from its unit on: the new spelling, then the old 钱 or denominator.
 * Undefined if that would not read back as the unit: 克 before 拉走, `m` before a digit, or `m` as a variable.
 */
export function unitTail(text: string, mention: Mention, unit: Unit, spelling: string): string | undefined {
  const endsInQian = spelling.charCodeAt(spelling.length - 1) === QIAN;
  const keepsQian = !endsInQian && text.charCodeAt(mention.unitEnd - 1) === QIAN;
  const denominator = text.slice(mention.unitEnd, mention.end);
  if (endsInQian && (denominator || endOfMatch(NAMES_MONEY, text, mention.end) >= 0)) return undefined;
  const tail = (keepsQian ? `${spelling}钱` : spelling) + denominator;
  if (spelling === unit.inProblems.symbol && isDigit(text.charCodeAt(mention.end))) return undefined;
  const phrase = readUnitPhrase(tail + text.substring(mention.end, mention.end + LOOK_AHEAD), 0, text);
  return phrase?.unit === unit && phrase.end === tail.length && phrase.per === mention.per ? tail : undefined;
}

/** Whether the mention spells its unit with a symbol. */
export function usesSymbol(text: string, mention: Mention): boolean {
  return isLatin(text.charCodeAt(mention.unitStart));
}

/** A unit's label and symbol are drawn more often than its other names. */
const OTHER_NAME_WEIGHT = 0.4;

export function respell(text: string, mention: Mention): Wording[] {
  const { unit, role, form, magnitude } = mention;
  // 度 alone does not say which unit it is, and no spelling of a day or a month is interchangeable with another.
  if (!unit || (!unit.register && !unit.inProblems.symbol)) return [];
  const old = text.slice(mention.unitStart, mention.unitEnd);
  const head = text.slice(mention.start, mention.unitStart).trimEnd();
  const takesSymbol = (form === "digits" || role === "asked") && magnitude === ONE && mention.end === mention.unitEnd;
  const proposals: Wording[] = [];
  for (const spelling of takesSymbol && unit.inProblems.symbol && old !== "度"
    ? [...unit.inProblems.zh, unit.inProblems.symbol]
    : unit.inProblems.zh) {
    const colloquial = spelling.endsWith("钱") || spelling.startsWith("个");
    if (old === "度" || (colloquial && magnitude !== ONE) || (spelling.startsWith("个") && head.endsWith(")")))
      continue;
    const tail = spelling === old ? undefined : unitTail(text, mention, unit, spelling);
    if (tail === undefined || tail === text.slice(mention.unitStart, mention.end)) continue;
    const isSymbol = spelling === unit.inProblems.symbol;
    const weight = isSymbol || spelling === unit.inProblems.zh[0] ? 1 : OTHER_NAME_WEIGHT;
    proposals.push({ to: (isSymbol && head === "几" ? "多少" : head) + tail, weight });
  }
  return proposals;
}
