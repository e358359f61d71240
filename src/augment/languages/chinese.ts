import { ONE } from "../../numbers/exact.js";
import { printExact } from "../../numbers/print.js";
import { endOfMatch } from "../../numbers/reading.js";
import { respell, unitTail, usesSymbol } from "./chinese-spelling.js";
import { isTidy, targetsFor } from "./chinese-targets.js";
import {
  explainsAnother,
  inCompound,
  localHazard,
  seeksExtreme,
  seeksPureNumber,
  wordingHazards,
} from "./chinese-wording.js";
import type { ProblemLanguage } from "./language.js";

const QUESTION_END = /[？?．。，,呢]|$/y;

export const CHINESE: ProblemLanguage = {
  hazards: wordingHazards,
  lock(text, mentions, index) {
    const mention = mentions[index];
    if (inCompound(text, mentions, index)) return "compound";
    if (mention?.form === "share") return "number-matters";
    return mention && explainsAnother(text, mentions, mention) ? "explains-another-unit" : undefined;
  },
  localHazard,
  trusts: () => true,
  seeksPureNumber,
  seeksExtreme,
  targets: targetsFor,
  isTidy,
  restate(text, mention, { unit, magnitudeWord }, value) {
    const { role } = mention;
    if (role === "per" && (magnitudeWord || unit.kind === "money")) return undefined;
    const symbol = usesSymbol(text, mention) && !magnitudeWord ? unit.inProblems.symbol : undefined;
    const tail = unitTail(text, mention, unit, symbol ?? unit.inProblems.zh[0] ?? "");
    // Nobody writes 0.3万元钱.
    if (tail === undefined || (magnitudeWord && tail.endsWith("钱"))) return undefined;
    return (role === "given" ? printExact(value) : role === "per" ? "每" : "多少") + magnitudeWord + tail;
  },
  respell,
  stateUnit(text, { start, end, impliedKind, magnitude: asked }, { unit, magnitude }) {
    const scale = magnitude === ONE ? "" : magnitude.equals(10_000) ? "万" : undefined;
    const name = unit?.inProblems.zh[0];
    // After a bare 多少 may come a noun that the unit would not fit before.
    if (!name || scale === undefined || asked !== ONE || (!impliedKind && endOfMatch(QUESTION_END, text, end) < 0))
      return undefined;
    const adjective = /^多([高深宽厚])$/.exec(text.slice(start, end))?.[1] ?? "";

    return { start, end, to: `多少${scale}${name}${adjective}` };
  },
  noAnswer: "题中单位的量纲不一致，无法求解。",
};
