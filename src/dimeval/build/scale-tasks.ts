import { between, chooseWords, pick, type Random, shuffled } from "../../numbers/draw.js";
import { decimal, type Exact, ONE, ratio, same, timesTenTo } from "../../numbers/exact.js";
import { decimalPlaces, printExact } from "../../numbers/print.js";
import { roundToDigits } from "../../numbers/real.js";
import { convertBetween } from "../../units/convert.js";
import { plural } from "../../units/row.js";
import { LETTERS } from "../item.js";
import { askOne, type Drafter, drawFour, lettered, type Setting } from "./draft.js";
import { label, measure, type Spelt } from "./pool.js";

/** Numbers stay between its inverse and this, so that none needs an exponent. */
const WIDEST = 1e9;
const [EXACT_DIGITS, ROUNDED_DIGITS] = [8, 4];
/** Quantities to compare differ by at least this factor, so that no rounded constant can reorder them. */
const MIN_GAP = 1.1;
const MANTISSAS = ["1", "1", "1", "1.2", "1.5", "2", "2.5", "3", "3.6", "4", "4.5", "5", "6", "7", "7.5", "8", "9"].map(
  (text) => decimal(text),
);

const WORDS = {
  zh: {
    ranks: ["最大", "第二大", "第二小", "最小"],
    compare: (rank: string) => `{下列四个量中，哪个${rank}？|下列各量中${rank}的是哪一个？}`,
    unify: (unit: string) => `统一换算成“${unit}”：`,
    order: (letters: string) => `从大到小依次是 ${letters}。`,
    convert: (given: string, to: string, about: boolean) => `${given}${about ? "约" : ""}{等于|合}多少${to}？`,
  },
  en: {
    ranks: ["largest", "second largest", "second smallest", "smallest"],
    compare: (rank: string) => `Which of these {four |}quantities is the ${rank}?`,
    unify: (unit: string) => `Convert each to ${plural(unit)}:`,
    order: (letters: string) => `From largest to smallest: ${letters}.`,
    convert: (given: string, to: string, about: boolean) =>
      `${about ? "About how" : "How"} many ${to} {are there in|make} ${given}?`,
  },
} as const;

/** Many people take a kilobyte for 1,024 bytes. */
function hasAgreedSize({ unit }: Spelt): boolean {
  return !/(?:Kilo|Mega|Giga|Tera|Peta|Exa)BYTE/.test(unit.id);
}

function isPrintable(value: Exact): boolean {
  return Math.abs(Math.log10(value.valueOf())) <= Math.log10(WIDEST);
}

function isShort(value: Exact): boolean {
  return decimalPlaces(value) !== undefined && printExact(value).replace(/^[0.]+|0+$|\./g, "").length <= EXACT_DIGITS;
}

/** `= 2.54`, or `≈ 0.3937` where that is rounded. */
function relation(value: Exact, exact: boolean, digits: number): readonly [sign: string, number: string] {
  return exact && isShort(value) ? ["=", printExact(value)] : ["≈", printExact(roundToDigits(value, digits))];
}

/** Amounts of about one size, in an order that has nothing to do with the units. */
function similarAmounts(members: readonly Spelt[], random: Random): Exact[] {
  const anchor = pick(members, random).unit.size.mul(pick(MANTISSAS, random));
  const stretches = shuffled([0, 1, 2, 3], random).map((step) =>
    ratio(Math.round(100 * 1.6 ** (step + random() / 2)), 100),
  );
  return members.map(({ unit }, at) => roundToDigits(anchor.mul(stretches[at] ?? ONE).div(unit.size), 2));
}

