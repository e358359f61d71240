import { MASK } from "../item.js";

/** What a choice question asks, in our wordings or the paper's. */
export type Asked =
  | { readonly task: "quantity-kind-match"; readonly kind: string }
  | { readonly task: "comparable-analysis"; readonly unit: string }
  | { readonly task: "dimension-prediction"; readonly sentence: string }
  | { readonly task: "dimension-arithmetic"; readonly factors: readonly (readonly [unit: string, exponent: number])[] }
  /** `rank` is 0 for the largest. */
  | { readonly task: "magnitude-comparison"; readonly rank: number }
  | { readonly task: "unit-conversion"; readonly from: string; readonly to: string };

const QUOTED = /[“"](.*)[”"]/s;
const OPERATOR = /\) ([*×/÷]) \(/;
const RANKS = [
  /最大|(?<!second )largest/,
  /第二大|second largest/,
  /第二小|second smallest/,
  /最小|(?<!second )smallest/,
];
const CONVERSION_ZH = /(?:^|。)(?<from>\d[^。]{0,200}?)约?(?:等于|合)多少(?<to>[^?？]{1,200})[?？]/;
const CONVERSION_EN = /how many (?<to>.{1,200}?) (?:are there in|make|is equal to) (?<from>\d.{0,200})\?/i;

export function readQuestion(question: string): Asked | undefined {
  if (question.includes(MASK)) {
    return { task: "dimension-prediction", sentence: question.slice(question.indexOf("\n") + 1) };
  }
  const quoted = QUOTED.exec(question)?.[1];
  if (quoted === undefined) {
    const { from, to } = (CONVERSION_ZH.exec(question) ?? CONVERSION_EN.exec(question))?.groups ?? {};
    if (from && to) return { task: "unit-conversion", from, to };
    const rank = RANKS.findIndex((wording) => wording.test(question));
    return rank < 0 ? undefined : { task: "magnitude-comparison", rank };
  }
  if (OPERATOR.test(quoted)) {
    const pieces = ["*", ...quoted.slice(1, -1).split(OPERATOR)];
    const factors = pieces.flatMap((piece, at) =>
      at % 2 ? [[piece, "*×".includes(pieces[at - 1] ?? "") ? 1 : -1] as const] : [],
    );
    return { task: "dimension-arithmetic", factors };
  }
  if (/比较|量纲|compar|dimension/.test(question.replace(quoted, "")))
    return { task: "comparable-analysis", unit: quoted };
  return /度量|的单位|measure|unit of/.test(question) ? { task: "quantity-kind-match", kind: quoted } : undefined;
}
