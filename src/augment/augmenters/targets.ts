import { type Exact, ONE, ratio } from "../../numbers/exact.js";
import type { Mention } from "../../quantity/mention.js";
import { speaksOf } from "../../quantity/senses.js";
import { fromTable, problemUnits, unitById } from "../../units/table.js";
import type { Register, Unit } from "../../units/unit.js";

/** A unit that a quantity can be restated in. */
export interface Target {
  readonly unit: Unit;
  /** 万 or 亿, written before the unit, or nothing. */
  readonly magnitudeWord: string;
  /** The size of one of it, magnitude included. */
  readonly size: Exact;
  readonly frequency: number;
}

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
const MAX_FACTOR = 1e6;

/** The other units that suit a mention, each with the factor that its number would take. */
export function targetsFor(text: string, mention: Mention, units: Register): Conversion[] {
  const suitable: Conversion[] = [];
  for (const conversion of mention.unit ? conversionsFrom(mention.unit) : []) {
    const { target, topic } = conversion;
    if ((units === "everyday" && target.unit.register !== units) || (topic && !speaksOf(topic, text))) continue;
    const factor = mention.magnitude === ONE ? conversion.factor : conversion.factor.mul(mention.magnitude);
    const times = factor === conversion.factor ? conversion.times : factor.valueOf();
    if (times === 1 || times > MAX_FACTOR || times < 1 / MAX_FACTOR) continue;
    suitable.push(factor === conversion.factor ? conversion : { target, factor, times, topic });
  }
  return suitable;
}