/** Units alone may be asked at any rank: were it always the largest, the option with the largest prefix would be the key. */
export function magnitudeComparison({ lang, pool, admits }: Setting): Drafter {
  const words = WORDS[lang];
  return (random, keyAt) => {
    const family = pool.draw(random);
    if (!family || family.members.length < 4) return undefined;
    const members = drawFour(() => {
      const member = family.draw(random);
      return { ...member, group: member.unit.size.valueOf().toPrecision(3) };
    });
    if (!members?.every(hasAgreedSize) || !admits(...members.map(({ unit }) => unit.id).sort())) return undefined;
    const unitsAlone = random() < 0.5;
    const amounts = unitsAlone ? members.map(() => ONE) : similarAmounts(members, random);
    const common = members.reduce((a, b) => (b.unit.frequency > a.unit.frequency ? b : a));
    const options = shuffled(
      members.map((member, at) => ({ member, amount: amounts[at] as Exact })),
      random,
    ).map(({ member, amount }) => ({
      ...convertBetween(amount, member.unit, common.unit),
      amount,
      choice: measure(printExact(amount), member, label(member, random), lang),
      group: member.group,
      units: [member.unit],
    }));
    const ranked = options.toSorted((a, b) => b.value.compare(a.value));
    const isClose = ranked.some(
      (option, at) => at > 0 && (ranked[at - 1]?.value.div(option.value).valueOf() ?? 0) < MIN_GAP,
    );
    if (isClose || !options.every(({ value, amount }) => isPrintable(value) && isPrintable(amount))) return undefined;
    const rank = pick(unitsAlone ? [0, 1, 2, 3] : [0, 0, 3], random);
    const key = ranked[rank] as (typeof ranked)[number];
    options.splice(options.indexOf(key), 1);
    options.splice(keyAt, 0, key);
    const letters = ranked.map((option) => LETTERS.charAt(options.indexOf(option)));
    const converted = lettered(options, ({ choice, value, exact, from }) => {
      const [sign, number] = relation(value, exact, ROUNDED_DIGITS);
      return from === common.unit ? choice : `${choice} ${sign} ${measure(number, common, common.name, lang)}`;
    });
    return {
      question: chooseWords(words.compare(words.ranks[rank] ?? ""), random),
      choices: options.map(({ choice }) => choice),
      answer: letters[rank] ?? "",
      steps: [words.unify(common.name), ...converted, words.order(letters.join(" > "))],
      units: members.map(({ unit }) => unit),
    };
  };
}

/** Four amounts to convert. A metric factor is all in its zeros; any other is asked for its digits too. */
function givenAmounts(factor: Exact, random: Random): Exact[] {
  const [first, second] = [pick(MANTISSAS, random), pick(MANTISSAS, random)];
  const zeros = between(-1, 0, random) + (factor.valueOf() < 0.01 ? 1 : 0);
  const isMetric = /^10*$/.test(String(factor.n * factor.d));
  const amounts = isMetric
    ? [0, 1, 2, 3].map((more) => timesTenTo(first, zeros + more))
    : [first, second].flatMap((each) => [timesTenTo(each, zeros + 1), timesTenTo(each, zeros + 2)]);
  return isMetric || !same(first, second) ? shuffled(amounts, random) : [];
}

export function unitConversion({ lang, pool, admits }: Setting): Drafter {
  return (random, keyAt) => {
    const family = pool.draw(random);
    const [from, to] = [family?.draw(random), family?.draw(random)];
    if (!from || !to || ![from, to].every(hasAgreedSize)) return undefined;
    if (same(from.unit.size, to.unit.size) || !admits(...[from.unit.id, to.unit.id].sort())) return undefined;
    const { value: factor, exact } = convertBetween(ONE, from.unit, to.unit);
    const results = givenAmounts(factor, random).map((amount) => ({ amount, value: amount.mul(factor) }));
    if (results.length === 0 || !results.every(({ value }) => isPrintable(value))) return undefined;
    const isRounded = !exact || !results.every(({ value }) => isShort(value));
    const options = results.map(({ amount, value }) => {
      const choice = printExact(isRounded ? roundToDigits(value, ROUNDED_DIGITS) : value);
      return { amount, choice, group: choice, units: [] };
    });
    return askOne(options, keyAt, ({ amount, choice }) => {
      const [fromName, toName] = [label(from, random), label(to, random)];
      const given = (number: string): string => measure(number, from, fromName, lang);
      const wanted = (number: string): string => measure(number, to, toName, lang);
      const [sign, printed] = relation(factor, exact, EXACT_DIGITS);
      const [number, outcome] = [printExact(amount), isRounded ? "≈" : "="];
      return {
        question: chooseWords(
          WORDS[lang].convert(given(number), lang === "en" ? wanted("").trim() : toName, isRounded),
          random,
        ),
        steps: [
          `${given("1")} ${sign} ${wanted(printed)}`,
          `${number} × ${printed} ${sign === "≈" ? sign : outcome} ${choice}`,
          `${given(number)} ${outcome} ${wanted(choice)}`,
        ],
        units: [from.unit, to.unit],
      };
    });
  };
}
