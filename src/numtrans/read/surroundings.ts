import { type Exact, integer, isWhole, ONE, ratio } from "../../numbers/exact.js";
import { endOfMatch, matchAt } from "../../numbers/reading.js";
import type { Figure } from "../figure.js";

/** What a word after a number makes of it. */
interface Suffix {
  readonly pattern: string;
  apply(figure: Figure, text: string, end: number): void;
}

function perParts(parts: number): Suffix["apply"] {
  const unit = ratio(1, parts);
  return (figure, _, end) => {
    Object.assign(figure, {
      sort: "percent",
      strength: "strong",
      unit,
      end,
      others: [figure.value],
      value: figure.value.mul(unit),
    });
  };
}

const INCREASED = /(?<=(?:[增涨高多升加大长快出]了?|increased?(?: by)?|more than)(?:近|约|超过|将近| )?)/y;
const MORNING = /(?<=(?:上午|早上|早晨|凌晨|清晨) ?)/y;
const EVENING = /(?<=(?:下午|晚上?|傍晚|晚间) ?)/y;
const HALF_OF_DAY = /(?:[:.]\d\d){0,2} ?([ap])\.?m\b/iy;

function asHour(figure: Figure, text: string): void {
  const hour = figure.value.valueOf();
  if (!Number.isInteger(hour) || hour > 24 || hour < 0) return;
  const half = matchAt(HALF_OF_DAY, text, figure.end)?.[1]?.toLowerCase();
  const [isEarly, isLate] = [
    half === "a" || endOfMatch(MORNING, text, figure.start) >= 0,
    half === "p" || endOfMatch(EVENING, text, figure.start) >= 0,
  ];
  figure.others.push(integer((hour + 12) % 24), integer(hour % 12));
  if (hour % 12 !== 0 && (isEarly || isLate))
    Object.assign(figure, { sort: "hour", hourOfDay: (hour % 12) + (isEarly ? 0 : 12) });
}

function asDecade(figure: Figure): void {
  const year = figure.value.valueOf();
  if (Number.isInteger(year) && year >= 1000)
    figure.others.push(integer(Math.floor(year / 100) + 1), integer(year % 100));
}

const SUFFIXES: readonly Suffix[] = [
  { pattern: " ?%|[ -]?(?:per ?cent(?:age[ -]points?)?|pct|pc)\\b| ?个?百分点", apply: perParts(100) },
  { pattern: " ?‰| per mille", apply: perParts(1000) },
  { pattern: " ?个?基点|[ -]?(?:basis[ -]points?|bps?)\\b", apply: perParts(10_000) },
  {
    pattern: " ?成(?![员本为功立绩果年人交长都])",
    apply: (figure, text, end) => figure.value.lte(10) && perParts(10)(figure, text, end),
  },
  {
    pattern: " ?折(?![叠扇])",
    apply(figure, _, end) {
      const value = figure.value.div(figure.value.gt(10) ? 100 : 10);
      Object.assign(figure, {
        sort: "discount",
        strength: "strong",
        value,
        paid: value,
        end,
        core: { start: figure.start, end },
      });
    },
  },
  {
    pattern: "(?:st|nd|rd|th)\\b",
    apply: (figure, _, end) => Object.assign(figure, { sort: "ordinal", end, core: { start: figure.start, end } }),
  },
  {
    pattern: " ?倍|[ -]?fold\\b| times\\b",
    apply(figure, text) {
      figure.sort = "multiple";
      // 增长了两倍 is "tripled", and the other way about.
      if (endOfMatch(INCREASED, text, figure.start) >= 0) figure.others.push(figure.value.add(ONE));
    },
  },
  {
    pattern: "番",
    apply: (figure) => isWhole(figure.value) && figure.value.lt(10) && figure.others.push(integer(2).pow(figure.value)),
  },
  {
    pattern: " ?月",
    apply: (figure) => isWhole(figure.value) && figure.value.lte(12) && Object.assign(figure, { sort: "month" }),
  },
  { pattern: " ?[点时]|:\\d\\d(?!\\d)| ?[AaPp]\\.?[Mm]\\b| o'clock", apply: asHour },
  { pattern: "['’]?s\\b", apply: asDecade },
  {
    pattern: " ?世纪 ?[\\d一二三四五六七八九十]+ ?年代",
    apply: (figure) => Object.assign(figure, { strength: "weak" }),
  },
  { pattern: "[ -]decades?", apply: (figure) => figure.others.push(figure.value.mul(10)) },
  { pattern: "[ -]centur(?:y|ies)| ?个多?世纪", apply: (figure) => figure.others.push(figure.value.mul(100)) },
];
const SUFFIX = new RegExp(SUFFIXES.map(({ pattern }) => `(${pattern})`).join("|"), "y");

