import { endOfMatch, isDigit, isLatin } from "../../numbers/reading.js";
import type { Mention } from "../../quantity/mention.js";
import { readUnitPhrase } from "../../quantity/unit-phrase.js";
import type { Unit } from "../../units/unit.js";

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
