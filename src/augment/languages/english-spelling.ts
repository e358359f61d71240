import { type Exact, isWhole, ONE } from "../../numbers/exact.js";
import { decimalPlaces, printExact } from "../../numbers/print.js";
import { endOfMatch } from "../../numbers/reading.js";
import { withCommas } from "../../numbers/write.js";
import { FUNCTION_WORD } from "../../quantity/english/find.js";
import type { Mention } from "../../quantity/mention.js";
import { plural } from "../../units/row.js";
import type { Unit } from "../../units/unit.js";
import type { Wording } from "./language.js";

/** Abbreviations that people write in a sentence. Those with a plural have it second. */
const ABBREVIATIONS: Readonly<Record<string, readonly string[]>> = {
  MI: ["mi"],
  YD: ["yd"],
  FT: ["ft"],
  KiloM: ["km"],
  M: ["m"],
  CentiM: ["cm"],
  MilliM: ["mm"],
  LB: ["lb", "lbs"],
  OZ: ["oz"],
  OZ_VOL_US: ["oz"],
  KiloGM: ["kg"],
  GM: ["g"],
  MilliGM: ["mg"],
  GAL_US: ["gal"],
  L: ["L"],
  MilliL: ["mL"],
  HR: ["hr", "hrs"],
  MIN: ["min"],
  SEC: ["sec"],
};
const BRITISH = /metre|litre/;
const ARTICLE = /^[Aa]n? (?=[$\d]|\w+[ -]\w)/;
const DETERMINER = /\b(?:the|his|her|their|its|each|every|two|three|four|five|six|\d+) $/i;
const MIDDLE = /(?:more|extra|additional|fewer|less|full|straight) /;

/** The unit's name in the text's own spelling, British or American. */
export function nameIn(text: string, unit: Unit, isPlural: boolean): string {
  const short = unit.en.find((name) => !name.startsWith("US ")) ?? unit.id;
  const name = BRITISH.test(text) ? short : short.replace("metre", "meter").replace("litre", "liter");
  return isPlural ? plural(name) : name;
}

/** Eight, eleven and eighteen thousand begin with a vowel. */
function articleFor(number: string): string {
  const [whole = ""] = number.replaceAll(",", "").split(".");
  return /^(?:8|eight|eleven)/i.test(whole) || (/^1[18]/.test(whole) && whole.length % 3 === 2) ? "an" : "a";
}

/** How a given is written, apart from its number and unit. */
interface Frame {
  readonly article: string;
  readonly number: string;
  readonly middle: string;
  /** It stands before a noun, as in a 5-mile run. */
  readonly isAdjective: boolean;
}

function frameOf(text: string, mention: Mention): Frame | undefined {
  const { start, end, numberEnd, unitStart, unitEnd, value } = mention;
  const written = text.slice(start, end);
  const isMoney = text[unitStart] === "$";
  const article = unitStart > start + 3 || isMoney ? (ARTICLE.exec(written)?.[0] ?? "") : "";
  const number = text.slice(start + article.length, numberEnd).replace(/^\$ ?/, "");
  const unitWord = text.slice(unitStart, unitEnd);
  const beforeNoun = endOfMatch(FUNCTION_WORD, text, end) < 0;
  const isSingular = unitWord.length > 3 && !/s$|feet/i.test(unitWord) && !!value?.gt(1);
  const isHyphened = text.slice(numberEnd, unitStart).includes("-");
  const isAdjective =
    article !== "" ||
    isHyphened ||
    (beforeNoun && (isSingular || (isMoney && DETERMINER.test(text.slice(Math.max(0, start - 8), start)))));
  // "An hour-long show", "$5 shirts" and "a half hour" would need rewording.
  if (
    text[end] === "-" ||
    (isMoney && beforeNoun && !isAdjective) ||
    (isAdjective && !beforeNoun && !/^ (?:long|tall|wide|deep|high)/.test(text.slice(end)))
  )
    return undefined;
  if (isSingular && !isAdjective) return undefined;
  return {
    article,
    number,
    middle: isMoney ? "" : (MIDDLE.exec(text.slice(numberEnd, unitStart))?.[0] ?? ""),
    isAdjective,
  };
}

