import { type Exact, parseExact } from "../../numbers/exact.js";
import { type Dimension, timesPowers } from "../../units/dimension.js";
import { allSpellings, meaningsOf } from "../../units/names.js";
import { likeliest, unitsNamed } from "../../units/resolve.js";
import { fromTable } from "../../units/table.js";
import type { Unit } from "../../units/unit.js";
import { languageOf } from "../item.js";
import { dimensionsOfKind } from "./kinds.js";

const MAX_REMEMBERED = 20_000;
const remembered = fromTable(() => new Map<string, readonly Unit[]>());

/** Lower-case spellings, for questions that write `btu` or `bar·l/s`. */
const caseless = fromTable(
  () => new Map([...allSpellings().keys()].reverse().map((text) => [text.toLowerCase(), text])),
);

/** Other transliterations, and older or regional terms. */
const OTHER_WORDS: Readonly<Record<string, string>> = {
  贝可勒尔: "贝可",
  格雷: "戈瑞",
  戈: "戈瑞",
  库伦: "库仑",
  西韦特: "希沃特",
  亨: "亨利",
  欧: "欧姆",
  伏特安培: "伏安",
  克分子: "摩尔",
  分子: "摩尔",
  公升: "升",
  毫微: "纳",
  京: "吉",
  绝对: "电磁",
  美国: "美制",
  英国: "英制",
};
const OTHER_WORD = new RegExp(`(?:${Object.keys(OTHER_WORDS).join("|")})(?![瑞利姆力热])`, "g");

/** Ever looser forms of a name, as glossaries and machine translation write them. */
const REWORDINGS: readonly ((name: string) => string)[] = [
  (name) => name,
  (name) => name.replace(/([^每]+?) ?[(（](.)[式制国][)）]/, "$2制$1").replace(/^每?(.+?)的?倒数$/, "每$1"),
  (name) =>
    name
      .replace(OTHER_WORD, (word) => OTHER_WORDS[word] ?? word)
      .replace(/(?:美|(英))制桶/, (_, british) => (british ? "英制石油桶" : "石油桶")),
  (name) =>
    name
      .replace(/^(?:数字|数量|点数|样本|个|次)(?=每)|(?:心跳|呼吸)?[次个]数$|转速$|匝数/g, "")
      .replace(/^无(?:单位|量纲)的?$/, "ONE")
      .replace(/([二三四五六])次(?![方的])/, "$1次方"),
  (name) =>
    name
      .replace(/_(?:th|it)\b/g, "")
      .replace(/H2O/, "H₂O")
      .replace(/的/g, ""),
  (name) =>
    name.replace(/[A-Za-z]+/g, (word) =>
      unitsNamed(word).length > 0 ? word : (caseless().get(word.toLowerCase()) ?? word),
    ),
];

function lookUp(name: string): readonly Unit[] {
  let reworded = name;
  for (const reword of REWORDINGS) {
    reworded = reword(reworded);
    const meanings = unitsNamed(reworded);
    if (meanings.length > 0) return likeliest(reworded, meanings);
  }
  return [];
}

/** The units that a name in a question most likely stands for. Empty if it is unknown. */
export function unitsCalled(name: string): readonly Unit[] {
  const known = remembered();
  if (known.size > MAX_REMEMBERED) known.clear();
  if (!known.has(name)) known.set(name, lookUp(name.trim()));
  return known.get(name) ?? [];
}

function otherMeanings(name: string): Unit[] {
  return [name, name.replace("·", "")].flatMap((spelling) => meaningsOf(spelling).map(({ unit }) => unit));
}

/** A number and a unit's name, such as `2.5 kilometres`. */
export function readMeasure(text: string): { readonly value: Exact; readonly units: readonly Unit[] } | undefined {
  const [, digits = "", name = ""] = /^(\d+(?:\.\d+)?) ?(.+)$/.exec(text.trim()) ?? [];
  const value = parseExact(digits);
  // The other options, or the unit to convert to, may call for a rarer meaning.
  return value && { value, units: [...unitsCalled(name), ...otherMeanings(name)] };
}

const MAX_NAME_LENGTH = 40;

/** In Chinese the last word is the head: a 短担 is some 担, a 普朗克动量 a momentum, and a 洛蒂 the 莱索托洛蒂. */
function headDimension(written: string): Dimension | undefined {
  const name = written.slice(-MAX_NAME_LENGTH);
  const endingIn = (end: string): Unit | undefined =>
    end.length > 1
      ? [...allSpellings()].find(([text]) => text.endsWith(end) && !text.includes("每"))?.[1][0]?.unit
      : undefined;
  const [byTail] = Array.from(name, (_, at) => name.slice(at)).flatMap((tail) =>
    tail === "度" ? [] : unitsCalled(tail),
  );
  return dimensionsOfKind(name)[0] ?? (endingIn(name) ?? byTail ?? endingIn(name.slice(-2)))?.dimension;
}

/** The dimensions that a unit's name may have. It can be told for a Chinese name whose size cannot. */
export function dimensionsCalled(name: string): Dimension[] {
  const units = unitsCalled(name);
  if (units.length > 0 || languageOf(name) !== "zh") return units.map(({ dimension }) => dimension);
  const parts = name
    .split("每")
    .map((part) => (part === "" ? {} : (unitsCalled(part)[0]?.dimension ?? headDimension(part))));
  if (parts.includes(undefined)) return [];
  return [(parts as Dimension[]).reduce((product, part) => timesPowers(product, part, -1))];
}
