import { mapRecords } from "../../corpus/batch.js";
import { JSON_LINES, layoutOf, Printout } from "../../corpus/layout.js";
import type { Job } from "../../corpus/threads.js";
import { languageOf } from "../../dimeval/item.js";
import type { Language } from "../../units/describe.js";
import type { KindName } from "../item.js";
import { ITEM_KINDS, type ItemBatch } from "../kinds.js";
import type { Drop, Wording } from "./format.js";
import { FORMATS } from "./formats/index.js";
import { type Identities, identitiesOf } from "./identity.js";
import type { FormatName } from "./options.js";
import { hasSoundKey } from "./replies.js";

export interface RenderSettings extends Wording {
  readonly format: FormatName;
  /** Whether any item may go to a split that is trained on, and so needs its key checked. */
  readonly trains: boolean;
  /** Whether any item may be held out, and so needs its gold record. */
  readonly holdsOut: boolean;
}

/** A batch as it will be written, before it is known where each item goes. */
export interface Rendered {
  readonly kind: KindName;
  readonly language: Language;
  readonly identities: Identities;
  /** Each item's records and then its gold. */
  readonly bytes: Uint8Array;
  /** Where each of those ends in `bytes`. */
  readonly ends: Int32Array;
  readonly recordCounts: Uint8Array;
  /** By the item's index in the batch. */
  readonly drops: ReadonlyMap<number, Drop>;
}

export const exportJob: Job<ItemBatch & { readonly settings: RenderSettings }, Rendered> = {
  name: "export",
  run({ batch, names, kind: kindName, settings }) {
    const [kind, format] = [ITEM_KINDS[kindName], FORMATS[settings.format]];
    const [toItem, layout, printout] = [kind.reader(names), layoutOf(format.fileOf("train"), []), new Printout()];
    const [ends, recordCounts] = [new Int32Array(2 * batch.places.length), new Uint8Array(batch.places.length)];
    const drops = new Map<number, Drop>();
    const items = mapRecords(batch, (row, position, index) => {
      const item = toItem(row, position);
      const records = format.records(item, kind, settings);
      if (typeof records === "string") {
        drops.set(index, records);
      } else {
        if (settings.trains && !hasSoundKey(item, kind)) drops.set(index, "wrong-key");
        for (const record of records) printout.add(record, layout);
        recordCounts[index] = records.length;
      }
      ends[2 * index] = printout.length;
      // An id that is only a position would change in a file of its own.
      if (settings.holdsOut) printout.add({ ...row, id: item.id }, JSON_LINES);
      ends[2 * index + 1] = printout.length;
      return item;
    });
    const [language, identities] = [languageOf(items[0]?.original_text ?? ""), identitiesOf(items)];
    return { kind: kindName, language, identities, bytes: printout.bytes(), ends, recordCounts, drops };
  },
};

export const identifyJob: Job<ItemBatch, Identities> = {
  name: "identify",
  run: ({ batch, names, kind }) => identitiesOf(mapRecords(batch, ITEM_KINDS[kind].reader(names))),
};
