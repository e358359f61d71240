import { readEnglishScale } from "../numbers/english.js";
import { type Exact, ONE } from "../numbers/exact.js";
import { matchAt } from "../numbers/reading.js";
import type { Kind, Unit } from "../units/unit.js";
import { findMentions } from "./find.js";
import { kindNamedBefore } from "./nouns.js";
import { readUnitPhrase } from "./unit-phrase.js";

/** What a problem's question says about its answer. */
export interface Ask {
  /** The unit that it names. */
  readonly unit: Unit | undefined;
  readonly per: Unit | undefined;
  readonly magnitude: Exact;
  /** What is measured, whether or not a unit is named. */
  readonly kind: Kind | undefined;
  /** The word for what is counted: 棵, or "apples". */
  readonly thing: string | undefined;
  /** It asks for a percentage, a fraction or a discount. */
  readonly share: boolean;
}

const NOTHING: Ask = {
  unit: undefined,
  per: undefined,
  magnitude: ONE,
  kind: undefined,
  thing: undefined,
  share: false,
};

const HOW_MANY = /\bhow many (?:(?:more|fewer|less|total|extra|additional|full|whole) )?/gi;
const IN_UNIT = /\bin (?:terms of )?(?:the number of )?/gi;
const SHARE =
  /\b(?:what|which) (?:is the |was the )?(?:percent|fraction|share)|\bas a percent|\bin percent|\bpercentage\b/i;
const THING = /[a-z]{2,30}/y;
const LAST_SENTENCE = /(?<=[.?!] )(?=[A-Z][^.?!]{0,400}[.?!]?\s*$)/;

function askInChinese(text: string): Ask {
  const mentions = findMentions(text);
  const asks = mentions.filter(({ role }) => role === "asked");
  const units = new Set(asks.map(({ unit }) => unit).filter(Boolean));
  const ask = asks.findLast(({ unit }) => unit) ?? asks.at(-1);
  // With two questions in two units, there is no telling which the key answers.
  if (!ask || units.size > 1) return { ...NOTHING, kind: ask ? undefined : kindNamedBefore(text, text.length) };
  const rate = mentions.findLast(
    ({ role, clause, start }) => role === "per" && clause === ask.clause && start < ask.start,
  );
  const { unit, magnitude, pure, form, end } = ask;
  const share = !unit && (form === "share" || text[end] === "折" || text[end] === "成");
  const kind = unit?.kind ?? ask.impliedKind ?? kindNamedBefore(text, ask.start);
  return { unit, per: ask.per ?? rate?.unit, magnitude, kind, thing: pure && !share ? text[end] : undefined, share };
}

function unitAsked(question: string, at: number): Ask | undefined {
  const words = question.slice(at).replace(/^(thousand|[mb]illion)s(?: of)?/, "$1");
  const scale = readEnglishScale(words, 0);
  const phrase = readUnitPhrase(words, scale?.end ?? 0);
  if (!scale && !phrase) return undefined;
  return { ...NOTHING, unit: phrase?.unit, per: phrase?.per, kind: phrase?.unit.kind, magnitude: scale?.value ?? ONE };
}

function askInEnglish(text: string): Ask {
  const tail = text.slice(-500);
  const question = tail.slice(Math.max(0, tail.search(LAST_SENTENCE)));
  const many = [...question.matchAll(HOW_MANY)].at(-1);
  if (many) {
    const at = many.index + many[0].length;
    return unitAsked(question, at) ?? { ...NOTHING, thing: matchAt(THING, question, at)?.[0] };
  }
  for (const { index, 0: words } of question.matchAll(IN_UNIT)) {
    const ask = unitAsked(question, index + words.length);
    if (ask) return ask;
  }
  return { ...NOTHING, share: SHARE.test(question) };
}

export function isChinese(text: string): boolean {
  return /[\u4e00-\u9fff]/.test(text);
}

/** What a problem asks for, in Chinese or English. */
export function findAsk(text: string): Ask {
  return isChinese(text) ? askInChinese(text) : askInEnglish(text);
}