const SIGN =
  /(?<=(?:((?<![\w)%°℃\]\-−–年月日点时分号元米克万亿度岁] ?)[-−]|(?<=[A-Za-z]{2} )[-−]|(?<![胜担背肩正抱欺辜])负 ?|零下 ?|\b(?:[Mm]inus|[Nn]egative) ))((?:US)?[$£€¥]|))/y;
const BELOW_ZERO = /(?: ?°[CF]?| degrees?(?: Celsius| Fahrenheit)?)? below (?:zero|freezing)/y;
const ORDINAL_BEFORE = /(?<=第 ?)/y;
const OFF_AFTER = / off\b| discount| 的?折扣|的折扣/y;
const OFF_BEFORE = /(?<=discount of (?:up to )?)/y;

function negate(figure: Figure, start: number, end: number): void {
  const negated = (value: Exact): Exact => value.neg();
  Object.assign(figure, {
    sign: { start, end },
    value: negated(figure.value),
    others: figure.others.map(negated),
    strength: "strong",
  });
  [figure.start, figure.end] = [Math.min(figure.start, start), Math.max(figure.end, end)];
}

/** Reads the sign, 第, percent sign, month or the like around a number. `previousEnd` is where the last one ended. */
export function readSurroundings(text: string, figure: Figure, previousEnd: number): void {
  const suffix = figure.sort === "plain" ? matchAt(SUFFIX, text, figure.end) : null;
  if (suffix)
    SUFFIXES[suffix.findIndex((group, at) => at > 0 && group !== undefined) - 1]?.apply(
      figure,
      text,
      figure.end + suffix[0].length,
    );
  if (figure.sort === "plain" && endOfMatch(ORDINAL_BEFORE, text, figure.start) >= 0) {
    Object.assign(figure, { sort: "ordinal", start: text.lastIndexOf("第", figure.start) });
  }
  if (
    figure.sort === "percent" &&
    (endOfMatch(OFF_AFTER, text, figure.end) >= 0 || endOfMatch(OFF_BEFORE, text, figure.start) >= 0)
  ) {
    figure.paid = ONE.sub(figure.value);
  }
  if (figure.paid) figure.others.push(ONE.sub(figure.value));
  if (figure.sort === "plain" && isWhole(figure.value) && figure.value.gte(1900) && figure.value.lt(2100))
    figure.others.push(figure.value.mod(100));
  if (figure.digits) return;
  const [, sign, currency = ""] = matchAt(SIGN, text, figure.start) ?? [];
  const signEnd = figure.start - currency.length;
  // A dash or "minus" straight after a number joins the two.
  if (
    sign &&
    (previousEnd === 0 ||
      signEnd - sign.length - previousEnd > 1 ||
      /[~,(至到]/.test(text.charAt(signEnd - sign.length - 1)))
  )
    negate(figure, signEnd - sign.length, signEnd);
  else if (endOfMatch(BELOW_ZERO, text, figure.end) >= 0)
    negate(figure, text.indexOf(" below", figure.end), BELOW_ZERO.lastIndex);
}
