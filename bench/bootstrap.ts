// Times `dimeval bootstrap` on generated triples, and shows that its memory does not follow the file's size.
// Usage: npx tsx bench/bootstrap.ts [TRIPLES…]
import { appendFileSync, rmSync, statSync } from "node:fs";
import { randomFrom } from "../src/numbers/random.js";
import { count } from "../src/report/format.js";
import { run, seconds, show, temporary } from "./harness.js";

const MEASURES = [
  "身高 cm",
  "重量 千克",
  "面积 平方公里",
  "功率 kW",
  "片长 分钟",
  "topSpeed mph",
  "容量 毫升",
  "海拔 米",
];
const CHUNK = 100_000;
/** Run ahead of the command, to print its peak memory in KiB as it ends. */
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** A fifth are quantities. The others are links, dates and prose, under 2,000 more predicates. */
function triple(random: () => number, index: number): string {
  const below = (limit: number): number => Math.floor(random() * limit);
  const [predicate, unit] = MEASURES[below(MEASURES.length)]?.split(" ") ?? [];
  const rests = [
    () => `${predicate}\t${(1 + below(99_999)) / 10}${unit}`,
    () => `属性${below(2000)}\t<a>条目${below(1e6)}</a>`,
    () => `出生日期\t${1900 + below(120)}年${1 + below(12)}月${1 + below(28)}日`,
    () => `简介\t位于河流下游的小镇，距县城${below(90)}公里，以茶叶闻名。`,
    () => "类别\t地点",
  ];
  return `条目${index >> 3}\t${rests[below(rests.length)]?.()}\n`;
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1_000_000, 5_000_000];
const rows = [["triples", "file, MB", "sentences", "seconds", "peak memory, MB"]];
for (const size of sizes) {
  const [input, random] = [temporary("triples.tsv"), randomFrom(1)];
  for (let done = 0; done < size; done += CHUNK) {
    const lines = Array.from({ length: Math.min(CHUNK, size - done) }, (_, index) => triple(random, done + index));
    appendFileSync(input, lines.join(""));
  }
  const command = [
    "dimeval",
    "bootstrap",
    input,
    "-o",
    temporary("out.jsonl"),
    "--triples",
    temporary("kept.jsonl"),
    "--json",
  ];
  let printed: string[] = [];
  const time = await seconds(() => {
    printed = run(process.execPath, ["--import", REPORT_PEAK, "dist/cli.js", ...command])
      .trim()
      .split("\n");
  }, 1);
  const { sentences } = JSON.parse(printed[0] ?? "");
  const figures = [size, statSync(input).size / 1e6, sentences, time, (Number(printed.at(-1)) * 1024) / 1e6];
  rows.push(figures.map(Math.round).map(count));
  rmSync(input);
}
show(rows);
