import type { Register, UnitDefinition } from "../unit.js";

// biome-ignore format: one unit a line
export const LENGTHS: readonly UnitDefinition[] = [
  { id: "M", is: "1", zh: "米", en: "metre,meter", symbol: "m", aliases: "公尺", frequency: 1, register: "everyday" },
  { id: "KiloM", is: "1000 M", zh: "千米,公里", en: "kilometre,kilometer", symbol: "km", aliases: "Km,KM,㎞", frequency: 0.9, register: "everyday" },
  { id: "HectoM", is: "100 M", zh: "百米", en: "hectometre,hectometer", symbol: "hm", frequency: 0.1, register: "wide" },
  { id: "DeciM", is: "1/10 M", zh: "分米", en: "decimetre,decimeter", symbol: "dm", frequency: 0.5, register: "everyday" },
  { id: "CentiM", is: "1/100 M", zh: "厘米", en: "centimetre,centimeter", symbol: "cm", aliases: "公分,CM,Cm,㎝", frequency: 0.9, register: "everyday" },
  { id: "MilliM", is: "1/1000 M", zh: "毫米", en: "millimetre,millimeter", symbol: "mm", aliases: "㎜", frequency: 0.6, register: "everyday" },
  { id: "MicroM", is: "1/1000 MilliM", zh: "微米", en: "micrometre,micrometer,micron", symbol: "μm", aliases: "µm", frequency: 0.15, register: "wide" },
  { id: "NanoM", is: "1/1000 MicroM", zh: "纳米", en: "nanometre,nanometer", symbol: "nm", frequency: 0.15, register: "wide" },
  { id: "LI_CN", is: "500 M", zh: "华里,市里", en: "Chinese li", aliases: "里", frequency: 0.25, register: "wide" },
  { id: "CHI_CN", is: "1/3 M", zh: "市尺", en: "Chinese chi", aliases: "尺", frequency: 0.2, register: "wide" },
  { id: "ZHANG_CN", is: "10 CHI_CN", zh: "市丈", en: "Chinese zhang", aliases: "丈", frequency: 0.12, register: "wide" },
  { id: "CUN_CN", is: "1/10 CHI_CN", zh: "市寸", en: "Chinese cun", aliases: "寸", frequency: 0.15, register: "wide" },
  { id: "YIN_CN", is: "100 CHI_CN", zh: "市引", en: "Chinese yin", frequency: 0.01, register: "wide" },
  { id: "IN", is: "2.54 CentiM", zh: "英寸", en: "inch", aliases: "in", frequency: 0.3, register: "wide" },
  { id: "FT", is: "12 IN", zh: "英尺", en: "foot", aliases: "ft", frequency: 0.25, register: "wide" },
  // 码 is also a shoe size and a speed, so it is never written.
  { id: "YD", is: "3 FT", zh: "码", en: "yard", aliases: "yd", frequency: 0.1 },
  { id: "FATH", is: "6 FT", zh: "英寻", en: "fathom", aliases: "fath", frequency: 0.01 },
  { id: "MI", is: "5280 FT", zh: "英里", en: "mile", aliases: "mi", frequency: 0.25, register: "wide" },
  { id: "MI_N", is: "1852 M", zh: "海里", en: "nautical mile", aliases: "nmi", frequency: 0.2, register: "wide" },
];

/** The square or cube of a length. Its size and all its names are composed from that length's. */
export interface PowerDefinition {
  readonly of: string;
  readonly frequency: number;
  readonly register?: Register;
  readonly aliases?: string;
}

export const SQUARES: readonly PowerDefinition[] = [
  { of: "M", frequency: 0.9, register: "everyday", aliases: "平米,㎡" },
  { of: "KiloM", frequency: 0.6, register: "everyday" },
  { of: "HectoM", frequency: 0.02 },
  { of: "DeciM", frequency: 0.45, register: "everyday" },
  { of: "CentiM", frequency: 0.7, register: "everyday" },
  { of: "MilliM", frequency: 0.3, register: "everyday" },
  { of: "CHI_CN", frequency: 0.08, register: "wide" },
  { of: "ZHANG_CN", frequency: 0.05, register: "wide" },
  { of: "CUN_CN", frequency: 0.05, register: "wide" },
  { of: "LI_CN", frequency: 0.05, register: "wide" },
  { of: "IN", frequency: 0.1, register: "wide" },
  { of: "FT", frequency: 0.15, register: "wide" },
  { of: "YD", frequency: 0.02 },
  { of: "MI", frequency: 0.08, register: "wide" },
];

