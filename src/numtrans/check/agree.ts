import { type Exact, isWhole, isZero, ONE, ratio, same, tenTo } from "../../numbers/exact.js";
import { decimalPlaces } from "../../numbers/print.js";
import { convertBetween, sameDimension, sameValue } from "../../units/convert.js";
import type { Unit } from "../../units/unit.js";
import type { Figure } from "../figure.js";
import type { Side } from "./side.js";

/** A number, and the text that it is in. */
export interface Placed {
  readonly figure: Figure;
  readonly side: Side;
}

const FALLING =
  /[降减跌亏少低缩滑损负逆]|以下|\b(?:f[ae]ll|down|drop|declin|decreas|los[st]|los[ei]|below|under|deficit|shr[aiu]nk|contract|cut|reduc|slid|slip|plung|lower)/i;

/** The digits that count: 35 for 0.035 and for 3,500. */
export function significantDigits(value: Exact): string {
  const places = decimalPlaces(value);
  return places === undefined
    ? value.toFraction()
    : String((value.n * tenTo(places)) / value.d).replace(/(?<=.)0+$/, "");
}

/** Whether a code is written as a quantity, as 20000000 is in 20,000,000. */
function breaksCode(code: Figure, { figure, side }: Placed): boolean {
  return code.sort === "code" && !figure.inWords && code.digits !== side.text.slice(figure.core.start, figure.core.end);
}

export function areEqual(a: Placed, b: Placed): boolean {
  const [x, y] = [a.figure, b.figure];
  if (x.paid && y.paid) return same(x.paid, y.paid);
  if (x.hourOfDay !== undefined && y.hourOfDay !== undefined) return x.hourOfDay === y.hourOfDay;
  return same(x.value, y.value) && !breaksCode(x, b) && !breaksCode(y, a);
}

function mayStandFor(x: Figure, y: Figure): boolean {
  if ((x.paid && y.paid) || (x.hourOfDay !== undefined && y.hourOfDay !== undefined)) return false;
  // The bare 5 of 5% stands for a 5 whose percent sign is left out, and not for 500%.
  if (x.sort === "percent" && y.sort === "percent") return false;
  return x.others.some(
    (other) =>
      same(other, y.value) ||
      (y.strength !== "strong" && y.sort === "plain" && y.others.some((each) => same(each, other))),
  );
}

/** "Fell by 3%" is -3%, and a dash that has lost its space is no sign. */
function isSignInWords(signed: Placed, { figure, side }: Placed): boolean {
  return (
    !!signed.figure.sign &&
    !figure.sign &&
    same(signed.figure.value.neg(), figure.value) &&
    (FALLING.test(side.before(figure, 30) + side.after(figure, 12)) || /[-–—] $/.test(side.before(figure, 2)))
  );
}

export function areAlike(a: Placed, b: Placed): boolean {
  return (
    mayStandFor(a.figure, b.figure) || mayStandFor(b.figure, a.figure) || isSignInWords(a, b) || isSignInWords(b, a)
  );
}

/** The size of a number's last significant place. */
function stepOf(value: Exact): Exact {
  const digits = significantDigits(value);
  return digits.includes("/") || isZero(value) ? ratio(1, 100) : value.abs().div(ratio(BigInt(digits)));
}

const HEDGED_SHARE = ratio(1, 8);
const CONVERTED_SHARE = ratio(1, 30);

/** Rounding is honest if it says so, or if it only drops decimals: 19.9 million for 1993万, but not 1,400 for 1440. */
function roundsHonestly({ figure, side }: Placed, exact: Figure): boolean {
  const isShare = (each: Figure): boolean => each.sort === "percent" || each.sort === "fraction";
  if (isShare(figure) !== isShare(exact) || (!isShare(figure) && (figure.sort !== "plain" || exact.sort !== "plain")))
    return false;
  const [gap, step] = [figure.value.sub(exact.value).abs(), stepOf(figure.value)];
  const isNear = gap.lte(exact.value.abs().mul(HEDGED_SHARE));
  if (figure.sort === "fraction" && exact.sort === "percent")
    return isNear && (side.isHedged(figure) || gap.lt(ratio(1, 100)));
  if (!isNear || !stepOf(exact.value).lt(step)) return false;
  if (side.isHedged(figure)) return gap.lt(step);
  const written = figure.scale.mul(figure.unit);
  const dropsDecimals = !isWhole(exact.value.div(written)) && significantDigits(figure.value).length > 1;
  return dropsDecimals && gap.lte((step.lt(written) ? step : written).div(2));
}

/** A translation may be less exact than its source, but not more, except that a third is 33%. */
export function areRounded(source: Placed, translation: Placed): boolean {
  return (
    roundsHonestly(translation, source.figure) ||
    (source.figure.sort === "fraction" && roundsHonestly(source, translation.figure))
  );
}

/** Whether they are one measurement in two units, once `b` is multiplied by `correction`. */
export function areConverted(a: Placed, b: Placed, correction = ONE): boolean {
  const [x, y] = [a.side.quantityAt(a.figure), b.side.quantityAt(b.figure)];
  if (!x || !y || !sameDimension(x.unit, y.unit)) return false;
  const isCompound = ({ figure }: Placed, { value, amounts }: typeof x): boolean =>
    amounts.length === 1 && value.end - value.start > figure.end - figure.start;
  if (sameValue(x.unit, y.unit) && !isCompound(a, x) && !isCompound(b, y)) return false;
  return x.amounts.some((amount) =>
    y.amounts.some((written) => {
      const [converted, stated] = [convertBetween(amount, x.unit, y.unit).value, written.mul(correction)];
      const gap = converted.sub(stated).abs();
      const isRounded = gap.lte(stepOf(stated).div(2)) && gap.lte(stated.abs().mul(HEDGED_SHARE));
      return !sameValue(x.unit, y.unit) ? isRounded || gap.lte(stated.abs().mul(CONVERTED_SHARE)) : isZero(gap);
    }),
  );
}

const UNIT_KINDS = ["Length", "Mass", "Area", "Volume", "Speed"];
/** Tons, gallons and horsepower come in sizes that differ by less than this. */
const SAME_NAME_RATIO = 1.25;

export function differInSize(x: Unit, y: Unit): boolean {
  return sameDimension(x, y) && Math.abs(Math.log(x.size.div(y.size).valueOf())) > Math.log(SAME_NAME_RATIO);
}

/** 5 miles as 5公里. A screen's 寸 is an inch. */
export function haveClashingUnits(a: Placed, b: Placed): boolean {
  const x = a.side.plainUnitAfter(a.figure);
  const y = x && UNIT_KINDS.includes(x.quantityKinds[0] ?? "") ? b.side.plainUnitAfter(b.figure) : undefined;
  return !!x && !!y && differInSize(x, y) && ![x, y].some(({ zh, aliases }) => [...zh, ...aliases].includes("寸"));
}
