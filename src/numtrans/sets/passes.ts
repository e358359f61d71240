import { escape as escapeRegExp } from "effect/RegExp";
import { INPUT_LIMITS } from "../../corpus/limits.js";
import { findFigures, plainText } from "../read/figures.js";
import type { TranslationTest } from "./build.js";
import { numeralsIn, sameNumeral } from "./numeral.js";

const LABEL = /(?:translation|translated sentence|译文|翻译结果?)\**\s*[:：]\**|<sep>/gi;

/** The translation in a reply: all that follows its last label, so that working is not taken for it. */
export function translationIn(reply: string): string {
  const label = [...reply.matchAll(LABEL)].at(-1);
  return reply
    .slice(label ? label.index + label[0].length : 0)
    .trim()
    .slice(0, INPUT_LIMITS.textLength);
}

/** Spaces, dashes, case and a currency sign may vary. */
function patternOf(reference: string): RegExp {
  const pieces = plainText(reference).match(/[A-Za-z]+|\d+|\S/g) ?? [];
  const body = pieces.map((piece, at) => {
    const gap =
      at === 0 ? "" : /[A-Za-z]/.test(piece) ? "[ -]?" : /[.,]/.test(piece + pieces[at - 1]) ? "" : " ?(?:US)?[$£€¥]?";
    const isInWords = piece === "-" && /[a-z]/.test(pieces[at + 1] ?? "");
    return isInWords ? "" : gap + (piece === "-" ? "[-–−—]" : escapeRegExp(piece));
  });
  return new RegExp(`(?<![A-Za-z\\d])${body.join("")}(?![A-Za-z\\d])`, "gi");
}

/**
 * The reference that a translation holds as a whole number: 35 billion is not in 135 billion, nor 2 in -2 or 1-2.
 * A spelling that the list lacks passes too if it reads as the same number.
 */
export function referenceIn(
  translation: string,
  { source, direction, number, references }: Omit<TranslationTest, "id" | "type">,
): string | undefined {
  const text = plainText(translation);
  const figures = findFigures(text);
  const isWhole = (start: number, end: number): boolean =>
    figures.every((figure) => {
      const isInside = figure.start >= start && figure.end <= end;
      const cutsJoint =
        figure.joint &&
        figure.joint.meanings[0] !== "ratio" &&
        (figure.start === start || (figure.joint.start >= end && figure.joint.start <= end + 1));
      return figure.strength === "implied" || ((isInside || figure.end <= start || figure.start >= end) && !cutsJoint);
    });
  const listed = references.find((reference) =>
    [...text.matchAll(patternOf(reference))].some((match) => isWhole(match.index, match.index + match[0].length)),
  );
  if (listed || !number) return listed;
  const sourceText = plainText(source);
  const wanted = numeralsIn(findFigures(sourceText), sourceText).find(
    ({ start, end }) => source.slice(start, end) === number,
  );
  const found = wanted && numeralsIn(figures, text).find((numeral) => sameNumeral(numeral, wanted));
  const written = found && translation.slice(found.start, found.end);
  // 3亿 left as it is in an English sentence has not been translated.
  const isForeign = direction === "zh-en" ? /[\u4e00-\u9fff]/ : /[a-z]{2}/;
  return written && !isForeign.test(written) ? written : undefined;
}
