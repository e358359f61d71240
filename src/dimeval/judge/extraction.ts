import * as Either from "effect/Either";
import { SEPARATOR } from "../../score/reading/said.js";
import type { Written } from "../item.js";

export const PARTS = ["quantity", "value", "unit"] as const;

const MAX_LENGTH = 20_000;
const OBJECT = /\{[^{}]*\}/g;
const EMPTY = /\[\s*\]|^(?:无|没有|none\b)/i;
const PLAIN_QUANTITY = /^([-+]?[\d.,～~\-–零一二两三四五六七八九十]+[万亿]?) ?(\D.{0,30})$/;

function fromObject(json: string): Written[] {
  const parsed = Either.try(() => JSON.parse(json)).pipe(
    Either.orElse(() => Either.try(() => JSON.parse(json.replaceAll("'", '"')))),
  );
  const { quantity, value = "", unit = "" } = Either.getOrElse(parsed, () => ({}));
  const written = { quantity: String(quantity ?? `${value}${unit}`), value: String(value), unit: String(unit) };
  return written.quantity === "" ? [] : [written];
}

function fromLine(line: string): Written[] {
  const cells = line
    .replace(/^\s*(?:[-*•]|\d+[.)]) /, "")
    .split("|")
    .map((cell) => cell.trim())
    .filter(Boolean);
  const [quantity = "", value, unit] = cells.length === 1 ? (PLAIN_QUANTITY.exec(cells[0] ?? "") ?? []) : cells;
  return value && unit && !/^(?:value|:?--+:?|数值)$/i.test(value) ? [{ quantity, value, unit }] : [];
}

/** The quantities that an output lists: as JSON objects, as a table, or one after another. Undefined if it lists none. */
export function readExtracted(said: string): Written[] | undefined {
  const text =
    (said.slice(-MAX_LENGTH).split(SEPARATOR).at(-1) ?? "")
      .split(/答案[:：]|Answer:/)
      .at(-1)
      ?.trim() ?? "";
  const objects = (text.match(OBJECT) ?? []).flatMap(fromObject);
  const listed = objects.length > 0 ? objects : text.split(/[\n、，；;]|, /).flatMap(fromLine);
  return listed.length > 0 || EMPTY.test(text) ? listed : undefined;
}

function comparable(text: string): string {
  return text.normalize("NFKC").replace(/\s/g, "");
}

/** For each of `PARTS`, how many of the gold's are matched, each at most once. Spaces and width are ignored. */
export function hitsOf(predicted: readonly Written[], gold: readonly Written[]): number[] {
  return PARTS.map((part) => {
    const left = predicted.map((each) => comparable(each[part]));
    return gold.filter((each) => {
      const at = left.indexOf(comparable(each[part]));
      return at >= 0 && left.splice(at, 1).length > 0;
    }).length;
  });
}
