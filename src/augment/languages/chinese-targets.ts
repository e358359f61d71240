import { type Exact, ONE, ratio } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import type { Mention } from "../../quantity/mention.js";
import { speaksOf } from "../../quantity/senses.js";
import { fromTable, problemUnits, unitById } from "../../units/table.js";
import type { Register, Unit } from "../../units/unit.js";
import type { Target } from "./language.js";

/** Units that measure only some things: a stone has no litres. Each group suits a text that speaks of its topic. */
const SPECIAL_USES: readonly { readonly ids: RegExp; readonly topic: RegExp }[] = [
  {
    ids: /^(?:(?:Milli|Kilo|Hecto|Deci|Centi|Micro)?L|DOU_CN)$/,
    topic: /容[积量]|[装盛蓄注倒灌][满入出]?了?(?:多少\S{0,4})?[水油]|液|[果牛]?[汁奶]|酒|饮料/,
  },
  { ids: /^(?:HA|ARE|MU_CN|QING_CN|AC|LI_CN2)$/, topic: /[菜田耕土草林空绿荒块]地|[田园林]|[农操广牧]场|占地/ },
  { ids: /^MI_N/, topic: /[船舰艇海航港]/ },
  { ids: /^CARAT$/, topic: /钻|宝石/ },
];

const LARGE: readonly (readonly [id: string, word: string, magnitude: bigint, frequency: number])[] = [
  ["CCY_CNY", "万", 10n ** 4n, 0.85],
  ["CCY_CNY", "亿", 10n ** 8n, 0.65],
  ["TONNE", "万", 10n ** 4n, 0.6],
];

const targets: () => readonly Target[] = fromTable(() =>
  [
    ...problemUnits().map((unit) => ({ unit, magnitudeWord: "", size: unit.size, frequency: unit.frequency })),
    ...LARGE.map(([id, magnitudeWord, magnitude, frequency]) => {
      const unit = unitById(id);
      return { unit, magnitudeWord, size: unit.size.mul(ratio(magnitude)), frequency };
    }),
  ].filter(({ unit }) => unit.register),
);

interface Conversion {
  readonly target: Target;
  /** How many of the target make one of the unit. */
  readonly factor: Exact;
  /** The factor, roughly. */
  readonly times: number;
  /** What the text must speak of. */
  readonly topic: RegExp | undefined;
}

const conversions = fromTable(() => new Map<Unit, readonly Conversion[]>());

function conversionsFrom(unit: Unit): readonly Conversion[] {
  const known = conversions().get(unit);
  if (known) return known;
  const found = targets()
    .filter((target) => target.unit.kind === unit.kind)
    .map((target) => {
      const use = SPECIAL_USES.find(({ ids }) => ids.test(target.unit.id));
      const factor = unit.size.div(target.size);
      return { target, factor, times: factor.valueOf(), topic: use?.ids.test(unit.id) ? undefined : use?.topic };
    });
  conversions().set(unit, found);
  return found;
}

/** Beyond this, a conversion is a row of zeros rather than a problem. */
function maxFactor({ kind }: Unit, units: Register): number {
  return units === "wide" ? 1e6 : kind === "length" ? 1e3 : 1e4;
}

/** The other units that suit a mention, each with the factor that its number would take. */
export function targetsFor(text: string, mention: Mention, units: Register): Conversion[] {
  const suitable: Conversion[] = [];
  for (const conversion of mention.unit ? conversionsFrom(mention.unit) : []) {
    const { target, topic } = conversion;
    if ((units === "everyday" && target.unit.register !== units) || (topic && !speaksOf(topic, text))) continue;
    const factor = mention.magnitude === ONE ? conversion.factor : conversion.factor.mul(mention.magnitude);
    const times = factor === conversion.factor ? conversion.times : factor.valueOf();
    const most = maxFactor(target.unit, units);
    if (times === 1 || times > most || times < 1 / most) continue;
    suitable.push(factor === conversion.factor ? conversion : { target, factor, times, topic });
  }
  return suitable;
}

const SMALLEST = 0.01;
const LARGEST = 1e8;
const MAX_PLACES = 5;
/** 分 are for small change, and 角 for sums too small to be put in 万元. */
const LARGEST_IN: Readonly<Record<string, number>> = { FEN_CN: 1000, JIAO_CN: 10_000 };
const MAX_FRACTION_TERM = 100_000n;
/** Minutes as hours give sixtieths; metres as feet give 381ths. */
const MAX_NEW_DENOMINATOR: Readonly<Record<Register, bigint>> = { everyday: 60n, wide: 1200n };

/**
 * Whether a teacher would print this number in this unit. A repeating fraction is fine where the old number was one.
 * `register` is given for an answer, which unlike a given may newly become a fraction.
 */
export function isTidy(value: Exact, old: Exact, target: Target, register?: Register): boolean {
  const size = Math.abs(value.valueOf());
  if (size < (target.magnitudeWord ? 0.1 : SMALLEST) || size > (LARGEST_IN[target.unit.id] ?? LARGEST)) return false;
  const places = decimalPlaces(value);
  if (places !== undefined) return places <= MAX_PLACES;
  if (value.n > MAX_FRACTION_TERM) return false;
  if (decimalPlaces(old) === undefined) return value.d <= old.d * 10n;
  return register !== undefined && value.d <= MAX_NEW_DENOMINATOR[register];
}
