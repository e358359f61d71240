import type { Variant } from "../../corpus/problem.js";
import { valueOrNone } from "../../equation/calculate.js";
import { replaceSpans, timesFactor } from "../../equation/rewrite.js";
import { printExact } from "../../numbers/print.js";
import { type Conversion, conversionsOf, equationWith, type Handling } from "../../score/judging/slips.js";
import type { Item, ItemKind } from "../item.js";
import type { Style } from "../prompt-styles.js";
import { isJudgedRight } from "./replies.js";

const SLIPS = ["ignored", "inverted"] as const;

export interface Preference {
  readonly chosen: string;
  readonly rejected: string;
  readonly slip: (typeof SLIPS)[number];
}

/**
 * Written as the variant's own equation is, so that nothing but the slip tells the two apart: `(2500/1000)` becomes
 * `2500` or `(2500*1000)`.
 */
function slippedEquation(
  variant: Variant,
  conversions: readonly Conversion[],
  handling: (conversion: Conversion) => Handling,
): string {
  const givens = conversions.flatMap((conversion) => {
    const [{ factor, literals }, how] = [conversion, handling(conversion)];
    return literals.map(({ start, end, value }) => {
      const stated = printExact(value.mul(factor));
      const to = how === "ignored" ? stated : `(${stated}${timesFactor(how === "done" ? factor.inverse() : factor)})`;
      return { start, end, to };
    });
  });
  const asked = conversions.filter(({ literals }) => literals.length === 0);
  const rewritten = { ...variant, ori_equation: replaceSpans(variant.ori_equation, givens) };
  return equationWith(rewritten, asked, (index) => handling(asked[index] as Conversion));
}

/** A pair for each slip that the judge finds wrong. Slips can cancel, so failing all at once, each is tried alone. */
export function preferencesOf(item: Item, kind: ItemKind, style: Style): Preference[] {
  const conversions = Array.isArray(item.edits) ? conversionsOf(item as Variant) : [];
  if (conversions.length === 0) return [];
  // A worked solution in prose would tell the chosen reply from the rejected one.
  const replyWith = (equation: string, ans: string): string =>
    kind.reply({ ...item, answer: undefined, equation, ans }, style);
  const chosen = replyWith(item.equation, item.ans);
  return SLIPS.flatMap((slip) => {
    for (const slipped of [conversions, ...conversions.map((conversion) => [conversion])]) {
      const equation = slippedEquation(item as Variant, conversions, (each) =>
        slipped.includes(each) ? slip : "done",
      );
      const value = valueOrNone(equation);
      const rejected = value && replyWith(equation, printExact(value));
      if (rejected && !isJudgedRight(item, kind, rejected)) return [{ chosen, rejected, slip }];
    }
    return [];
  });
}
