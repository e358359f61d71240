import { codeAt, isLatin } from "../numbers/reading.js";
import { plural } from "./row.js";
import { allUnits, fromTable } from "./table.js";
import type { Unit } from "./unit.js";

/** A unit that a spelling may stand for. */
export interface Meaning {
  readonly unit: Unit;
  /** Running text means it so only beside one of its keywords. */
  readonly doubtful: boolean;
}

/** A spelling found in a text. Its meanings are in order of frequency. */
export interface Name {
  readonly text: string;
  readonly meanings: readonly Meaning[];
  readonly end: number;
}

/** In careless case, as in KW or mah, a symbol is still taken for a unit at least this common. */
const CASELESS_COMMONNESS = 0.12;
const COMPOUND = /[/每·⁰¹²³⁴-⁹]| per |^reciprocal /;

class NameIndex {
  readonly exact = new Map<string, Meaning[]>();
  private readonly caseless = new Map<string, Meaning[]>();
  /** For each first character, in lower case, the lengths of its spellings from the longest. */
  private readonly lengths = new Map<number, number[]>();

  add(text: string, meaning: Meaning, anyCase: boolean): void {
    const enter = (map: Map<string, Meaning[]>, key: string): void => {
      const old = map.get(key) ?? [];
      if (!old.some(({ unit }) => unit === meaning.unit)) map.set(key, [...old, meaning]);
    };
    enter(this.exact, text);
    if (anyCase) enter(this.caseless, text.toLowerCase());
    const first = text.toLowerCase().charCodeAt(0);
    const lengths = this.lengths.get(first) ?? [];
    if (!lengths.includes(text.length))
      this.lengths.set(
        first,
        [...lengths, text.length].sort((a, b) => b - a),
      );
  }

  meaningsOf(text: string): readonly Meaning[] | undefined {
    const exact = this.exact.get(text);
    if (exact?.some(({ doubtful }) => !doubtful)) return exact;
    const others = this.caseless
      .get(text.toLowerCase())
      ?.filter(({ unit }) => !exact?.some((each) => each.unit === unit));
    return others?.length ? [...(exact ?? []), ...others] : exact;
  }

  longestAt(text: string, at: number): Name | undefined {
    for (const length of this.lengths.get(text.charAt(at).toLowerCase().charCodeAt(0)) ?? []) {
      const end = at + length;
      if (end > text.length || (isLatin(codeAt(text, end)) && isLatin(codeAt(text, end - 1)))) continue;
      const spelling = text.slice(at, end);
      const meanings = this.meaningsOf(spelling);
      if (meanings) return { text: spelling, meanings, end };
    }
    return undefined;
  }
}

/** Every way that a unit is written. */
export function spellingsOf({ zh, en, symbol, aliases }: Unit): string[] {
  const words = [...en, ...aliases.filter((alias) => /^[a-z ]{4,}$/.test(alias))];
  return [...zh, ...en, ...(symbol ? [symbol] : []), ...aliases, ...words.map(plural)];
}

const indexes = fromTable(() => {
  const [simple, whole] = [new NameIndex(), new NameIndex()];
  for (const unit of allUnits()) {
    const doubtful = [...unit.doubtful, ...unit.doubtful.map(plural)];
    for (const text of spellingsOf(unit)) {
      const meaning = { unit, doubtful: doubtful.includes(text) };
      const isWord = text !== unit.symbol && /[a-z]{4}/.test(text);
      const anyCase =
        isWord || (!meaning.doubtful && unit.commonness >= CASELESS_COMMONNESS && /^[a-z]{2,}$/i.test(text));
      whole.add(text, meaning, anyCase);
      const isProduct = meaning.doubtful && text === unit.zh[0] && unit.id.includes("-");
      if (!COMPOUND.test(text) && !isProduct) simple.add(text, meaning, anyCase);
    }
  }
  return { simple, whole };
});

/** The longest spelling at a position. With `simple`, one that is no quotient, product or power. */
export function nameAt(text: string, at: number, which: "simple" | "whole"): Name | undefined {
  return indexes()[which].longestAt(text, at);
}

export function meaningsOf(spelling: string): readonly Meaning[] {
  return indexes().whole.meaningsOf(spelling) ?? [];
}

export function allSpellings(): ReadonlyMap<string, readonly Meaning[]> {
  return indexes().whole.exact;
}
