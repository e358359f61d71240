import { endOfMatch } from "../numbers/reading.js";
import { readUnitExpression } from "../units/expression.js";
import { contextFactor, keywordEvidence, surroundings } from "../units/link.js";
import type { Name } from "../units/names.js";
import type { Unit } from "../units/unit.js";
import { beginsAnotherWord } from "./senses.js";
import { readUnitPhrase } from "./unit-phrase.js";

/** A doubtful spelling needs this much: one keyword within about 25 characters. */
const MIN_EVIDENCE = 0.17;
/** Below this, not even a keyword makes the "am" of "9 am" an attometre. */
const MIN_COMMONNESS = 0.02;
const GAP = /[ \u00a0\u2009\u202f]|-(?=[a-z])|/y;

/** The spelling of a unit that follows a number's end, after at most one space or hyphen. */
export function nameAfter(text: string, numberEnd: number): Name | undefined {
  const name = readUnitExpression(text, endOfMatch(GAP, text, numberEnd), "inText");
  return name && !beginsAnotherWord(name.text, text, name.end) ? name : undefined;
}

/** What a spelling means in its text, by prior × context. Undefined if nothing speaks for any of its meanings. */
export function meaningIn(
  text: string,
  numberStart: number,
  { text: spelling, meanings, end }: Name,
): Unit | undefined {
  const [only] = meanings;
  if (meanings.length === 1 && !only?.doubtful) return only?.unit;
  const around = surroundings(text, numberStart, end);
  let best: { readonly unit: Unit; readonly score: number } | undefined;
  for (const meaning of meanings) {
    const { unit, doubtful } = meaning;
    const evidence = keywordEvidence(unit, around);
    const score = unit.frequency * contextFactor(meaning, evidence);
    const isSupported = !doubtful || (evidence >= MIN_EVIDENCE && unit.commonness >= MIN_COMMONNESS);
    if (isSupported && score > (best?.score ?? 0)) best = { unit, score };
  }
  if (best || spelling < "\u4e00") return best?.unit;
  // With no keyword near, the topic of the whole text may still tell, as it does in a word problem.
  const phrase = readUnitPhrase(text, end - spelling.length);
  return phrase?.end === end ? phrase.unit : undefined;
}
