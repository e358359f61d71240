import type { Format } from "../format.js";
import { type Preference, preferencesOf } from "../preferences.js";

/** How a trainer lays out a prompt with its reply, or with a better and a worse one. */
interface Layouts {
  supervised(prompt: string, reply: string): object;
  ranked(prompt: string, preference: Preference): object;
}

export function dialogueRecords({ supervised, ranked }: Layouts): Format["records"] {
  return (item, kind, { style = kind.usualStyle, preferences }) => {
    const [{ id }, prompt] = [item, kind.prompt(item, style)];
    if (!preferences) return [{ id, ...supervised(prompt, kind.reply(item, style)) }];
    const pairs = preferencesOf(item, kind, style);
    return pairs.length === 0 ? "no-slip" : pairs.map((pair) => ({ id, ...ranked(prompt, pair), slip: pair.slip }));
  };
}
