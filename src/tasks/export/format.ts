import type { Language } from "../../units/describe.js";
import type { Item, ItemKind, KindName } from "../item.js";
import type { ExportSettings, Shares, Split } from "./options.js";

/** Why an item is left out. */
export const DROPS = {
  excluded: "its text is in an excluded set",
  "excluded-relative": "a source or variant of it is in an excluded set",
  "wrong-key": "its own equation or reply would be judged wrong; a test split keeps it",
  "no-slip": "it has no conversion that can be got wrong",
  "no-equation": "it has no equation that the tool can read",
} as const;
export type Drop = keyof typeof DROPS;

/** The options that change a record. */
export const WORDING = ["style", "preferences", "tokenise"] as const;
export type Wording = Pick<ExportSettings, (typeof WORDING)[number]>;

/** What a config has to know about the export. */
export interface Contents extends Pick<ExportSettings, "model" | "preferences"> {
  readonly name: string;
  readonly kind: KindName;
  /** That of the first item. */
  readonly language: Language;
  /** The file of each split that has any record. */
  readonly files: Readonly<Partial<Record<Split, string>>>;
}

/** What one tool loads. */
export interface Format {
  readonly shares: Shares;
  /** The options of `Wording` that mean something here. */
  readonly takes: readonly (keyof Wording)[];
  /** Whether the tool wants a file even for a split with no record. */
  readonly needsEverySplit?: boolean;
  fileOf(split: Split): string;
  records(item: Item, kind: ItemKind, wording: Wording): readonly object[] | Drop;
  /** The text of the tool's other files, by name. */
  configs(contents: Contents): Readonly<Record<string, string>>;
}

export function jsonLinesOf(split: Split): string {
  return `${split}.jsonl`;
}
