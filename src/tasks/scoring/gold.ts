import { createHash } from "node:crypto";
import { recordError } from "../../corpus/batch.js";
import type { Problem, Variant } from "../../corpus/problem.js";
import { addCounts, type Counts } from "../../corpus/transform.js";
import { hashText } from "../../numbers/random.js";
import type { KindName } from "../item.js";
import { addToGroup, type Groups, inReadingOrder, mergeGroups, type OpenGroups } from "./groups.js";
import type { GoldPart } from "./jobs.js";
import { type Packed, share, unpacker } from "./packed.js";

const HASH_LENGTH = 12;

/** The problems of one test set. */
export class GoldSet {
  /** For each problem, the id of the one that it was made from, if it is a variant. */
  readonly sourceIds: (string | undefined)[] = [];
  kind: KindName = "word problems";
  readonly counts: Counts = {};
  private readonly sourceHashes: (number | undefined)[] = [];
  private readonly openGroups: OpenGroups = {};
  private readonly byId = new Map<string, number>();
  private readonly parts: Packed[] = [];
  private whole: { readonly packed: Packed; readonly problemAt: (index: number) => Problem } | undefined;
  private byText: Map<string, number> | undefined;
  private clusterNumbers: Int32Array | undefined;

  constructor(readonly name: string) {}

  get size(): number {
    return this.sourceIds.length;
  }

  /** Every part is added before any problem is looked at. Throws `InputError` at a repeated id. */
  add({ origin, kind, packed, ids, sourceIds, sourceHashes, groups, counts }: GoldPart): void {
    this.kind = kind;
    addCounts(this.counts, counts);
    ids.forEach((id, index) => {
      if (this.byId.set(id, this.size).size === this.size) {
        throw recordError(
          origin,
          index,
          `the id ${id} is used twice, so a prediction for it could mean either problem`,
        );
      }
      this.sourceIds.push(sourceIds[index]);
      this.sourceHashes.push(sourceHashes[index]);
    });
    this.parts.push(packed);
    mergeGroups(this.openGroups, groups);
  }

  private joined(): NonNullable<GoldSet["whole"]> {
    if (!this.whole) {
      const packed = share(this.parts.splice(0));
      this.whole = { packed, problemAt: unpacker(packed) };
    }
    return this.whole;
  }

  packed(): Packed {
    return this.joined().packed;
  }

  problemAt(index: number): Problem {
    return this.joined().problemAt(index);
  }

  /** The problem, if it is one of qmwp's own variants. */
  variantAt(index: number): Variant | undefined {
    const problem = this.sourceIds[index] === undefined ? undefined : this.problemAt(index);
    return problem?.edits ? (problem as Variant) : undefined;
  }

  /** Of all that judging reads, so that it is the same in every file format. */
  hash(): string {
    const { bytes, ends } = this.packed();
    return createHash("sha256").update(bytes).update(ends).digest("hex").slice(0, HASH_LENGTH);
  }

  /** pandas saves the id 7 as 7.0 when its column has a gap. */
  indexOf(id: string): number | undefined {
    return this.byId.get(id) ?? this.byId.get(id.endsWith(".0") ? id.slice(0, -2) : `${id}.0`);
  }

  /** The problem with this text: the one that `id` names if that has it, else the first. */
  indexOfText(text: string, id: string): number | undefined {
    const named = this.byId.get(id);
    if (named !== undefined && this.problemAt(named).original_text === text) return named;
    this.byText ??= new Map(
      this.sourceIds.map((_, index) => [this.problemAt(index).original_text, index] as const).reverse(),
    );
    return this.byText.get(text);
  }

  /** Whether a variant can be told from its source's namesakes: Math23k and Ape210k share ids. */
  knowsSourceText(index: number): boolean {
    return this.sourceHashes[index] !== undefined;
  }

  /** Where a set, this or another, has the source of a variant. */
  sourceIn(set: GoldSet, index: number): number | undefined {
    const [id, hash] = [this.sourceIds[index], this.sourceHashes[index]];
    const at = id === undefined ? undefined : set.indexOf(id);
    if (at === undefined || set.sourceIds[at] !== undefined) return undefined;
    return hash === undefined || hashText(set.problemAt(at).original_text, 0) === hash ? at : undefined;
  }

  groups(): Groups {
    const parts: OpenGroups = {};
    if (this.sourceIds.includes(undefined) && this.sourceIds.some((id) => id !== undefined)) {
      this.sourceIds.forEach((id, index) => {
        addToGroup(parts, "part", id === undefined ? "sources" : "variants", index);
      });
    }
    return inReadingOrder({ ...this.openGroups, ...parts });
  }

  /** A number for each problem that it shares with its source and its source's other variants. */
  clusters(): Int32Array {
    const absent = new Map<string, number>();
    this.clusterNumbers ??= Int32Array.from(this.sourceIds, (sourceId, index) => {
      if (sourceId === undefined) return index;
      const source = this.byId.get(sourceId);
      if (source !== undefined && this.sourceIds[source] === undefined) return source;
      if (!absent.has(sourceId)) absent.set(sourceId, index);
      return absent.get(sourceId) ?? index;
    });
    return this.clusterNumbers;
  }
}
