import * as Either from "effect/Either";
import { BadRecord } from "../../corpus/batch.js";
import { countCodePoints, toCodePoints } from "../../numbers/reading.js";
import { extractQuantities, type Quantity } from "../../quantity/extract.js";
import { parseUnit } from "../../units/resolve.js";
import { findUnit } from "../../units/table.js";
import { overlap, type PointSpan } from "./sentences.js";

const MAX_QUANTITY_LENGTH = 100;

/** Where a mention stands: nearest to `near`, or else the first place that is free. Throws `BadRecord`. */
export function locate(
  sentence: string,
  text: string,
  near: number | undefined,
  taken: readonly PointSpan[],
): PointSpan {
  const places: PointSpan[] = [];
  for (let at = sentence.indexOf(text); at >= 0; at = sentence.indexOf(text, at + 1)) {
    const start = toCodePoints(sentence, at);
    const isInsideNumber = /^\d/.test(text) && /\d\.?$/.test(sentence.slice(Math.max(0, at - 2), at));
    if (!isInsideNumber || start === near) places.push([start, start + countCodePoints(text)]);
  }
  if (places.length === 0) throw new BadRecord(`"${text}" is not in its sentence`);
  const [best] = places
    .filter((place) => !taken.some((other) => overlap(other, place)))
    .sort((a, b) => Math.abs(a[0] - (near ?? 0)) - Math.abs(b[0] - (near ?? 0)));
  if (!best) throw new BadRecord(`"${text}" overlaps another quantity of its sentence; drop one of them`);
  return best;
}

function readWhole(text: string): Quantity | undefined {
  return extractQuantities(text).find(({ quantity }) => quantity === text);
}

/** A value and then any spelling. A unit that the extractor knows stands in, so that ranges and signs are read too. */
function readWithAnyUnit(text: string): Quantity | undefined {
  for (let end = text.length - 1; end > 0; end--) {
    const [value, unit] = [text.slice(0, end), text.slice(end).trim()];
    const read = readWhole(`${value} kg`);
    if (read?.value !== value || /^\d/.test(unit)) continue;
    const length = countCodePoints(text);
    return {
      ...read,
      quantity: text,
      quantity_span: [0, length],
      unit,
      unit_span: [length - countCodePoints(unit), length],
      unit_id: "",
    };
  }
  return undefined;
}

function moved(quantity: Quantity, by: number): Quantity {
  const move = ([start, end]: PointSpan): PointSpan => [start + by, end + by];
  const { quantity_span, value_span, unit_span } = quantity;
  return { ...quantity, quantity_span: move(quantity_span), value_span: move(value_span), unit_span: move(unit_span) };
}

function unitIdOf(written: string): string {
  const refuse = ({ message }: Error): BadRecord => new BadRecord(`${message}; give the unit's id under unit_id`);
  return (findUnit(written) ?? Either.getOrThrowWith(parseUnit(written), refuse)).id;
}

/** The quantity that a reviewer marked. `unitCell` is an id, a name or empty. Throws `BadRecord`. */
export function quantityAt(sentence: string, text: string, span: PointSpan, unitCell: string): Quantity {
  const extracted = extractQuantities(sentence).find(({ quantity_span }) => overlap(quantity_span, span));
  if (extracted?.quantity === text) {
    return unitCell && unitCell !== extracted.unit_id ? { ...extracted, unit_id: unitIdOf(unitCell) } : extracted;
  }
  const read = text.length > MAX_QUANTITY_LENGTH ? undefined : (readWhole(text) ?? readWithAnyUnit(text));
  if (!read) throw new BadRecord(`"${text}" is not a number with a unit`);
  // A reviewer who corrects the text need not clear the id that came with the old one.
  const isStale = read.unit_id !== "" && unitCell === extracted?.unit_id && read.unit !== extracted.unit;
  const unit_id = unitCell && !isStale ? unitIdOf(unitCell) : read.unit_id || unitIdOf(read.unit);
  return moved({ ...read, unit_id }, span[0]);
}
