import * as Data from "effect/Data";
import * as Either from "effect/Either";
import { decimal } from "../numbers/exact.js";
import { narrow } from "../numbers/reading.js";
import { compoundOf, numberAsUnit } from "./compound.js";
import { readUnitExpression } from "./expression.js";
import { linkUnit } from "./link.js";
import type { Meaning } from "./names.js";
import { partsOfId } from "./parts.js";
import { findUnit } from "./table.js";
import type { Unit } from "./unit.js";

export class UnitError extends Data.TaggedError("UnitError")<{
  readonly reason: "unknown" | "ambiguous" | "dimension" | "scale";
  readonly message: string;
}> {}

const MAX_LENGTH = 200;

/** Every unit that a whole text may name: as a spelling, as an expression, or failing those as an id. */
export function unitsNamed(written: string): readonly Meaning[] {
  if (written.length > MAX_LENGTH) return [];
  const text = narrow(written).trim().replace(/\s+/g, " ").replaceAll("µ", "μ");
  const read = readUnitExpression(text, 0, "alone");
  const meanings = read?.end === text.length ? read.meanings : [];
  const parts = /[^-]/.test(text)
    ? partsOfId(text, (id) => (/^10{1,6}$/.test(id) ? numberAsUnit(decimal(id)) : findUnit(id)))
    : undefined;
  const byId = findUnit(text) ?? (parts?.length ? compoundOf(parts) : undefined);
  // T is the id of the tesla, but first of all a symbol.
  return byId && (meanings.length === 0 || text.length > 2) ? [{ unit: byId, doubtful: false }] : meanings;
}

/** Of the meanings of a name that stands alone: those whose symbol it is, else the plain ones, else all. */
export function likeliest(written: string, meanings: readonly Meaning[]): Unit[] {
  const own = meanings.filter(({ unit }) => unit.symbol === written.trim());
  const plain = (own.length > 0 ? own : meanings).filter(({ doubtful }) => !doubtful);
  return (plain.length > 0 ? plain : own.length > 0 ? own : meanings).map(({ unit }) => unit);
}

export function unknownUnit(written: string): UnitError {
  const near = linkUnit(written, { limit: 3 }).map(({ unit }) => unit.en[0] ?? unit.id);
  const hint = near.length > 0 ? `; the nearest are ${near.join(", ")}` : "";
  return new UnitError({
    reason: "unknown",
    message: `${JSON.stringify(written.slice(0, 60))} is no known unit${hint}`,
  });
}

/** The unit that an id, a name or an expression such as `kg/m3` stands for. Of several, the commonest. */
export function parseUnit(written: string): Either.Either<Unit, UnitError> {
  const [unit] = likeliest(written, unitsNamed(written));
  return unit ? Either.right(unit) : Either.left(unknownUnit(written));
}
