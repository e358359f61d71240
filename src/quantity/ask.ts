import { type Exact, ONE } from "../numbers/exact.js";
import { matchAt } from "../numbers/reading.js";
import type { Kind, Unit } from "../units/unit.js";
import { findMentions, isChinese } from "./find.js";
import { kindNamedBefore } from "./nouns.js";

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

const THING = / (?:(?:more|fewer|less|total|extra|additional|full|whole) )?([a-z]{2,30})/y;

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

function askInEnglish(text: string): Ask {
  const ask = findMentions(text).findLast(({ role }) => role === "asked");
  if (!ask) return NOTHING;
  const { unit, per, magnitude, form, start, end } = ask;
  const thing = /many/i.test(text.slice(start, end)) ? matchAt(THING, text, end)?.[1] : undefined;
  return { unit, per: unit && per, magnitude, kind: unit?.kind, thing, share: form === "share" };
}

/** What a problem asks for, in Chinese or English. */
export function findAsk(text: string): Ask {
  return isChinese(text) ? askInChinese(text) : askInEnglish(text);
}
