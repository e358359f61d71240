import { valueOrNone } from "../equation/calculate.js";
import { EQUATION_LIMITS } from "../equation/syntax.js";
import { SMALL } from "../numbers/english.js";
import { decimal, type Exact, integer, same } from "../numbers/exact.js";

const STEP = /<<([^<>=]{1,200})=([^<>=]{1,40})>>/g;
const NUMBER = /\d*\.?\d+(?![\d.]*%)/g;
const UNMARKED =
  /(?<![\w.]|[-+*/] ?)(\(?\d*\.?\d+%?\)?(?: ?[-+*/] ?\(?\d*\.?\d+%?\)?){1,12}) ?= ?(\d*\.?\d+)(?! ?[-+*/%]|\d)/;
const [MAX_STEPS, MAX_LINE] = [40, 400];

/** Numbers that a solution brings along when the question has these words. */
const IMPLIED: readonly (readonly [number, RegExp])[] = [
  [2, /twice|half|doubl|pair|both|couple|round.trip|back/],
  [3, /thrice|tripl|third|yard/],
  [4, /quarter|fourth|quadrupl/],
  [7, /week/],
  [12, /dozen|year|inch/],
  [24, /hour.*day|day.*hour/s],
  [60, /hour.*min|min.*(?:hour|second)|second.*min/s],
  [100, /%|cent/],
];

interface Step {
  readonly left: string;
  /** Those of `left`. */
  readonly numbers: readonly Exact[];
  readonly value: Exact;
}

function numbersIn(text: string): Exact[] {
  return (text.replace(/(?<=\d),(?=\d{3})/g, "").match(NUMBER) ?? []).map((number) => decimal(number));
}

/** The sum that a line works out without marking it, as in "$20 + 3 bags x $4 = $32". */
function unmarkedStep(line: string): readonly [left: string, result: string] | undefined {
  const bare = line
    .replace(/[−–]/g, "-")
    .replaceAll("÷", "/")
    .replace(/(?<=[\d)a-z] ?)[x×](?= ?[$(\d])/g, "*")
    .replace(/(?<=\d)\((?=\d)/g, "*(")
    .replace(/[$,]|(?<=\d) ?[a-z][a-z /-]*?(?= ?[-+*/=)] ?[$(\d=])/g, "");
  const [, left, result] = UNMARKED.exec(bare) ?? [];
  return left && result ? [left, result] : undefined;
}

/** Undefined if a marked step is wrong. One that only repeats a number is left out. */
function stepsOf(solution: string): Step[] | undefined {
  const steps: Step[] = [];
  for (const line of solution.split("\n")) {
    const marked = [...line.matchAll(STEP)]
      .map(([, left = "", result = ""]) => [left, result] as const)
      .filter(([left]) => !/^\+?[\d.,]+$/.test(left));
    const unmarked = marked.length === 0 && line.length < MAX_LINE ? unmarkedStep(line.replace(STEP, "")) : undefined;
    for (const [written, result] of unmarked ? [unmarked] : marked) {
      const left = written.replace(/[, ]|^\+/g, "");
      const [value, stated] = [valueOrNone(left), valueOrNone(result.replaceAll(",", ""))];
      if (value && stated && same(value, stated)) steps.push({ left, numbers: numbersIn(left), value });
      else if (!unmarked) return undefined;
    }
  }
  return steps.length > MAX_STEPS ? undefined : steps;
}

/** Every number that a step may take from the question, once for each time that it is there. */
function givensIn(question: string): Exact[] {
  const text = question.toLowerCase();
  const spoken = (text.match(/[a-z]+/g) ?? []).flatMap((word) => SMALL.get(word) ?? []);
  const implied = IMPLIED.filter(([, words]) => words.test(text)).map(([number]) => number);
  return [...numbersIn(text.replaceAll("%", "")), ...[...spoken, ...implied].map(integer)];
}

function countIn(numbers: readonly Exact[], value: Exact): number {
  return numbers.filter((each) => same(each, value)).length;
}

/** How many of the later numbers that equal a step's result are that result. Undefined if there is no telling which. */
function usesOf(steps: readonly Step[], index: number, givens: readonly Exact[]): number | undefined {
  const { value } = steps[index] as Step;
  // A later step with the same result takes over from this one.
  const twin = steps.findIndex((step, at) => at > index && same(step.value, value));
  const later = steps.slice(index + 1, twin < 0 ? undefined : twin + 1);
  const usesIn = (some: readonly Step[]): number => some.reduce((sum, { numbers }) => sum + countIn(numbers, value), 0);
  const uses = usesIn(later);
  if (uses <= 1 || countIn(givens, value) === 0) return uses;
  // In 8*8, with one 8 from the question that nothing else has used, it does not matter which is which.
  const isUnspent = usesIn(steps.slice(0, index + 1)) === 0;
  const isPaired = later.some((step) => /^([\d.]+)[*+]\1$/.test(step.left) && usesIn([step]) === 2);
  return uses === 2 && isUnspent && isPaired ? 1 : undefined;
}

/**
 * GSM8K's steps as one equation. Empty unless each step is right, the last gives the answer, and the result of each
 * other can feed the later ones in just one way.
 */
export function composeSteps(question: string, solution: string, answer: string): string {
  const [steps = [], key, givens] = [stepsOf(solution), valueOrNone(answer), givensIn(question)];
  const usesLeft = steps.map((_, index) => usesOf(steps, index, givens));
  const last = steps.at(-1);
  if (usesLeft.includes(undefined) || !last || !key || !same(last.value, key)) return "";
  const composed: string[] = [];
  for (const [index, { left }] of steps.entries()) {
    const expression = left.replace(NUMBER, (number) => {
      const earlier = steps.findLastIndex((step, at) => at < index && same(step.value, decimal(number)));
      const uses = usesLeft[earlier];
      if (!uses) return number.replace(/^\./, "0.");
      usesLeft[earlier] = uses - 1;
      return `(${composed[earlier]})`;
    });
    if (expression.length > EQUATION_LIMITS.length) return "";
    composed.push(expression);
  }
  return `x=${composed.at(-1)}`;
}
