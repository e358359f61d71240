import type { Amount } from "../numbers/amount.js";
import { isWhole, ONE } from "../numbers/exact.js";
import { endOfMatch } from "../numbers/reading.js";
import type { Name } from "../units/names.js";
import { speaksOf } from "./senses.js";

const LASTED = /(?<=[了用需要过行驶走车])/y;
const TIME_OF_DAY = /[上中下]午|[早晚]上|[早凌清]晨|傍晚|夜里|[时钟]针|钟面|敲|\d时\d|\d日 ?\d/;
const HOUR_RATE = /[每/]时/;

/** 3时 is "three o'clock" or "when it is 3" unless the text shows that it is a length of time. */
export function lastsHours(text: string, start: number): boolean {
  const [hasRate, lasted] = [speaksOf(HOUR_RATE, text), endOfMatch(LASTED, text, start) >= 0];
  return speaksOf(TIME_OF_DAY, text) ? hasRate && lasted && text[start - 2] !== "到" : hasRate || lasted;
}

/** The tail of a name such as LPUI-1T, a version or a date, an ordinal, or a vague number such as 几十. */
const IN_NAME = /(?<=[A-Za-z_](?<![AD]C|\bRs|\bRMB|\bUSD)|[A-Z][A-Z\d]*-|\d\.|\d:|\d\/\d{1,2}\/|第 ?|[几数#@])/y;
const IN_WORD = /(?<=[唯统同单逐万之周期拜初])[一二三四五六]|(?<=[上下前后])半/y;

export function startsInsideName(text: string, start: number): boolean {
  return endOfMatch(IN_NAME, text, start) >= 0 || endOfMatch(IN_WORD, text, start) >= 0;
}

const NAME_GOES_ON =
  /[型系号式]|(?<=(?<!\d)[2-6]G)(?:网络|信号|手机|基站|时代|通信|技术| network| phone)|\d|-[A-Z\d]*[A-Z]|['’]|-\d+(?![\d.]* ?[A-Za-zμ°])/y;
const IDIOM = /^(?:零钱|一[度时方块位角日节转开毛]|十分|[一半][分寸]|万分|三角|两[周日]|one second)$/;
const SPAN_BEFORE = /(?<=(?:距今|历时|长达|历经|寿命|超过|持续|半衰期|已有|为期)[^，。,]{0,3})/y;
const SPAN_AFTER = /[前来]?的?历史|之久/y;
const WITHIN = /[内游]|[以之]内/y;
const DECADE = /^(?:1\d|20)?\d0s$/;
const CLOCK_HOUR = /(?<=\d[时点] ?|\d[时点]\d\d?分)/y;
const SHORT_YEAR = /(?<=公元前?|民国|康熙|乾隆|光绪)|0\d|\d\d年\d\d?月/y;

function isDate(text: string, start: number, amount: Amount, { text: unit, end }: Name): boolean {
  const isYearLike =
    isWhole(amount.value) && amount.value.gte(1000) && amount.magnitude === ONE && amount.value.lte(2200);
  switch (unit) {
    case "年":
      if (endOfMatch(SPAN_BEFORE, text, start) >= 0 || endOfMatch(SPAN_AFTER, text, end) >= 0) return false;
      return (isYearLike && !/[多余]/.test(text.charAt(amount.end - 1))) || endOfMatch(SHORT_YEAR, text, start) >= 0;
    case "st":
    case "rd":
      return text[amount.end] !== " ";
    case "月":
    case "世纪":
    case "季度":
      return true;
    case "日":
      return endOfMatch(WITHIN, text, end) < 0 || text[start - 1] === "月";
    case "时":
      return !lastsHours(text, start);
    case "分":
    case "秒":
      return endOfMatch(CLOCK_HOUR, text, start) >= 0;
    default:
      return (
        DECADE.test(text.slice(start, end)) &&
        (isYearLike ||
          /(?:the|his|her|their|early|late|mid)[ -]$|['’]$/.test(text.slice(Math.max(0, start - 6), start)))
      );
  }
}

/** Whether a number and a unit's spelling are really a date, a time of day, an idiom or a part of a model's name. */
export function onlyLooksLikeQuantity(text: string, start: number, amount: Amount, name: Name): boolean {
  const isSymbol = /[A-Z]$/.test(name.text);
  return (
    (isSymbol && endOfMatch(NAME_GOES_ON, text, name.end) >= 0) ||
    (amount.inWords && IDIOM.test(text.slice(start, name.end))) ||
    isDate(text, start, amount, name)
  );
}