function compose({ article, middle, isAdjective }: Frame, number: string, unitWord: string): string | undefined {
  if (unitWord === "$" && middle) return undefined;
  const body = unitWord === "$" ? `$${number}` : `${number}${isAdjective ? "-" : " "}${middle}${unitWord}`;
  const lead = articleFor(number);
  return article ? `${article[0] === "A" ? `A${lead.slice(1)}` : lead} ${body}` : body;
}

function asPrice(value: Exact): string {
  return isWhole(value) ? printExact(value) : printExact(value).replace(/\.\d$/, "$&0");
}

function abbreviation(unit: Unit, isPlural: boolean): string | undefined {
  return ABBREVIATIONS[unit.id]?.at(isPlural ? -1 : 0);
}

function isAbbreviated(text: string, { unitStart, unitEnd }: Mention): boolean {
  return /^(?:[a-z]{1,2}|lbs|hrs|mins?|secs?|gal)$/i.test(text.slice(unitStart, unitEnd));
}

/** An abbreviation's own full stop, in mid-sentence, would be left behind. */
function hasOwnStop(text: string, mention: Mention): boolean {
  return isAbbreviated(text, mention) && /^\.[ ,?]*[a-z\d?,]/.test(text.slice(mention.end, mention.end + 3));
}

export function restate(
  text: string,
  mention: Mention,
  { unit }: { readonly unit: Unit },
  value: Exact,
): string | undefined {
  if (mention.role === "per" || mention.magnitude !== ONE || hasOwnStop(text, mention)) return undefined;
  if (mention.role === "asked") return nameIn(text, unit, true);
  const frame = frameOf(text, mention);
  if (!frame || decimalPlaces(value) === undefined) return undefined;
  const isPlural = !frame.isAdjective && !value.equals(ONE);
  if (unit.id === "CCY_USD") return compose(frame, asPrice(value), "$");
  const number = frame.number.includes(",") ? withCommas(printExact(value)) : printExact(value);
  return compose(
    frame,
    number,
    (isAbbreviated(text, mention) && abbreviation(unit, isPlural)) || nameIn(text, unit, isPlural),
  );
}

export function respell(text: string, mention: Mention): Wording[] {
  const { unit, role, value, form, magnitude, unitStart, end } = mention;
  // "60 mi per hour" is no way to write a speed.
  const isInSpeed = unit?.kind === "length" && mention.per?.kind === "time";
  if (!unit || magnitude !== ONE || isInSpeed || hasOwnStop(text, mention) || unit.kind === "speed") return [];
  const frame = role === "given" && form === "digits" ? frameOf(text, mention) : undefined;
  const isPlural = !frame || (!frame.isAdjective && !!value?.gt(1));
  const isShort = isAbbreviated(text, mention) || text[unitStart] === "$";
  const word = isShort
    ? nameIn(text, unit, isPlural || (!frame?.isAdjective && !!value?.lt(1)))
    : unit.id === "CCY_USD" && frame
      ? "$"
      : abbreviation(unit, isPlural);
  if (!word || (!isShort && !ABBREVIATIONS[unit.id] && word !== "$")) return [];
  if (role === "asked") return word.length > 1 ? [{ to: word, weight: 1 }] : [];
  // "2.50 dollars" and "3/4 of a lb" read badly.
  const isPlain =
    frame &&
    /^[\d,.]+$/.test(frame.number) &&
    (text[unitStart] !== "$" || (!!value && isWhole(value) && !frame.number.includes(".")));
  const to =
    isPlain && !text.startsWith("half", end - 4)
      ? compose(frame, word === "$" && value ? asPrice(value) : frame.number, word)
      : undefined;
  return to ? [{ to, weight: 1 }] : [];
}
