import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { BadRecord, mapRecords, type Row, rowReader } from "../corpus/batch.js";
import { type InputError, readingRecords } from "../corpus/errors.js";
import { type ProblemBatch, type ReadOptions, readProblems } from "../corpus/to-problem.js";
import { ITEM_COLUMNS, isDimEval } from "../dimeval/read-item.js";
import { TEST_COLUMNS } from "../numtrans/sets/build.js";
import { DIMEVAL_ITEMS } from "./dimeval-items.js";
import type { Item, ItemKind, KindName } from "./item.js";
import { isTranslationTest, TRANSLATION_TESTS } from "./translation-items.js";
import { WORD_PROBLEMS } from "./word-problems.js";

export const ITEM_KINDS: Readonly<Record<KindName, ItemKind>> = {
  "word problems": WORD_PROBLEMS,
  "DimEval items": DIMEVAL_ITEMS,
  "translation tests": TRANSLATION_TESTS,
};

export function kindOf(row: Row): KindName {
  return isDimEval(row) ? "DimEval items" : isTranslationTest(row) ? "translation tests" : "word problems";
}

export interface ItemBatch extends ProblemBatch {
  readonly kind: KindName;
}

/** The batches of a file of items. Its first record tells their kind. */
export function readItems(file: string, options: ReadOptions): Stream.Stream<ItemBatch, InputError> {
  let kind: KindName | undefined;
  return Stream.mapEffect(readProblems(file, options, [...ITEM_COLUMNS, ...TEST_COLUMNS]), (part) =>
    Effect.map(
      readingRecords(() => kind ?? kindOf(rowReader(part.batch)(0))),
      (found) => {
        kind = found;
        return { ...part, kind };
      },
    ),
  );
}

/** All the items of a file. Their ids must differ. */
export function loadItems(
  file: string,
  options: ReadOptions,
): Effect.Effect<{ readonly kind: ItemKind; readonly items: Item[] }, InputError> {
  const [items, ids] = [[] as Item[], new Set<string>()];
  let kind = WORD_PROBLEMS;
  return Stream.runForEach(readItems(file, options), (part) =>
    readingRecords(() => {
      kind = ITEM_KINDS[part.kind];
      const toItem = kind.reader(part.names);
      mapRecords(part.batch, (row, position) => {
        const item = toItem(row, position);
        if (ids.add(item.id).size < items.push(item)) throw new BadRecord(`the id ${item.id} is used twice`);
      });
    }),
  ).pipe(Effect.map(() => ({ kind, items })));
}
