import { BadRecord } from "../../corpus/batch.js";
import type { Problem, Variant } from "../../corpus/problem.js";
import { asVariant } from "../../corpus/to-variant.js";
import { valueOrNone } from "../../equation/calculate.js";
import type { Literal } from "../../equation/syntax.js";
import { decimal, type Exact, same } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import { approximatePi, roundToPlaces } from "../../numbers/real.js";
import { type Ask, findAsk } from "../../quantity/ask.js";

const SCHOOL_PI = decimal("3.14");

/** A gold problem. What only some answers need is worked out when it is first asked for. */
export class Question {
  readonly gold: Exact;
  readonly variant: Variant | undefined;
  private asked: Ask | undefined;

  /** Throws `BadRecord` if the problem has no readable answer. */
  constructor(readonly problem: Problem) {
    const gold = valueOrNone(problem.ans.includes(",") ? problem.ans.replace(/,(?=\d{3}(?!\d))/g, "") : problem.ans);
    if (!gold) throw new BadRecord(`the gold answer ${JSON.stringify(problem.ans.slice(0, 40))} is not a number`);
    this.gold = gold;
    this.variant = asVariant(problem);
  }

  ask(): Ask {
    this.asked ??= findAsk(this.problem.original_text);
    return this.asked;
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
