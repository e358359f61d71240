import { chooseWords, type Random, weighted } from "../../numbers/draw.js";
import { sameValue } from "../../units/convert.js";
import type { Language } from "../../units/describe.js";
import { powersKey, timesPowers } from "../../units/dimension.js";
import { askOne, type Candidate, type Drafter, drawFour, lettered, type Setting } from "./draft.js";
import { type Family, label, type Spelt } from "./pool.js";

interface UnitOption extends Candidate {
  readonly family: Family;
  readonly spelt: Spelt;
}

const WORDS = {
  zh: {
    kind: "{下列哪个单位可以度量“@”？|下列单位中，哪个是“@”的单位？|度量“@”应选用下列哪个单位？}",
    comparable: "{以“@”为单位的量，可以与下列哪个单位的量比较大小？|下列哪个单位与“@”的量纲相同？}",
    arithmetic: "{下列哪个单位与“@”的量纲相同？|“@”的结果可以用下列哪个单位表示？}",
    measures: (name: string, { kind, baseUnits }: Family) =>
      `“${name}”是${kind.zh}的单位，其量纲用基本单位表示为 ${baseUnits}。`,
    needs: ({ kind, baseUnits }: Family) => `${kind.zh}的量纲用基本单位表示为 ${baseUnits}。`,
    law: "量纲相同的量才能比较。",
  },
  en: {
    kind: '{Which of these units measures "@"?|Which of these is a unit of "@"?}',
    comparable:
      '{A quantity in "@" can be compared with a quantity in which of these units?|Which of these units has the same dimension as "@"?}',
    arithmetic:
      '{Which of these units has the same dimension as "@"?|Which of these units can express the result of "@"?}',
    measures: (name: string, { kind, baseUnits }: Family) =>
      `"${name}" measures ${kind.en}, whose dimension in base units is ${baseUnits}.`,
    needs: ({ kind, baseUnits }: Family) => `The dimension of ${kind.en} in base units is ${baseUnits}.`,
    law: "Only quantities of one dimension can be compared.",
  },
} as const;

function word(template: string, subject: string, random: Random): string {
  return chooseWords(template, random).replace("@", () => subject);
}

function optionFrom(family: Family, random: Random): UnitOption {
  const spelt = family.draw(random);
  return { choice: label(spelt, random), group: family.vector, units: [spelt.unit], family, spelt };
}

function explain(options: readonly UnitOption[], lang: Language): string[] {
  return lettered(options, ({ choice, family }) => WORDS[lang].measures(choice, family));
}

export function kindMatch({ lang, pool, admits }: Setting): Drafter {
  return (random, keyAt) => {
    const options = drawFour(() => {
      const family = pool.draw(random);
      const option = family && optionFrom(family, random);
      return option && admits(option.spelt.unit.id) ? option : undefined;
    });
    return askOne(options, keyAt, ({ family }, all) => ({
      question: word(WORDS[lang].kind, family.kind[lang], random),
      steps: [WORDS[lang].needs(family), ...explain(all, lang)],
    }));
  };
}

export function comparableAnalysis({ lang, pool, admits }: Setting): Drafter {
  return (random, keyAt) => {
    const options = drawFour(() => {
      const family = pool.draw(random);
      if (!family) return undefined;
      const [option, stem] = [optionFrom(family, random), family.draw(random)];
      const pair = [option.spelt.unit, stem.unit] as const;
      return !sameValue(...pair) && admits(...pair.map(({ id }) => id).sort()) ? { ...option, stem } : undefined;
    });
    return askOne(options, keyAt, ({ family, stem }, all) => {
      const name = label(stem, random);
      const steps = [WORDS[lang].law, WORDS[lang].measures(name, family), ...explain(all, lang)];
      return { question: word(WORDS[lang].comparable, name, random), steps, units: [stem.unit] };
    });
  };
}

interface Operand {
  readonly family: Family;
  readonly exponent: number;
}

const THREE_OPERANDS = 0.2;

/** For each dimension, a way to draw two kinds whose product or quotient has it. */
function factorings(families: readonly Family[]): Map<string, (random: Random) => readonly Operand[] | undefined> {
  const ways = new Map<string, Operand[][]>(families.map(({ dimension }) => [powersKey(dimension), []]));
  for (const left of families) {
    for (const right of families) {
      for (const exponent of [1, -1]) {
        const pair = [
          { family: left, exponent: 1 },
          { family: right, exponent },
        ];
        ways.get(powersKey(timesPowers(left.dimension, right.dimension, exponent)))?.push(pair);
      }
    }
  }
  const weightOf = (pair: readonly Operand[]): number =>
    pair.reduce((product, { family }) => product * family.weight, 1);
  return new Map([...ways].map(([key, pairs]) => [key, weighted(pairs, weightOf)]));
}

function printProduct(operands: readonly Operand[], nameAt: (index: number) => string): string {
  return operands.map(({ exponent }, at) => `${at === 0 ? "" : exponent > 0 ? " × " : " ÷ "}(${nameAt(at)})`).join("");
}

export function dimensionArithmetic({ lang, pool, admits }: Setting): Drafter {
  const ways = factorings(pool.families);
  const drawers = new Map(pool.families.map((family) => [family, ways.get(powersKey(family.dimension))]));
  const factor = (family: Family, random: Random): readonly Operand[] | undefined => {
    const [left, right] = drawers.get(family)?.(random) ?? [];
    const inner = left && random() < THREE_OPERANDS ? drawers.get(left.family)?.(random) : undefined;
    return left && right && [...(inner ?? [left]), right];
  };
  return (random, keyAt) => {
    const options = drawFour(() => {
      const family = pool.draw(random);
      const operands = family && factor(family, random)?.map((each) => ({ ...each, spelt: each.family.draw(random) }));
      const isNew = operands && admits(...operands.map(({ spelt, exponent }) => spelt.unit.id + exponent).sort());
      return family && operands && isNew ? { ...optionFrom(family, random), operands } : undefined;
    });
    return askOne(options, keyAt, ({ family, operands }, all) => {
      const names = operands.map(({ spelt }) => label(spelt, random));
      const steps = [
        ...operands.map((operand, at) => WORDS[lang].measures(names[at] ?? "", operand.family)),
        `${printProduct(operands, (at) => operands[at]?.family.baseUnits ?? "")} = ${family.baseUnits}`,
        ...explain(all, lang),
      ];
      const question = word(
        WORDS[lang].arithmetic,
        printProduct(operands, (at) => names[at] ?? ""),
        random,
      );
      return { question, steps, units: operands.map(({ spelt }) => spelt.unit) };
    });
  };
}
