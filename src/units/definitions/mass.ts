import type { UnitDefinition } from "../unit.js";

// biome-ignore format: one unit a line
export const MASSES: readonly UnitDefinition[] = [
  { id: "KiloGM", is: "1", zh: "千克,公斤", en: "kilogram,kilo", symbol: "kg", aliases: "Kg,KG,㎏", frequency: 1, register: "everyday" },
  { id: "GM", is: "1/1000 KiloGM", zh: "克", en: "gram", symbol: "g", aliases: "公克", frequency: 0.9, register: "everyday" },
  { id: "TONNE", is: "1000 KiloGM", zh: "吨,公吨", en: "tonne,metric ton", symbol: "t", frequency: 0.9, register: "everyday" },
  { id: "MilliGM", is: "1/1000 GM", zh: "毫克", en: "milligram", symbol: "mg", aliases: "㎎", frequency: 0.3, register: "everyday" },
  { id: "MicroGM", is: "1/1000 MilliGM", zh: "微克", en: "microgram", symbol: "μg", aliases: "µg", frequency: 0.1, register: "wide" },
  { id: "HectoGM", is: "100 GM", zh: "百克", en: "hectogram", symbol: "hg", frequency: 0.05, register: "wide" },
  { id: "DeciGM", is: "1/10 GM", zh: "分克", en: "decigram", symbol: "dg", frequency: 0.02, register: "wide" },
  { id: "DeciTONNE", is: "100 KiloGM", zh: "公担", en: "metric quintal", frequency: 0.04, register: "wide" },
  { id: "JIN_CN", is: "500 GM", zh: "斤,市斤", en: "Chinese jin", frequency: 0.45, register: "everyday" },
  { id: "LIANG_CN", is: "1/10 JIN_CN", zh: "市两", en: "Chinese liang", aliases: "两", frequency: 0.2, register: "wide" },
  { id: "QIAN_CN", is: "1/10 LIANG_CN", zh: "市钱", en: "Chinese qian", frequency: 0.05, register: "wide" },
  { id: "DAN_CN", is: "100 JIN_CN", zh: "市担", en: "Chinese dan", frequency: 0.1, register: "wide" },
  { id: "CARAT", is: "200 MilliGM", zh: "克拉", en: "carat", frequency: 0.1, register: "wide" },
  { id: "LB", is: "0.45359237 KiloGM", zh: "磅", en: "pound", aliases: "lb,lbs", frequency: 0.25, register: "wide" },
  // Gold is weighed in troy ounces, so 盎司 is never written.
  { id: "OZ", is: "1/16 LB", zh: "盎司", en: "ounce", aliases: "oz", frequency: 0.15 },
  { id: "TON_SHORT", is: "2000 LB", zh: "短吨", en: "short ton,ton", frequency: 0.02 },
];
