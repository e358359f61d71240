import { readEnglishScale } from "../../numbers/english.js";
import { ONE } from "../../numbers/exact.js";
import { endOfMatch } from "../../numbers/reading.js";
import type { Kind } from "../../units/unit.js";
import { type Mention, plainMention } from "../mention.js";
import { unitWordAt } from "./unit-words.js";

const ASKING =
  /\b(?:how (?:many|much|long|far|tall|high|deep|wide|heavy|fast|old|big)|what|find|calculate|determine|compute)\b/gi;
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St|[A-Za-z]|lbs?|oz|ft))[.?!](?= |$)|\?/g;
const FILLER = /(?:(?:more|fewer|less|total|extra|additional|full|whole|combined|US|U\.S\.) )*/y;
const NAMES_UNIT = /\b(?:in|number of)(?: terms of)? (?:(?:total|whole) )?(?=([a-z]+))/gi;
const SHARE = /\bpercent|\bfraction\b|\bratio\b|\bprobability\b/i;
const BARE_HOW_MUCH =
  /^how much (?:more |less )?(?:do|does|did|will|would|is|was|are|were|can|should|must|has|have)\b/i;
const COUNT = /\b(?:number|count) of\b|\bages?\b|^how old/i;
const KIND_WORDS: readonly (readonly [RegExp, Kind])[] = [
  [
    /^how (?:much (?:\w+ )?time|long(?:er)?\b.*\b(?:take|took|last|spen|wait|until|work))|^how much (?:longer|faster) .*\b(?:take|took|spen)|\btotal time/i,
    "time",
  ],
  [
    /^how (?:much )?(?:far|tall|high|deep|wide|farther|further|taller)|\b(?:distance|height|length|perimeter|width|depth)\b/i,
    "length",
  ],
  [/\bweigh|^how heavy/i, "mass"],
  [/\bmoney\b|\bcost|\bprice|\bpa(?:y|id)\b|\bprofit|\bearn|\bchange\b|\bsalary|\bincome|\brevenue|\bowe/i, "dollars"],
];

/** The unit that "how many", "in" or "number of" leads to: "miles", or "thousands of dollars". */
function unitAsked(text: string, at: number): Mention | undefined {
  const scaleEnd = endOfMatch(/(?:thousand|[mb]illion)s?(?: of)? /y, text, at);
  const word = unitWordAt(text, Math.max(at, scaleEnd));
  const magnitude =
    scaleEnd < 0 ? ONE : (readEnglishScale(text.slice(at, scaleEnd).replace(/s\b/, ""), 0)?.value ?? ONE);
  // "How many cup holders" and "in gallon jugs" name no unit.
  const isPlural =
    word &&
    (/s$|feet/i.test(text.slice(word.start, word.end)) || word.end - word.start <= 3 || word.unit.kind === "speed");
  if (word && isPlural)
    return plainMention("asked", at, word.end, {
      unit: word.unit,
      unitStart: word.start,
      unitEnd: word.end,
      magnitude,
    });
  return scaleEnd < 0 ? undefined : plainMention("asked", at, scaleEnd - 1, { magnitude });
}

function askIn(text: string, { index: start, 0: words }: RegExpExecArray, from: number, to: number): Mention {
  const [end, question] = [start + words.length, text.slice(start, to)];
  if (/many/i.test(words))
    return unitAsked(text, endOfMatch(FILLER, text, end + 1)) ?? plainMention("asked", start, end, { pure: true });
  const measured = /much/i.test(words) ? unitAsked(text, end + 1) : undefined;
  if (measured) return measured;
  for (const { index, 0: lead } of text.slice(from, to).matchAll(NAMES_UNIT)) {
    const named = unitAsked(text, from + index + lead.length);
    if (named) return named;
  }
  const head = question.split(/ (?:if|when|after|given) /, 1)[0] ?? "";
  const isMoney = BARE_HOW_MUCH.test(head) && /\$|dollar/.test(text);
  if (SHARE.test(head)) return plainMention("asked", start, end, { pure: true, form: "share" });
  if (COUNT.test(head) && !/^how much/i.test(head)) return plainMention("asked", start, end, { pure: true });
  return plainMention("asked", start, end, {
    impliedKind: KIND_WORDS.find(([pattern]) => pattern.test(head))?.[1] ?? (isMoney ? "dollars" : undefined),
  });
}

/** What an English problem asks: the unit's word where it names one, else the question word. Clauses are not yet numbered. */
export function findEnglishAsks(text: string): Mention[] {
  const all = [...text.matchAll(ASKING)];
  const last = all.findLast(({ 0: words }) => /^how/i.test(words)) ?? all.at(-1);
  if (!last) return [];
  const ends = [...text.matchAll(SENTENCE_END)].map(({ index }) => index + 1);
  const askAt = (match: RegExpExecArray): Mention =>
    askIn(
      text,
      match,
      ends.findLast((end) => end <= match.index) ?? 0,
      ends.find((end) => end > match.index) ?? text.length,
    );
  const sentenceStart = ends.findLast((end) => end <= last.index) ?? 0;
  // "How many…and how many…" is two questions, but an earlier "wonders how much" is only talk.
  const others = all.filter(
    (match) =>
      match !== last &&
      /^how many/i.test(match[0]) &&
      match.index >= sentenceStart &&
      /\band $/.test(text.slice(last.index - 4, last.index)),
  );
  return [...others, last].map(askAt);
}
