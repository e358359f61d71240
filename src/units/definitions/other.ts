import type { UnitDefinition } from "../unit.js";

// biome-ignore format: one unit a line
export const MONEY: readonly UnitDefinition[] = [
  { id: "CNY", is: "1", zh: "元,块钱", en: "yuan", aliases: "元钱,RMB", frequency: 1, register: "everyday" },
  { id: "JIAO_CN", is: "1/10 CNY", zh: "角,毛钱", en: "jiao", aliases: "角钱", frequency: 0.5, register: "everyday" },
  { id: "FEN_CN", is: "1/100 CNY", zh: "分钱", en: "fen", aliases: "分", frequency: 0.2, register: "everyday" },
];

export const DOLLARS: readonly UnitDefinition[] = [
  { id: "USD", is: "1", zh: "美元", en: "dollar", aliases: "USD", frequency: 0.7 },
  { id: "CENT_US", is: "1/100 USD", zh: "美分", en: "cent", aliases: "¢", frequency: 0.2 },
];

export const ANGLES: readonly UnitDefinition[] = [
  { id: "DEG", is: "1", zh: "度", en: "degree", aliases: "°", frequency: 0.7 },
];

export const TEMPERATURES: readonly UnitDefinition[] = [
  { id: "DEG_C", is: "1", zh: "摄氏度", en: "degree Celsius", symbol: "℃", aliases: "°C,度", frequency: 0.8 },
];

export const POWERS: readonly UnitDefinition[] = [
  { id: "W", is: "1", zh: "瓦", en: "watt", aliases: "瓦特", frequency: 0.5 },
  { id: "KiloW", is: "1000 W", zh: "千瓦", en: "kilowatt", aliases: "kW,kw", frequency: 0.5 },
];

// biome-ignore format: one unit a line
export const ENERGIES: readonly UnitDefinition[] = [
  { id: "J", is: "1", zh: "焦耳", en: "joule", frequency: 0.2 },
  { id: "KiloW-HR", is: "3600000 J", zh: "千瓦时", en: "kilowatt-hour", aliases: "度,千瓦·时,千瓦•时,千瓦/时,千瓦小时,kWh,kW·h", frequency: 0.45 },
];
