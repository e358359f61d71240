import { type Found, findQuantities } from "../../quantity/extract.js";
import { nameAfter } from "../../quantity/unit-after.js";
import type { Unit } from "../../units/unit.js";
import type { Figure } from "../figure.js";
import { findFigures, plainText } from "../read/figures.js";

const HEDGE_BEFORE =
  /(?:约|近|逾|超|超过|过|不到|不足|上|多达|高达|至少|about|around|nearly|almost|over|under|some|roughly|approximately|than|least|close to|up to|estimated) ?(?:了|有|为|[A-Z]{0,3}[$£€¥]|[A-Z]{3} ?)? ?$/i;
const HEDGE_AFTER = /^[多余几来+]|^.{0,4}(?:左右|上下|以上| or so| or more)|^-(?:plus|odd)/;

/** A source or a translation, with its numbers. */
export class Side {
  readonly text: string;
  readonly figures: readonly Figure[];
  private found: ReadonlyMap<number, Found | undefined> | undefined;

  constructor(readonly original: string) {
    this.text = plainText(original);
    this.figures = findFigures(this.text);
  }

  before({ start }: Figure, length: number): string {
    return this.text.slice(Math.max(0, start - length), start);
  }

  after({ end }: Figure, length: number): string {
    return this.text.slice(end, end + length);
  }

  /** How far through the text a number stands, from 0 to 1. */
  place({ start }: Figure): number {
    return start / this.text.length;
  }

  isHedged(figure: Figure): boolean {
    return (
      HEDGE_BEFORE.test(this.before(figure, 20)) ||
      HEDGE_AFTER.test(this.after(figure, 10)) ||
      /[多余]/.test(this.text.slice(figure.start, figure.end))
    );
  }

  /** The measurement that a number is part of. Most sentences never need these, so they are found on demand. */
  quantityAt({ core }: Figure): Found | undefined {
    if (!this.found) {
      const all = findQuantities(this.text);
      this.found = new Map(
        this.figures.map(({ core: { start: at } }) => [at, all.find(({ start, end }) => start <= at && at < end)]),
      );
    }
    return this.found.get(core.start);
  }

  /** The unit straight after a number, if its spelling has just one meaning. */
  plainUnitAfter({ end }: Figure): Unit | undefined {
    const meanings = nameAfter(this.text, end)?.meanings.filter(({ doubtful }) => !doubtful);
    return meanings?.length === 1 ? meanings[0]?.unit : undefined;
  }
}
