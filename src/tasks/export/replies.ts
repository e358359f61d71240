import type { Item, ItemKind } from "../item.js";

export function isJudgedRight(item: Item, kind: ItemKind, reply: string): boolean {
  return kind.judge(item, reply, { rule: "qmwp", status: "ok" }, {}).error === undefined;
}

/** Whether the item's working leads to its answer. A few equations of every corpus do not. */
export function hasSoundKey(item: Item, kind: ItemKind): boolean {
  return isJudgedRight(item, kind, kind.reply(item, item.equation ? "equation" : "cot"));
}
