import { type Exact, HALF, isWhole, ONE, ratio, same } from "../../numbers/exact.js";
import { ordinalSuffix, toOrdinal } from "../../numbers/ordinals.js";
import { decimalPlaces, printExact } from "../../numbers/print.js";
import { withCommas, writeEnglish } from "../../numbers/write.js";
import type { Language } from "../../units/describe.js";
import type { Joint } from "../figure.js";
import { MULTIPLES } from "../read/implied.js";
import { discountInChinese, fractionInWords, inWords, LARGEST_SPELT, SCALE_WORDS, withLiang } from "../spell.js";
import type { Numeral } from "./numeral.js";

const MAX_PLACES = 4;
const MAX_FORMS = 200;
const JOINT_WORDS: Readonly<Record<Language, Readonly<Record<Joint, readonly string[]>>>> = {
  zh: {
    range: ["至", "到", "-", "~"],
    ratio: [":", "比"],
    "+": ["+", "加"],
    "-": ["-", "减", "减去"],
    "×": ["×", "x", "*", "乘", "乘以"],
    "÷": ["÷", "/", "除以"],
  },
  en: {
    range: [" to ", "-", "~"],
    ratio: [":", " to ", "-to-", "-"],
    "+": [" + ", " plus "],
    "-": [" - ", " minus "],
    "×": [" × ", " x ", " * ", " by ", " times "],
    "÷": [" ÷ ", " / ", " divided by "],
  },
};

function wordsFor(size: Exact, lang: Language): string[] {
  if (size.gte(LARGEST_SPELT)) return [];
  const words = inWords(size, lang);
  return lang === "zh" ? [withLiang(words), words] : [words, writeEnglish(size, false)];
}

function scaled(size: Exact, lang: Language): (readonly [number: Exact, word: string])[] {
  return SCALE_WORDS[lang]
    .map(([scale, word]) => [size.div(scale), lang === "zh" ? word : ` ${word}`] as const)
    .filter(([number]) => number.gte(size.gte(1e7) ? 0.1 : 1) && (decimalPlaces(number) ?? Infinity) <= MAX_PLACES)
    .sort(([a], [b]) => Number(a.lt(1)) - Number(b.lt(1)));
}

function digitsFor(size: Exact, lang: Language): string[] {
  const plain = printExact(size);
  const large = scaled(size, lang).flatMap(([number, word]) => [
    printExact(number) + word,
    withCommas(printExact(number)) + word,
  ]);
  return [...large, ...(lang === "en" ? [withCommas(plain), plain] : [plain, withCommas(plain)])];
}

function plainForms(size: Exact, lang: Language): string[] {
  const mixed = scaled(size, lang).flatMap(([number, word]) =>
    isWhole(number) || number.lt(1) || number.gte(1000) ? [] : inWords(number, lang) + word,
  );
  return [...digitsFor(size, lang), ...wordsFor(size, lang), ...mixed];
}

function percentForms(share: Exact, lang: Language): string[] {
  const [number, digits] = [share.mul(100), printExact(share.mul(100))];
  if (decimalPlaces(number) === undefined) return [];
  const spelt = [digits, inWords(number, lang)];
  return [
    `${digits}%`,
    ...spelt.flatMap((each) => (lang === "zh" ? `百分之${each}` : [`${each} percent`, `${each} per cent`])),
  ];
}

function fractionForms(size: Exact, lang: Language): string[] {
  const [top, bottom] = [inWords(ratio(size.n), lang), inWords(ratio(size.d), lang)];
  const spoken = fractionInWords(size, lang);
  const own =
    lang === "zh"
      ? [`${size.d}分之${size.n}`]
      : [
          spoken.replace(/^one-/, "a "),
          ...[" in ", " out of "].flatMap((word) => [top + word + bottom, size.n + word + size.d]),
        ];
  return [
    spoken,
    `${size.n}/${size.d}`,
    ...own,
    ...(same(size, HALF) ? [lang === "zh" ? "一半" : "half"] : []),
    `\\frac{${size.n}}{${size.d}}`,
    ...percentForms(size, lang),
  ];
}

function sizeForms(size: Exact, sort: Numeral["sort"], lang: Language): string[] {
  const [isChinese, digits] = [lang === "zh", printExact(size)];
  if (sort === "fraction" || decimalPlaces(size) === undefined) return fractionForms(size, lang);
  const spelt = [digits, ...wordsFor(size, lang)];
  switch (sort) {
    case "percent":
      return percentForms(size, lang);
    case "ordinal":
      return isChinese
        ? [`第${digits}`, `第${inWords(size, lang)}`]
        : [digits + ordinalSuffix(size.n), ...wordsFor(size, lang).map(toOrdinal)];
    case "discount":
      return isChinese
        ? [true, false].map((words) => discountInChinese(size, words))
        : percentForms(ONE.sub(size), lang).flatMap((each) => [`${each} off`, `${each} discount`]);
    case "multiple": {
      const stem = MULTIPLES[size.valueOf()];
      const verbs = stem ? [`${stem}e`, `${stem}ed`, ...(size.equals(2) ? ["twice"] : [])] : [];
      return isChinese
        ? [...spelt.map((each) => `${each.replace(/^二$/, "两")}倍`)]
        : [...spelt.flatMap((each) => [`${each} times`, `${each}-fold`]), ...verbs];
    }
    case "pixels": {
      const millions = printExact(size.div(1_000_000));
      const short = isChinese
        ? []
        : [" megapixels", " megapixel", " MP"].flatMap((word) => [
            millions + word,
            ...(millions.includes(".") ? [] : [`${millions}.0${word}`]),
          ]);
      return [...short, ...plainForms(size, lang).map((each) => each + (isChinese ? "像素" : " pixels"))];
    }
    default:
      return plainForms(size, lang);
  }
}

function signedForms(value: Exact, sort: Numeral["sort"], lang: Language): string[] {
  const forms = sizeForms(value.abs(), sort, lang);
  const signs = lang === "zh" ? ["负", ...(value.gt(-274) ? ["零下"] : [])] : ["minus ", "negative "];
  return value.lt(0)
    ? forms.flatMap((form) => [...(/^\d/.test(form) ? ["-"] : []), ...signs].map((sign) => sign + form))
    : forms;
}

/** Every usual way to write a numeral in a language, the most usual first. */
export function formsOf({ values, joints = [], sort, code }: Numeral, lang: Language): string[] {
  if (code !== undefined) return [code];
  const [first = [], ...rest] = values.map((value) => signedForms(value, sort, lang));
  const inDigits = (form: string): boolean => /\d/.test(form);
  const joined = rest.reduce(
    (lefts, rights, at) =>
      JOINT_WORDS[lang][joints[at] ?? "range"]
        .flatMap((word) =>
          lefts.flatMap((left) =>
            rights
              .filter((right) => inDigits(left) === inDigits(right) && (inDigits(left) || /[^ -@~×÷x]/.test(word)))
              .map((right) => left + word + right),
          ),
        )
        .slice(0, MAX_FORMS),
    first,
  );
  const isRange = joints.join() === "range";
  // 3至5亿, and "between 300 and 500".
  const shared = isRange
    ? joined.map((form) => form.replace(/^([\d.,]+)(万亿|[万亿%]| [a-z]+illion)(?=.*\d\2$)/, "$1"))
    : [];
  const between =
    isRange && lang === "en"
      ? [...joined, ...shared].flatMap((form) =>
          form.includes(" to ") ? `between ${form.replace(" to ", " and ")}` : [],
        )
      : [];
  return [...new Set([...joined, ...shared, ...between])];
}
