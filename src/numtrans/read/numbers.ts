import type { Exact } from "../../numbers/exact.js";
import { toCodePoints } from "../../numbers/reading.js";
import { type NumberType, typeOf } from "../figure.js";
import { findFigures, plainText } from "./figures.js";

export interface ReadNumber {
  readonly text: string;
  /** In code points, end exclusive. */
  readonly span: readonly [number, number];
  readonly value: Exact;
  readonly type: NumberType | "integer";
}

/** The numbers of a Chinese or English text, less those in idioms. Each end of a range, or term of a formula, is one. */
export function readNumbers(text: string): ReadNumber[] {
  return findFigures(plainText(text)).flatMap((figure, at, all) => {
    const { start, end, value, strength } = figure;
    const span = [toCodePoints(text, start), toCodePoints(text, end)] as const;
    return strength === "implied"
      ? []
      : [{ text: text.slice(start, end), span, value, type: typeOf(figure, all[at + 1]) }];
  });
}
