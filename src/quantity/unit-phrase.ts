import { anyOf, codeAt, endOfMatch } from "../numbers/reading.js";
import { spellingsStartingWith, standsAt } from "../units/spellings.js";
import { powerOf, speedOf } from "../units/table.js";
import type { Unit } from "../units/unit.js";
import { senseOf } from "./senses.js";

/** A unit in a text, with its denominator if it has one. `end` is past the denominator. */
export interface UnitPhrase {
  readonly unit: Unit;
  readonly start: number;
  readonly unitEnd: number;
  readonly per: Unit | undefined;
  readonly end: number;
}

const EXPONENT = /[²³]|(?:\^|\*\*)[23](?!\d)/y;
const BARE_EXPONENT = /[23](?![\d.])/y;
const startsExponent = anyOf("²³^*23");
const startsPer = anyOf("/∕／ ");
const PER = /[/∕／]| per /y;
const PER_THING = /[/∕／][\u4e00-\u9fff]/y;

/** One unit, squared or cubed as in `cm**2` where it is a length. */
function readSimpleUnit(text: string, at: number, context: string): { unit: Unit; end: number } | undefined {
  for (const spelling of spellingsStartingWith(codeAt(text, at))) {
    const end = at + spelling.text.length;
    const unit = standsAt(spelling, text, at) ? senseOf(spelling, text, end, context) : undefined;
    if (!unit) continue;
    if (unit.kind !== "length" || !startsExponent(codeAt(text, end))) return { unit, end };
    const powerEnd = Math.max(
      endOfMatch(EXPONENT, text, end),
      spelling.latin ? endOfMatch(BARE_EXPONENT, text, end) : -1,
    );
    if (powerEnd < 0) return { unit, end };
    const power = powerOf(unit, "2²".includes(text.charAt(powerEnd - 1)) ? 2 : 3);
    return power && { unit: power, end: powerEnd };
  }
  return undefined;
}

/** The unit that starts at a position, after at most one space. `context` is the whole text, if `text` is a part. */
export function readUnitPhrase(text: string, at: number, context = text): UnitPhrase | undefined {
  const start = codeAt(text, at) === 32 ? at + 1 : at;
  const simple = readSimpleUnit(text, start, context);
  if (!simple) return undefined;
  const { unit, end: unitEnd } = simple;
  const perStart = startsPer(codeAt(text, unitEnd)) ? endOfMatch(PER, text, unitEnd) : -1;
  if (perStart < 0) return { unit, start, unitEnd, per: undefined, end: unitEnd };
  const per = readSimpleUnit(text, perStart, context);
  if (!per)
    return { unit, start, unitEnd, per: undefined, end: Math.max(unitEnd, endOfMatch(PER_THING, text, unitEnd)) };
  const speed = speedOf(unit, per.unit);
  return speed
    ? { unit: speed, start, unitEnd: per.end, per: undefined, end: per.end }
    : { unit, start, unitEnd, per: per.unit, end: per.end };
}
