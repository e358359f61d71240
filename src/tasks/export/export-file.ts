import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { inputError, type QmwpError, UsageError } from "../../corpus/errors.js";
import { nameOf } from "../../corpus/names.js";
import { checkDistinct } from "../../corpus/output.js";
import { openSpool, type Spool } from "../../corpus/spool.js";
import { decodeOptions, runTask } from "../../corpus/task.js";
import { openThreads, type Threads } from "../../corpus/threads.js";
import { VERSION } from "../../corpus/version.js";
import type { KindName } from "../item.js";
import { readItems } from "../kinds.js";
import { printConfig } from "./config-text.js";
import { readExcluded } from "./exclusions.js";
import { placeFamilies } from "./families.js";
import { MANIFEST, openFolder } from "./folder.js";
import { DROPS, type Drop, WORDING } from "./format.js";
import { FORMATS } from "./formats/index.js";
import { type Identities, joinIdentities } from "./identity.js";
import { exportJob, type Rendered, type RenderSettings } from "./jobs.js";
import { type ExportOptions, ExportSettings, type FormatName, type Shares, SPLITS, type Split } from "./options.js";
import { bytesFor, type Parked, type Routing, routeItems } from "./routing.js";

export interface ExportSummary extends Omit<Routing, "routes"> {
  readonly format: FormatName;
  readonly kind: KindName;
  /** What the tool calls the data set or task. */
  readonly name: string;
  readonly read: number;
  readonly shares: Shares;
  /** By their names in the folder. */
  readonly files: readonly string[];
}

interface Input extends Pick<Rendered, "kind" | "language"> {
  readonly batches: readonly Parked[];
  readonly identities: Identities;
}

/** A family is known only once the whole file is read, so the records wait on disk. */
function parkInput(
  options: ExportOptions,
  settings: RenderSettings,
  threads: Threads,
  spool: Spool,
): Effect.Effect<Input, QmwpError> {
  return Effect.gen(function* () {
    const [batches, parts]: [Parked[], Identities[]] = [[], []];
    let first: Pick<Rendered, "kind" | "language"> | undefined;
    let done = 0;
    const inputs = Stream.map(readItems(options.input, options), (part) => ({ ...part, settings }));
    yield* Stream.runForEach(threads.map(exportJob, inputs), ({ bytes, identities, kind, language, ...rest }) =>
      Effect.map(spool.append(bytes), (position) => {
        first ??= { kind, language };
        done += identities.text.length;
        batches.push({ ...rest, position });
        parts.push(identities);
        options.onProgress?.({ step: "reading", done });
      }),
    );
    if (!first) return yield* inputError(options.input, "it has no records");
    return { ...first, batches, identities: joinIdentities(parts) };
  });
}

function defaultName(input: string): string {
  const words = nameOf(input).match(/[a-z\d]+/gi) ?? [];
  return ["qmwp", ...words].join("_").toLowerCase();
}

function nothingLeft({ dropped }: Routing): string {
  const reasons = Object.entries(dropped).map(([drop, count]) => `${count} ${drop} (${DROPS[drop as Drop]})`);
  return `every item is left out: ${reasons.join(", ")}`;
}

function goldOf(split: Split): string {
  return `gold/${split}.jsonl`;
}

function exportTask(
  options: ExportOptions,
  settings: ExportSettings,
): Effect.Effect<ExportSummary, QmwpError, Scope.Scope> {
  return Effect.gen(function* () {
    const { format: formatName, style, preferences, tokenise, seed, exclude, model } = settings;
    const [format, inputs] = [FORMATS[formatName], [options.input, ...exclude]];
    const shares = settings.split ?? format.shares;
    yield* checkDistinct(inputs, []);
    const [threads, spool] = [yield* openThreads(options.threads), yield* openSpool()];
    const excluded = yield* Effect.forEach(exclude, (file) => readExcluded(file, options, threads));
    const wording = { format: formatName, style, preferences, tokenise };
    const render = { ...wording, trains: shares[2] < 100, holdsOut: shares[0] < 100 };
    const { kind, language, batches, identities } = yield* parkInput(options, render, threads, spool);

    const routing = routeItems(batches, placeFamilies(identities, excluded.flat(), shares, seed));
    const { routes, splits, dropped } = routing;
    const filled = SPLITS.filter((split) => splits[split].items > 0);
    if (filled.length === 0) return yield* inputError(options.input, nothingLeft(routing));
    const parts = [
      ...(format.needsEverySplit ? SPLITS : filled).map((split) => [format.fileOf(split), split, "records"] as const),
      ...filled.filter((split) => split !== "train").map((split) => [goldOf(split), split, "gold"] as const),
    ];
    const name = settings.name ?? defaultName(options.input);
    const splitFiles = Object.fromEntries(filled.map((split) => [split, format.fileOf(split)]));
    const configs = format.configs({ name, kind, language, model, preferences, files: splitFiles });
    const recordFiles = parts.map(([file]) => file);
    const files = [...recordFiles, ...Object.keys(configs), MANIFEST];
    const summary = { format: formatName, kind, name, read: identities.text.length, shares, splits, dropped, files };
    const manifest = printConfig({ qmwp: VERSION, ...wording, seed, exclude: exclude.map(nameOf), ...summary });

    const folder = yield* openFolder(options.output, recordFiles, { ...configs, [MANIFEST]: manifest }, inputs);
    let done = 0;
    for (const [index, { position, ends, recordCounts }] of batches.entries()) {
      const bytes = spool.read(position, ends.at(-1) ?? 0);
      for (const [file, split, part] of parts) {
        yield* folder.write(file, bytesFor(split, part, routes[index] ?? [], { bytes, ends }));
      }
      done += recordCounts.length;
      options.onProgress?.({ step: "writing", done, total: summary.read });
    }
    yield* folder.commit;
    return summary;
  });
}

/** Writes a folder that a trainer or a harness loads. Rejects with `InputError`, `OutputError` or `UsageError`. */
export async function exportFile(options: ExportOptions): Promise<ExportSummary> {
  const settings = decodeOptions(ExportSettings, options);
  const { format } = settings;
  const idle = WORDING.find((option) => settings[option] && !FORMATS[format].takes.includes(option));
  if (idle) throw new UsageError({ message: `${idle} does not apply to the format ${format}` });
  if (options.output === "-")
    throw new UsageError({ message: "an export is a folder, and cannot go to standard output" });
  return runTask(exportTask(options, settings), options);
}
