import { chooseWords, pick, type Random, weighted } from "../../numbers/draw.js";
import { randomFrom } from "../../numbers/random.js";
import { inBaseUnits, kindName } from "../../units/describe.js";
import { dimensionVector, extraBases, powersKey } from "../../units/dimension.js";
import { QUANTITY_KINDS } from "../../units/table.js";
import type { Unit } from "../../units/unit.js";
import { extractionQuestion, MASK, printWritten } from "../item.js";
import { askOne, type Candidate, type Drafter, drawFour, type Setting } from "./draft.js";
import type { Placed, Sentence, SentenceSource } from "./sentences.js";

const WORDS = {
  zh: {
    question: `句子中的 ${MASK} 是一个量。{它的量纲用 SI 基本单位表示是哪一个？|下列哪个 SI 基本单位的组合与它的量纲相同？}\n句子：`,
    masked: (kind: string, base: string) => [
      `由上下文可知，${MASK} 表示${kind}。`,
      `${kind}的量纲用基本单位表示为 ${base}。`,
    ],
    found: ({ quantity, value, unit }: Placed) => `“${quantity}”的数值是“${value}”，单位是“${unit}”。`,
    none: "句子中没有带单位的量。",
  },
  en: {
    question: `${MASK} hides a quantity in this sentence. {What is its dimension in SI base units?|Which combination of SI base units has its dimension?}\nSentence: `,
    masked: (kind: string, base: string) => [
      `The context shows that ${MASK} measures ${kind}.`,
      `The dimension of ${kind} in base units is ${base}.`,
    ],
    found: ({ quantity, value, unit }: Placed) => `"${quantity}" has the value "${value}" and the unit "${unit}".`,
    none: "The sentence has no measurement.",
  },
} as const;

function unitsIn({ quantities }: Sentence): Unit[] {
  return quantities.flatMap(({ meaning }) => meaning ?? []);
}

export function quantityExtraction({ lang, sentences }: Setting): Drafter {
  return (random) => {
    const sentence = pick(sentences, random)?.make(random);
    if (!sentence) return undefined;
    const { text, quantities } = sentence;
    const steps = quantities.length > 0 ? quantities.map(WORDS[lang].found) : [WORDS[lang].none];
    return {
      question: extractionQuestion(text, lang),
      text,
      answer: printWritten(quantities),
      steps,
      units: unitsIn(sentence),
    };
  };
}

/** Undefined for a quantity that cannot be asked: SI base units do not express money, angles, data or ratios. */
function vectorBehind({ meaning, maskable }: Placed): string | undefined {
  if (!maskable || !meaning || meaning.scale === "logarithmic" || !QUANTITY_KINDS.has(meaning.quantityKinds[0] ?? ""))
    return undefined;
  const isSI = powersKey(meaning.dimension) !== "" && powersKey(extraBases(meaning.dimension)) === "";
  return isSI ? dimensionVector(meaning.dimension) : undefined;
}

interface MaskOption extends Candidate {
  readonly sentence: Sentence;
  readonly hidden: Placed & { readonly meaning: Unit };
}

export function dimensionPrediction({ lang, sentences, admitsUnits }: Setting): Drafter {
  const byVector = new Map<string, SentenceSource[]>();
  for (const source of sentences) {
    for (const vector of new Set(source.make(randomFrom(0)).quantities.flatMap((each) => vectorBehind(each) ?? []))) {
      if (!byVector.get(vector)?.push(source)) byVector.set(vector, [source]);
    }
  }
  const drawVector = weighted([...byVector], ([, sources]) => Math.sqrt(sources.length));
  const drawOption = (drawn: readonly MaskOption[], random: Random): MaskOption | undefined => {
    const [group = "", sources = []] = drawVector(random) ?? [];
    const sentence = pick(sources, random)?.make(random);
    const hidden =
      sentence &&
      (pick(
        sentence.quantities.filter((each) => vectorBehind(each) === group),
        random,
      ) as MaskOption["hidden"]);
    if (!hidden || !admitsUnits(unitsIn(sentence))) return undefined;
    const competes = drawn.some((other) => other.hidden.rivals.includes(group) || hidden.rivals.includes(other.group));
    return competes ? undefined : { choice: inBaseUnits(hidden.meaning.dimension), group, units: [], sentence, hidden };
  };
  return (random, keyAt) =>
    askOne(
      drawFour<MaskOption>((drawn) => drawOption(drawn, random)),
      keyAt,
      ({ choice, sentence, hidden: { start, quantity, meaning } }) => ({
        question:
          chooseWords(WORDS[lang].question, random) +
          sentence.text.slice(0, start) +
          MASK +
          sentence.text.slice(start + quantity.length),
        steps: WORDS[lang].masked(kindName(meaning.quantityKinds[0] ?? "", lang), choice),
        hidden: meaning.dimension,
        units: unitsIn(sentence),
      }),
    );
}
