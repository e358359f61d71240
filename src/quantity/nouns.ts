import { anyOf, codeAt, matchAt } from "../numbers/reading.js";
import type { Kind } from "../units/unit.js";

/** Nouns that say what their number measures. */
const NOUN_KINDS: Readonly<Record<string, Kind>> = {
  面积: "area",
  体积: "volume",
  容积: "volume",
  周长: "length",
  边长: "length",
  棱长: "length",
  半径: "length",
  直径: "length",
  距离: "length",
  路程: "length",
  长度: "length",
  高度: "length",
  质量: "mass",
  重量: "mass",
  时间: "time",
  速度: "speed",
  时速: "speed",
  风速: "speed",
  水速: "speed",
  车速: "speed",
  船速: "speed",
};
const NOUN_BEFORE = new RegExp(
  `(?<=(${Object.keys(NOUN_KINDS).join("|")})(?:[大约]{0,2}[都各共应]?[是为=]?)[？?．。]?)`,
  "y",
);

const mayFollowNoun = anyOf(`${Object.keys(NOUN_KINDS).join("")}大约都各共应是为=？?．。`);

/** The kind named just before a position: area for the 360 of 面积是360米. */
export function kindNamedBefore(text: string, at: number): Kind | undefined {
  const noun = mayFollowNoun(codeAt(text, at - 1)) ? matchAt(NOUN_BEFORE, text, at)?.[1] : undefined;
  return noun === undefined ? undefined : NOUN_KINDS[noun];
}
