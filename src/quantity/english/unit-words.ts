import { escape as escapeRegExp } from "effect/RegExp";
import { endOfMatch, matchAt } from "../../numbers/reading.js";
import { fromTable, problemUnits, unitById } from "../../units/table.js";
import type { Unit } from "../../units/unit.js";
import { speaksOf } from "../senses.js";

export interface UnitWord {
  readonly unit: Unit;
  readonly start: number;
  readonly end: number;
}

/** Spellings that an English problem nearly always means as something else. */
const NOT_UNITS = new Set(["in", "s", "t", "h", "ms", "ha", "cc", "knot", "knots", "degree", "degrees"]);

const words = fromTable(() => {
  const byWord = new Map<string, Unit>();
  for (const unit of problemUnits()) {
    for (const word of unit.inProblems.read)
      if (/^[a-z]/i.test(word) && !NOT_UNITS.has(word) && !word.includes(" per ")) byWord.set(word.toLowerCase(), unit);
  }
  const alternatives = [...byWord.keys()]
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join("|");
  return {
    byWord,
    pattern: new RegExp(`(?:${alternatives})(?![\\w²³])`, "iy"),
    anywhere: new RegExp(`(?<![\\w'’.-])(?:${alternatives})(?![\\w²³])`, "gi"),
  };
});

export const LIQUID =
  /\b(?:water|milk|juice|lemonade|soda|tea|coffee|soup|broth|punch|oil|paint|syrup|liquid|drinks?|cider|wine|beer|smoothies?)\b/i;
const WEIGHED = /\bweigh|\bpounds?\b|\blbs?\b/i;
const INGREDIENT =
  / (?:of )?(?:\w+ )?(?:flour|sugar|milk|water|rice|oil|butter|juice|feed|food|cream|broth|oats|vinegar|syrup|honey|salt)\b/y;
const OTHER_VOLUME = /\b(?:gallon|quart|pint)s?\b/;
const STERLING =
  /£|\bpence\b|\b(?:costs?|paid|pays?|earns?|spen[dt]s?|saved?|worth|price is) (?:\w+ )?[\d.,]+ pounds(?! of)/;
const LAWNS = /\bmow|\blawns?\b|\brak(?:e|ing)/;
const LIMBS = /\blegs\b|\bheads\b|\bshoes\b|\bsocks\b|\btoes\b|\bpaws\b/;
const AS_ORDINAL = /second[ -](?!each|per|to|on|for|in|and|long|break|delay|at|[A-Z])[a-z]/y;

/** The unit that a word means in this text: pounds may be money, ounces fluid, and cups, yards and feet no unit at all. */
function senseOf(unit: Unit, text: string, at: number, end: number): Unit | undefined {
  switch (unit.id) {
    case "LB":
      return speaksOf(STERLING, text) ? undefined : unit;
    case "OZ":
      return speaksOf(LIQUID, text) && !speaksOf(WEIGHED, text) ? unitById("OZ_VOL_US") : unit;
    case "CUP_US":
      return endOfMatch(INGREDIENT, text, end) >= 0 ||
        speaksOf(OTHER_VOLUME, text) ||
        speaksOf(/cups? of (?:flour|sugar|feed|water|milk)/, text)
        ? unit
        : undefined;
    case "YD":
      return speaksOf(LAWNS, text) ? undefined : unit;
    case "FT":
      return speaksOf(LIMBS, text) ? undefined : unit;
    case "SEC":
      return text[at - 1] !== "-" && endOfMatch(AS_ORDINAL, text, at) >= 0 ? undefined : unit;
    default:
      return end - at === 1 && (/[MG]/.test(text.charAt(at)) || /^[-.&]\w/.test(text.slice(end, end + 2)))
        ? undefined
        : unit;
  }
}

export function unitWordAt(text: string, at: number): UnitWord | undefined {
  const word = matchAt(words().pattern, text, at)?.[0];
  const listed = word === undefined ? undefined : words().byWord.get(word.toLowerCase());
  const unit = word && listed && senseOf(listed, text, at, at + word.length);
  return word && unit ? { unit, start: at, end: at + word.length } : undefined;
}

/** Every unit's word in a text, whether or not a number goes with it. */
export function unitWordsIn(text: string): UnitWord[] {
  return [...text.matchAll(words().anywhere)].flatMap(
    ({ index, 0: word }) => (word.length > 1 && word !== "second" && unitWordAt(text, index)) || [],
  );
}
