import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { UsageError } from "../../corpus/errors.js";
import { nameOf } from "../../corpus/names.js";

/** A path, or `NAME=PATH` to choose what it is called. */
export type NamedFile = string;

export interface Labelled {
  readonly name: string;
  readonly file: string;
}

const NAME_AND_FILE = /^([^=/]+)=(.+)$/;
const ETA_TAG = /(?:^|[-_. ])(?:eta|η)[-_=]?(\d+(?:\.\d+)?)(?=$|[-_. ])/i;

function folderOf(file: string): string {
  return basename(dirname(resolve(file)));
}

export function labelled(argument: NamedFile, defaultName: (file: string) => string = nameOf): Labelled {
  const [, name, file] = existsSync(argument) ? [] : (NAME_AND_FILE.exec(argument) ?? []);
  return name && file ? { name, file } : { name: defaultName(argument), file: argument };
}

/** Names files after themselves, or after their folders where that is what tells them apart. Throws `UsageError`. */
export function labelAll(files: readonly NamedFile[], defaultName?: (file: string) => string): Labelled[] {
  const isShared = (all: readonly Labelled[], name: string): boolean =>
    all.filter((other) => other.name === name).length > 1;
  const plain = files.map((file) => labelled(file, defaultName));
  const named = files.map((file, index) =>
    isShared(plain, plain[index]?.name ?? "") ? labelled(file, folderOf) : labelled(file, defaultName),
  );
  const clash = named.find(({ name }) => isShared(named, name));
  if (clash)
    throw new UsageError({ message: `two files would both be called ${clash.name}; name them with NAME=FILE` });
  return named;
}

/** A model is called after its file, less the set's name: `gpt4.q.jsonl` and `gpt4/q.jsonl` on the set `q` are both `gpt4`. */
export function modelNameOf(file: string, setName: string): string {
  const name = nameOf(file);
  if (name === setName) return folderOf(file);
  for (const joiner of [".", "_", "-"]) {
    if (name.endsWith(joiner + setName)) return name.slice(0, -setName.length - 1);
    if (name.startsWith(setName + joiner)) return name.slice(setName.length + 1);
  }
  return name;
}

/** A name such as `llama-eta0.5` tags its run with η, and belongs to the series `llama`. */
export function etaTagOf(model: string): { readonly series: string; readonly eta: number | undefined } {
  const tag = ETA_TAG.exec(model);
  return {
    series: model.replace(ETA_TAG, "").replace(/^[-_. ]/, "") || "model",
    eta: tag ? Number(tag[1]) : undefined,
  };
}
