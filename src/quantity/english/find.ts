import { type Amount, readAmount } from "../../numbers/amount.js";
import { SMALL } from "../../numbers/english.js";
import { HALF, isWhole, ONE } from "../../numbers/exact.js";
import { endOfMatch, matchAt } from "../../numbers/reading.js";
import { unitById } from "../../units/table.js";
import { type Mention, plainMention } from "../mention.js";
import { findEnglishAsks } from "./question.js";
import { type UnitWord, unitWordAt } from "./unit-words.js";

const STARTS = new RegExp(
  `[,;?!]|\\.(?!\\d)|\\$|(?<![\\w.])\\.?\\d|[¼-¾]|/(?= ?[a-z])|\\b(?:${[...SMALL.keys()].join("|")}|half|an?|per|each|every|hourly|how)\\b`,
  "gi",
);
const DOLLAR = /\$ ?/y;
const SPELT_DOLLARS = / dollars?\b/y;
const PERCENT = / ?%| percent\b| per cent\b/y;
const ORDINAL = /(?:st|nd|rd|th)\b/y;
const CLOCK = /(?::\d\d)? ?[ap]\.?m\b|:\d\d\b| o['’]clock/iy;
/** What may stand between a number and its unit: 3 more hours, 5-mile, 3/4 of a mile. */
const TO_UNIT = /(?: of an?)? ?-? ?(?:(?:more|extra|additional|fewer|less|full|straight) )?/y;
const AND_A_HALF = / and a half/y;
/** After these a number is bare: it may borrow another's unit. */
export const FUNCTION_WORD =
  /(?: (?:more|less|fewer|extra))?(?: ?[^\w\s]| ?$| (?:and|or|to|of|on|in|at|for|from|by|with|than|the|an?|each|per|every|after|before|during|while|when|if|but|so|then|that|this|which|as|is|was|are|were|will|he|she|they|it|last|next|today|yesterday|left|off|apiece|worth|total|back|more|less|x|[A-Z]\w*)\b)/y;
/** "$5 an hour" is a rate, and "for an hour" one hour. */
const BEFORE_RATE =
  /^(?: (?!(?:in|for|of|than|and|to|with|after|within|takes?|took|is|was|spen\w+|about|over|only|has|had|uses?|used)\b)[a-z]+){0,3} $/;
const OF_THINGS = / of (?:the|them|his|her|their|its)\b/y;
const MAX_RATE_GAP = 45;

function withUnit(text: string, start: number, amount: Amount, word: UnitWord): Mention {
  const halfEnd = isWhole(amount.value) ? endOfMatch(AND_A_HALF, text, word.end) : -1;
  const value = halfEnd < 0 ? amount.value : amount.value.add(HALF);
  const { unit, start: unitStart, end: unitEnd } = word;
  const form = amount.inWords ? "words" : "digits";
  return plainMention("given", start, Math.max(halfEnd, unitEnd), {
    value,
    magnitude: amount.magnitude,
    form,
    numberEnd: amount.end,
    unit,
    unitStart,
    unitEnd,
  });
}

/** A quantity that is an adjective takes its article with it, which a new number may change: an 8-hour shift. */
function withArticle(text: string, mention: Mention): Mention {
  const article = /\b[Aa]n? $/.exec(text.slice(Math.max(0, mention.start - 4), mention.start))?.[0];
  return article ? { ...mention, start: mention.start - article.length } : mention;
}

function readGiven(text: string, start: number): Mention | undefined {
  const numberStart = Math.max(start, endOfMatch(DOLLAR, text, start));
  const amount = readAmount(text, numberStart);
  if (!amount) return undefined;
  const { value, magnitude, end, inWords } = amount;
  const number = { value, magnitude, numberEnd: end, form: inWords ? ("words" as const) : ("digits" as const) };
  if (numberStart > start) {
    const money = { ...number, unit: unitById("CCY_USD"), unitStart: start, unitEnd: start + 1 };
    return withArticle(text, plainMention("given", start, Math.max(end, endOfMatch(SPELT_DOLLARS, text, end)), money));
  }
  const [percentEnd, clockEnd] = [endOfMatch(PERCENT, text, end), endOfMatch(CLOCK, text, end)];
  if (percentEnd >= 0)
    return plainMention("given", start, percentEnd, { ...number, value: value.div(100), form: "share", pure: true });
  if (clockEnd >= 0) return plainMention("clock", start, clockEnd, { ...number, unit: unitById("HR") });
  const word = endOfMatch(ORDINAL, text, end) < 0 ? unitWordAt(text, endOfMatch(TO_UNIT, text, end)) : undefined;
  if (word) return withArticle(text, withUnit(text, start, amount, word));
  if (inWords && value.equals(ONE) && magnitude === ONE) return undefined;
  return plainMention("given", start, end, {
    ...number,
    pure: value.lt(ONE)
      ? text.startsWith(" of", end) || inWords
      : endOfMatch(FUNCTION_WORD, text, end) < 0 || endOfMatch(OF_THINGS, text, end) >= 0,
  });
}

function readRate(text: string, start: number, word: string, previous: Mention | undefined): Mention | undefined {
  const end = start + word.length;
  const found =
    word === "hourly"
      ? { unit: unitById("HR"), start, end }
      : unitWordAt(text, endOfMatch(/ ?(?:(?:additional|extra) )?/y, text, end));
  if (!found) return undefined;
  const isArticle = word === "a" || word === "an";
  const gap = previous && start - previous.end <= MAX_RATE_GAP ? text.slice(previous.end, start) : "";
  if (isArticle && !BEFORE_RATE.test(gap))
    return withUnit(text, start, { value: ONE, magnitude: ONE, inWords: true, end }, found);
  return plainMention("per", start, found.end, { unit: found.unit, unitStart: found.start, unitEnd: found.end });
}

/** Every number, question and rate of an English problem, in order. A rate also becomes the `per` of the number before it. */
export function findEnglishMentions(text: string): Mention[] {
  const [mentions, asks] = [[] as Mention[], findEnglishAsks(text)];
  let [clause, done] = [0, 0];
  const add = (mention: Mention): void => {
    const previous = mentions.at(-1);
    const isOwned =
      mention.role === "per" &&
      previous?.clause === clause &&
      previous.role !== "per" &&
      (previous.role === "asked" || mention.start - previous.end <= MAX_RATE_GAP);
    if (isOwned) mentions[mentions.length - 1] = { ...previous, per: mention.unit };
    // A rate that has its number governs no later one.
    mentions.push({ ...mention, clause: isOwned ? ++clause : clause });
    if (isOwned) clause++;
    done = mention.end;
  };
  for (
    let match = matchAt(STARTS, text, 0);
    ;
    match = matchAt(STARTS, text, Math.max(done, match.index + match[0].length))
  ) {
    if (match?.[0] === "How") clause++;
    while (asks[0] && asks[0].start <= (match?.index ?? Infinity)) {
      const ask = asks.shift() as Mention;
      if (ask.start >= done) add(ask);
    }
    if (!match) return mentions;
    const word = match[0].toLowerCase();
    if (match.index < done || word === "how") continue;
    if (/^[,;?!.]$/.test(word)) clause++;
    else {
      const mention =
        readGiven(text, match.index) ??
        (/^(?:an?|per|each|every|hourly|\/)$/.test(word)
          ? readRate(text, match.index, word, mentions.at(-1))
          : undefined);
      if (mention && mention.start >= done) add(mention);
    }
  }
}
