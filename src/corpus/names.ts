import { basename } from "node:path";

const EXTENSIONS = /(?:\.(?:jsonl?|ndjson|csv|tsv|txt|parquet))?(?:\.gz)?$/i;

/** A file's name without its folder and extensions: what a data set or a model is called by default. */
export function nameOf(file: string): string {
  return file === "-" ? "stdin" : basename(file).replace(EXTENSIONS, "");
}
