import type { UnitDefinition } from "../unit.js";

// biome-ignore format: one unit a line
export const TIMES: readonly UnitDefinition[] = [
  { id: "SEC", is: "1", zh: "秒,秒钟", en: "second", symbol: "s", aliases: "sec,secs", frequency: 0.7, register: "everyday" },
  { id: "MIN", is: "60 SEC", zh: "分钟", en: "minute", symbol: "min", aliases: "分,mins", frequency: 1, register: "everyday" },
  { id: "HR", is: "60 MIN", zh: "小时,个小时", en: "hour", symbol: "h", aliases: "时,钟头,个钟头,hr,hrs", frequency: 1, register: "everyday" },
  { id: "MilliSEC", is: "1/1000 SEC", zh: "毫秒", en: "millisecond", symbol: "ms", frequency: 0.12, register: "wide" },
  { id: "KE_CN", is: "15 MIN", zh: "刻钟", en: "quarter hour", frequency: 0.1, register: "wide" },
  { id: "SHICHEN_CN", is: "2 HR", zh: "个时辰", en: "Chinese double hour", aliases: "时辰", frequency: 0.08, register: "wide" },
  // In a problem a day is a shift or a date more often than 24 hours, so these two are never written.
  { id: "DAY", is: "24 HR", zh: "天", en: "day", aliases: "昼夜", frequency: 1 },
  { id: "WK", is: "7 DAY", zh: "星期", en: "week", aliases: "周,个星期,礼拜", frequency: 0.7 },
];

export const CALENDAR: readonly UnitDefinition[] = [
  { id: "MO_CALENDAR", is: "1", zh: "个月", en: "month", aliases: "月", frequency: 0.9 },
  { id: "YR_CALENDAR", is: "12 MO_CALENDAR", zh: "年", en: "year", frequency: 1 },
];

// biome-ignore format: one unit a line
export const SPEEDS: readonly UnitDefinition[] = [
  { id: "M-PER-SEC", is: "1", zh: "米/秒,米每秒", en: "", symbol: "m/s", frequency: 0.6, register: "everyday" },
  { id: "M-PER-MIN", is: "1/60 M-PER-SEC", zh: "米/分,米/分钟", en: "", symbol: "m/min", frequency: 0.4, register: "everyday" },
  { id: "M-PER-HR", is: "1/60 M-PER-MIN", zh: "米/时,米/小时", en: "", symbol: "m/h", frequency: 0.1, register: "everyday" },
  { id: "KiloM-PER-HR", is: "1000 M-PER-HR", zh: "千米/时,千米/小时,公里/小时,千米每小时", en: "", symbol: "km/h", aliases: "kph", frequency: 0.8, register: "everyday" },
  { id: "KiloM-PER-MIN", is: "1000 M-PER-MIN", zh: "千米/分,千米/分钟", en: "", symbol: "km/min", frequency: 0.15, register: "everyday" },
  { id: "KiloM-PER-SEC", is: "1000 M-PER-SEC", zh: "千米/秒,千米每秒", en: "", symbol: "km/s", frequency: 0.15, register: "everyday" },
  { id: "CentiM-PER-SEC", is: "1/100 M-PER-SEC", zh: "厘米/秒,厘米每秒", en: "", symbol: "cm/s", frequency: 0.1, register: "everyday" },
  { id: "MI-PER-HR", is: "1609.344 M-PER-HR", zh: "英里/小时", en: "", aliases: "mph", frequency: 0.12, register: "wide" },
  { id: "MI_N-PER-HR", is: "1852 M-PER-HR", zh: "海里/小时", en: "knot", frequency: 0.1, register: "wide" },
];
