import { Decimal } from "decimal.js";
import { valueOrNone } from "../equation/calculate.js";
import { decimal, same } from "../numbers/exact.js";

const SAVED_FORM = /^-?\d[\d.]{0,100}[, \u00a0\u202feE]/;
const EXPONENT = /^-?\d+(?:\.\d+)?e[+-]?\d{1,2}$/i;
const COMMA_GROUPS = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^-?(?:\d+|\d{1,3}(?:[. \u00a0\u202f]\d{3})+),\d+%?$/;
const SPACE_GROUPS = /^-?\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?:\.\d+)?$/;

/** An answer in plain digits, from `5E-05`, `1,200`, `1 200` or `25,2`. The equation says whether `1,200` is 1.2. */
export function plainAnswer(answer: string, equation: string): string {
  if (!SAVED_FORM.test(answer)) return answer;
  if (EXPONENT.test(answer)) return new Decimal(answer).toFixed();
  const withPoint = DECIMAL_COMMA.test(answer) ? answer.replace(/[.\s]/g, "").replace(",", ".") : undefined;
  if (!COMMA_GROUPS.test(answer) && !SPACE_GROUPS.test(answer)) return withPoint ?? answer;
  const value = withPoint && valueOrNone(equation);
  return value && same(value.abs(), decimal(withPoint.replace("-", ""))) ? withPoint : answer.replace(/[,\s]/g, "");
}
