import { BadRecord } from "../../corpus/batch.js";
import { NO_ANSWER, type Problem, type Variant } from "../../corpus/problem.js";
import { asVariant } from "../../corpus/to-variant.js";
import { valueOrNone } from "../../equation/calculate.js";
import type { Literal } from "../../equation/syntax.js";
import { decimal, type Exact, same } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import { approximatePi, roundToPlaces } from "../../numbers/real.js";
import { type Ask, findAsk } from "../../quantity/ask.js";
import { isFarFrom } from "./match.js";

const SCHOOL_PI = decimal("3.14");

function goldOf({ ans }: Problem): Exact {
  const gold = valueOrNone(ans);
  if (!gold) throw new BadRecord(`the gold answer ${JSON.stringify(ans.slice(0, 40))} is not a number`);
  return gold;
}

/** A problem fit to be a `Question`. Throws `BadRecord` if it has no readable answer or malformed edits. */
export function checkedGold(problem: Problem): Problem {
  if (problem.ans !== NO_ANSWER) goldOf(problem);
  return asVariant(problem) ?? problem;
}

/** A gold problem. What only some answers need is worked out when it is first asked for. */
export class Question {
  readonly gold: Exact;
  readonly variant: Variant | undefined;
  private asked: Ask | undefined;

  constructor(readonly problem: Problem) {
    this.gold = goldOf(problem);
    this.variant = problem.edits ? (problem as Variant) : undefined;
  }

  ask(): Ask {
    this.asked ??= findAsk(this.problem.original_text);
    return this.asked;
  }

  /** Whether a value is worth comparing with `alternatives`. Rounding moves a key by a half at most. */
  mayBeAlternative(value: Exact): boolean {
    return !isFarFrom(value, this.gold, 0.01, 0.51) || this.problem.equation.includes("3.14");
  }

  /** Other values that are as right as the gold: the exact value that it rounds, and its value with true π. */
  alternatives(): Exact[] {
    const { equation, original_text: text } = this.problem;
    const exact = equation ? valueOrNone(equation) : undefined;
    if (!exact) return [];
    const places = same(exact, this.gold) ? undefined : decimalPlaces(this.gold);
    const isRounded = places !== undefined && same(roundToPlaces(exact, places), this.gold);
    const values = isRounded ? [exact] : [];
    if (!equation.includes("3.14") || text.includes("3.14") || !(isRounded || same(exact, this.gold))) return values;
    const substitute = ({ value }: Literal): Exact | undefined =>
      same(value, SCHOOL_PI) ? approximatePi() : undefined;
    const withPi = valueOrNone(equation, { substitute });
    if (!withPi) return values;
    return isRounded ? [exact, withPi, roundToPlaces(withPi, places)] : [withPi];
  }
}
