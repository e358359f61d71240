import type { Item, ItemKind } from "../item.js";
import type { Style } from "../prompt-styles.js";

/** How `run` asks unless it is told otherwise. */
export function usualStyle({ name }: ItemKind): Style {
  return name === "translation tests" ? "direct" : "cot";
}

export function isJudgedRight(item: Item, kind: ItemKind, reply: string): boolean {
  return kind.judge(item, reply, { rule: "qmwp", status: "ok" }, {}).error === undefined;
}

/** Whether the item's working leads to its answer. A few equations of every corpus do not. */
export function hasSoundKey(item: Item, kind: ItemKind): boolean {
  return isJudgedRight(item, kind, kind.reply(item, item.equation ? "equation" : "cot"));
}
