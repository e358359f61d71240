import { codeAt, isLatin } from "../numbers/reading.js";
import { fromTable, problemUnits } from "./table.js";
import type { Unit } from "./unit.js";

/** A way of writing a unit in a word problem. Some, such as 分 and 度, stand for several. */
export interface Spelling {
  readonly text: string;
  readonly units: readonly Unit[];
  readonly latin: boolean;
}

function indexByFirstCharacter(): Map<number, Spelling[]> {
  const meanings = new Map<string, Unit[]>();
  for (const unit of problemUnits()) {
    for (const text of unit.inProblems.read) meanings.set(text, [...(meanings.get(text) ?? []), unit]);
  }
  const index = new Map<number, Spelling[]>();
  for (const [text, units] of [...meanings].sort(([a], [b]) => b.length - a.length)) {
    const first = text.charCodeAt(0);
    if (!index.has(first)) index.set(first, []);
    index.get(first)?.push({ text, units, latin: isLatin(text.charCodeAt(text.length - 1)) });
  }
  return index;
}

const byFirstCharacter = fromTable(indexByFirstCharacter);

const NONE: readonly Spelling[] = [];

/** The spellings that could start with this character, longest first. */
export function spellingsStartingWith(code: number): readonly Spelling[] {
  return byFirstCharacter().get(code) ?? NONE;
}

/** Whether the spelling, whose first character is known to be at a position, stands there as a whole word. */
export function standsAt({ text: word, latin }: Spelling, text: string, at: number): boolean {
  for (let index = 1; index < word.length; index++)
    if (word.charCodeAt(index) !== codeAt(text, at + index)) return false;
  return !latin || !isLatin(codeAt(text, at + word.length));
}
