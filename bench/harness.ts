import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type * as Library from "../src/index.js";
import { table } from "../src/report/columns.js";

/** The built library, as users get it. */
export const qmwp: typeof Library = await import(new URL("../dist/index.js", import.meta.url).href);

const folder = mkdtempSync(join(tmpdir(), "qmwp-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function temporary(name: string): string {
  return join(folder, name);
}

/** Runs a program to its end, and gives its output. */
export function run(program: string, args: readonly string[], input?: string): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", input, maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
  return stdout;
}

export function cli(...args: readonly string[]): string {
  return run(process.execPath, ["dist/cli.js", ...args]);
}

/** The best wall time of some runs. */
export async function seconds(act: () => unknown, runs: number): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let done = 0; done < runs; done++) {
    const start = performance.now();
    await act();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

export function show(rows: readonly (readonly string[])[]): void {
  console.log(`${table(rows)}\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
}