export const CUBES: readonly PowerDefinition[] = [
  { of: "M", frequency: 0.7, register: "everyday", aliases: "方" },
  { of: "KiloM", frequency: 0.05, register: "wide" },
  { of: "DeciM", frequency: 0.45, register: "everyday" },
  { of: "CentiM", frequency: 0.6, register: "everyday" },
  { of: "MilliM", frequency: 0.2, register: "everyday" },
  { of: "CHI_CN", frequency: 0.05, register: "wide" },
  { of: "ZHANG_CN", frequency: 0.02, register: "wide" },
  { of: "CUN_CN", frequency: 0.04, register: "wide" },
  { of: "IN", frequency: 0.05, register: "wide" },
  { of: "FT", frequency: 0.08, register: "wide" },
  { of: "YD", frequency: 0.02 },
];

// biome-ignore format: one unit a line
export const LAND_AREAS: readonly UnitDefinition[] = [
  { id: "HA", is: "10000 M2", zh: "公顷", en: "hectare", aliases: "ha", frequency: 0.5, register: "everyday" },
  { id: "ARE", is: "100 M2", zh: "公亩", en: "", frequency: 0.08, register: "wide" },
  { id: "MU_CN", is: "1/15 HA", zh: "亩", en: "Chinese mu", aliases: "市亩", frequency: 0.4, register: "everyday" },
  { id: "QING_CN", is: "100 MU_CN", zh: "市顷", en: "Chinese qing", frequency: 0.05, register: "wide" },
  { id: "AC", is: "43560 FT2", zh: "英亩", en: "acre", frequency: 0.12, register: "wide" },
];

// biome-ignore format: one unit a line
export const CAPACITIES: readonly UnitDefinition[] = [
  { id: "L", is: "1 DeciM3", zh: "升,公升", en: "litre,liter", symbol: "L", aliases: "l", frequency: 0.8, register: "everyday" },
  { id: "MilliL", is: "1/1000 L", zh: "毫升", en: "millilitre,milliliter", symbol: "mL", aliases: "ml,ML,cc", frequency: 0.8, register: "everyday" },
  { id: "KiloL", is: "1000 L", zh: "千升", en: "kilolitre,kiloliter", symbol: "kL", frequency: 0.08, register: "wide" },
  { id: "HectoL", is: "100 L", zh: "百升", en: "hectolitre,hectoliter", symbol: "hL", frequency: 0.03, register: "wide" },
  { id: "DOU_CN", is: "10 L", zh: "市斗", en: "Chinese dou", frequency: 0.04, register: "wide" },
  { id: "DeciL", is: "1/10 L", zh: "分升", en: "decilitre,deciliter", symbol: "dL", frequency: 0.08, register: "wide" },
  { id: "CentiL", is: "1/100 L", zh: "厘升", en: "centilitre,centiliter", symbol: "cL", frequency: 0.06, register: "wide" },
  { id: "MicroL", is: "1/1000 MilliL", zh: "微升", en: "microlitre,microliter", symbol: "μL", frequency: 0.08, register: "wide" },
  // The imperial gallon and its parts differ from these, so none is written.
  { id: "GAL_US", is: "231 IN3", zh: "加仑", en: "gallon", aliases: "gal", frequency: 0.15 },
  { id: "QT_US", is: "1/4 GAL_US", zh: "夸脱", en: "quart", aliases: "qt", frequency: 0.03 },
  { id: "PINT_US", is: "1/2 QT_US", zh: "品脱", en: "pint", frequency: 0.04 },
  { id: "CUP_US", is: "1/2 PINT_US", zh: "美制杯", en: "cup", frequency: 0.02 },
  { id: "OZ_VOL_US", is: "1/8 CUP_US", zh: "液量盎司", en: "fluid ounce", aliases: "fl oz", frequency: 0.02 },
];
