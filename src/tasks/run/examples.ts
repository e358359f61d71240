import { sourceOf } from "../../augment/edits.js";
import type { Variant } from "../../corpus/problem.js";
import { languageOf } from "../../dimeval/item.js";
import { hashText } from "../../numbers/random.js";
import type { Item } from "../item.js";

function topicOf({ original_text: text, detail }: Item): string {
  return `${languageOf(text)} ${(detail as { readonly task?: string } | undefined)?.task}`;
}

/** Equal for items that give each other's answers away: a source and its variants, or one question with other options. */
function rootOf(item: Item): string {
  const { original_text: text } = (item.edits ? sourceOf(item as Variant) : undefined) ?? item;
  const isAllInOptions = topicOf(item).endsWith("magnitude-comparison");
  return (isAllInOptions ? text : (text.split("\n(A) ", 1)[0] ?? "")).replace(/\s/g, "");
}

/** Gives every item of one language and task the same examples, less any that would give its answer away. */
export function examplePicker(pool: readonly Item[], shots: number): (item: Item) => readonly Item[] {
  const mixed = pool
    .map((example) => ({ example, root: rootOf(example), topic: topicOf(example), order: hashText(example.id, 0) }))
    .sort((a, b) => a.order - b.order);
  const byTopic = new Map<string, typeof mixed>();
  return (item) => {
    const [topic, root] = [topicOf(item), rootOf(item)];
    if (!byTopic.has(topic)) {
      const alike = mixed.filter((each) => each.topic === topic);
      byTopic.set(topic, (alike.length > 0 ? alike : mixed).slice(0, 4 * shots));
    }
    const safe = (byTopic.get(topic) ?? []).filter((each) => each.root !== root);
    return safe.slice(0, shots).map(({ example }) => example);
  };
}
