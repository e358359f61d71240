import { isWhole, ONE } from "../numbers/exact.js";
import { type Numeral, readMagnitude, readNumeral } from "../numbers/numeral.js";
import { anyOf, codeAt, endOfMatch, isDigit, isLatin, narrow } from "../numbers/reading.js";
import { unitById } from "../units/table.js";
import type { Kind } from "../units/unit.js";
import { countsThings } from "./counting.js";
import { lastsHours } from "./look-alikes.js";
import type { Mention, Role } from "./mention.js";
import { readUnitPhrase, type UnitPhrase } from "./unit-phrase.js";

/** A mention's number or question word: all of it that comes before the unit. */
type Head = Omit<Numeral, "value"> & { readonly value: Mention["value"] };

const CLAUSE_ENDS = "，,。．？?；;！!";
const endsClause = anyOf(CLAUSE_ENDS);
const isStop = anyOf(`0123456789(多几每半百千一二两三四五六七八九十${CLAUSE_ENDS}`);
const [OPEN, DUO, JI, MEI, DI, DIAN, YI] = Array.from("(多几每第点一", (word) => word.charCodeAt(0));
const HAS_WIDE_DIGIT = /[０-９]/;
const WIDE_NUMBER = /[０-９]+(?:．[０-９]+)?/g;
const SHARE_ASK = /(?:多少|几)(?:分之(?:多少|几)|[%％])|\(\(\(\)\)\/\(\(\)\)\)/y;
const VAGUE = /几[十百千乎何]/y;
const HOW = /(?<![最至许很])多(?:[长少]时(?:间|候)|少钱|[久长远高深宽厚重大](?![\d了]))/y;
const HOW_KINDS: Readonly<Record<string, Kind>> = {
  间: "time",
  久: "time",
  钱: "money",
  长: "length",
  远: "length",
  高: "length",
  深: "length",
  宽: "length",
  厚: "length",
  重: "mass",
};
const HOUR = unitById("HR");
const MINUTE = unitById("MIN");

function mention(role: Role, start: number, head: Head, clause: number, tail: UnitPhrase | Kind | boolean): Mention {
  const phrase = typeof tail === "object" ? tail : undefined;
  return {
    role,
    start,
    end: phrase?.end ?? head.end,
    value: head.value,
    magnitude: head.magnitude,
    form: head.form,
    numberEnd: head.numberEnd,
    unit: phrase?.unit,
    unitStart: phrase?.start ?? head.end,
    unitEnd: phrase?.unitEnd ?? head.end,
    per: phrase?.per,
    pure: tail === true,
    impliedKind: typeof tail === "string" ? tail : undefined,
    clause,
  };
}

function word(end: number, form: Head["form"] = "words"): Head {
  return { value: undefined, magnitude: ONE, form, numberEnd: end, end };
}

function isBareHour(text: string, phrase: UnitPhrase): boolean {
  return phrase.unit === HOUR && text[phrase.start] === "时";
}

function isDate(text: string, numeral: Numeral, phrase: UnitPhrase): boolean {
  if (phrase.unit.kind !== "calendar") return false;
  return text[phrase.start] === "月" || (text[phrase.start] === "年" && numeral.value.gte(1000));
}

function readGiven(text: string, start: number, clause: number, previous: Mention | undefined): Mention | undefined {
  const numeral = readNumeral(text, start);
  if (!numeral) return undefined;
  const { end, form } = numeral;
  const inName = isLatin(codeAt(text, start - 1)) && previous?.end !== start;
  if (form === "share" || inName || codeAt(text, start - 1) === DI)
    return mention("given", start, numeral, clause, true);

  const afterHour = previous?.role === "clock" && previous.end === start;
  if (
    afterHour ||
    (codeAt(text, end) === DIAN && isWhole(numeral.value) && numeral.value.lte(24) && form === "digits")
  ) {
    const unitEnd = text[end] === "分" || text[end] === "点" ? end + 1 : end;
    const unit = afterHour ? MINUTE : HOUR;
    return mention("clock", start, numeral, clause, { unit, start: end, unitEnd, per: undefined, end: unitEnd });
  }

  const phrase = readUnitPhrase(text, end);
  if (!phrase) {
    // Words with no unit are kept only as counts: the 一 of 一共 is no number.
    const counts = countsThings(text, end);
    return form === "digits" || (counts && codeAt(text, start) !== YI)
      ? mention("given", start, numeral, clause, counts)
      : undefined;
  }
  if (isDate(text, numeral, phrase)) return mention("given", start, numeral, clause, true);
  if (!isBareHour(text, phrase) || (lastsHours(text, start) && text[start] !== "(")) {
    return mention("given", start, numeral, clause, phrase);
  }
  const onClock = isWhole(numeral.value) && numeral.value.lte(24);
  return onClock ? mention("clock", start, numeral, clause, phrase) : mention("given", start, numeral, clause, false);
}

/** A question for a fraction or a percentage. Math23k writes one as an empty fraction. */
function readBlank(text: string, start: number, clause: number): Mention | undefined {
  const end = endOfMatch(SHARE_ASK, text, start);
  return end < 0 ? undefined : mention("asked", start, word(end, "share"), clause, readUnitPhrase(text, end) ?? true);
}

function readAsk(text: string, start: number, clause: number): Mention | undefined {
  const blank = readBlank(text, start, clause);
  if (blank) return blank;
  const howEnd = endOfMatch(HOW, text, start);
  if (howEnd >= 0) return mention("asked", start, word(howEnd), clause, HOW_KINDS[text.charAt(howEnd - 1)] ?? false);

  const before = text.charAt(start - 1);
  const isJi = text[start] === "几";
  if (
    isJi ? before === "十" || before === "好" || endOfMatch(VAGUE, text, start) >= 0 : !text.startsWith("多少", start)
  ) {
    // 几千米 and 几千克 are questions, though 几千 alone is "a few thousand".
    if (!isJi || text[start + 1] !== "千" || !readUnitPhrase(text, start + 1)) return undefined;
  }
  const numberEnd = start + (isJi ? 1 : 2);
  if (before === "之" || before === "第")
    return mention(
      "asked",
      start,
      word(numberEnd, "share"),
      clause,
      (before === "之" && readUnitPhrase(text, numberEnd)) || true,
    );
  const magnitude = readMagnitude(text, numberEnd);
  const head = magnitude
    ? { value: undefined, magnitude: magnitude.value, form: "words" as const, numberEnd, end: magnitude.end }
    : word(numberEnd);
  const phrase = readUnitPhrase(text, head.end);
  if (!phrase) return mention("asked", start, head, clause, countsThings(text, head.end));
  return mention("asked", start, head, clause, isBareHour(text, phrase) && !lastsHours(text, start) ? "time" : phrase);
}

function readPer(text: string, start: number, clause: number): Mention | undefined {
  const phrase = readUnitPhrase(text, start + 1);
  return phrase && mention("per", start, word(start + 1), clause, phrase);
}

function readMention(text: string, start: number, clause: number, previous: Mention | undefined): Mention | undefined {
  const code = text.charCodeAt(start);
  if (code === DUO || code === JI) return readAsk(text, start, clause);
  if (code === MEI) return readPer(text, start, clause);
  return readGiven(text, start, clause, previous) ?? (code === OPEN ? readBlank(text, start, clause) : undefined);
}

/** Every number, question word and 每 of a Chinese problem, in order, each with its unit. */
export function findChineseMentions(problem: string): Mention[] {
  const text = HAS_WIDE_DIGIT.test(problem) ? problem.replace(WIDE_NUMBER, narrow) : problem;
  const mentions: Mention[] = [];
  let previous: Mention | undefined;
  let clause = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!isStop(code)) continue;
    if (endsClause(code)) {
      clause++;
      continue;
    }
    const found = readMention(text, at, clause, previous);
    if (found) {
      mentions.push(found);
      previous = found;
      at = found.end - 1;
    } else if (isDigit(code)) {
      // A run of digits too long to be a number is passed over whole.
      while (isDigit(codeAt(text, at + 1))) at++;
    }
  }
  return mentions;
}
