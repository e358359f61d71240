import { between, pick, type Random } from "../../numbers/draw.js";
import { type Exact, ratio, timesTenTo } from "../../numbers/exact.js";
import type { Joint, NumberType } from "../figure.js";
import type { Numeral } from "./numeral.js";

/** One sentence in both languages, with `#` for its numeral, and a way to draw that numeral. */
export interface Frame {
  readonly zh: string;
  readonly en: string;
  draw(random: Random): Omit<Numeral, "type">;
}

type Draw = Frame["draw"];

/** A number from `low` to `high` with its point moved right by `zeros`. */
function number(low: number, high: number, zeros: number, random: Random): Exact {
  return timesTenTo(ratio(between(low, high, random)), zeros);
}

const one =
  (low: number, high: number, zeros = 0, sort?: Numeral["sort"]): Draw =>
  (random) => ({ values: [number(low, high, zeros, random)], ...(sort && { sort }) });
const large =
  (least: number, most: number): Draw =>
  (random) =>
    one(101, 999, between(least, most, random))(random);
const decimal =
  (low: number, high: number, places: number): Draw =>
  (random) => ({ values: [number(low, high, 1 - places, random).add(number(1, 9, -places, random))] });
const joined =
  (joints: readonly Joint[], first: Draw, second: Draw): Draw =>
  (random) => ({ values: [...first(random).values, ...second(random).values], joints: [pick(joints, random)] });
const range = (low: number, middle: number, high: number, zeros = 0): Draw =>
  joined(["range"], one(low, middle, zeros), one(middle + 1, high, zeros));
const code =
  (pattern: string): Draw =>
  (random) => ({ values: [], code: pattern.replace(/d/g, () => String(between(0, 9, random))) });
const fraction: Draw = (random) => {
  const below = between(3, 20, random);
  return { values: [ratio(between(1, below - 1, random), below)], sort: "fraction" };
};

const FRAMES: Readonly<Record<NumberType, readonly (readonly [zh: string, en: string, draw: Draw])[]>> = {
  "large-unit": [
    ["这家航运企业全年的收入为#元。", "The shipping firm's revenue for the year was # yuan.", large(5, 9)],
    ["假期里，铁路共运送旅客#人次。", "The railways carried # passengers over the holiday.", large(4, 6)],
    ["该行的资产总额已达#美元。", "The bank's total assets have reached # dollars.", large(7, 10)],
    ["这首歌已经被播放了#次。", "The song has been played # times.", large(4, 7)],
    ["港口去年装卸了#吨货物。", "The port handled # tonnes of cargo last year.", large(4, 6)],
    ["修建这条运河要花费#欧元。", "The canal will cost # euros to build.", large(5, 8)],
    ["图书馆收藏了#册图书。", "The library holds # books.", large(3, 5)],
  ],
  range: [
    ["每个班有#名学生。", "Each class has # pupils.", range(15, 30, 55)],
    ["这种树能长到#米高。", "This tree grows to a height of # metres.", range(5, 20, 60)],
    ["翻修预计需要#元。", "The renovation is expected to cost # yuan.", range(2, 9, 30, 6)],
    ["电池可以循环充电#次。", "The battery can be recharged # times.", range(3, 9, 25, 2)],
    ["包裹通常在#天内送达。", "Parcels usually take # days to arrive.", range(2, 6, 21)],
  ],
  decimal: [
    ["这个零件的直径是#毫米。", "The part has a diameter of # millimetres.", decimal(10, 999, 2)],
    ["溶液的酸碱度为#。", "The solution has a pH of #.", decimal(20, 119, 2)],
    ["收盘时汇率报#。", "The exchange rate closed at #.", decimal(600, 799, 3)],
    ["她以#秒的成绩夺冠。", "She won in a time of # seconds.", decimal(100, 599, 2)],
    ["每片药含有#毫克叶酸。", "Each tablet contains # milligrams of folic acid.", decimal(0, 49, 2)],
  ],
  "number-string": [
    ["您的订单号是#。", "Your order number is #.", code("00dddddd")],
    ["请在表格中填写工号#。", "Please enter staff ID # on the form.", code("1dd00000")],
    ["批号为#的产品已经售完。", "Batch # has sold out.", code("0ddddddd-ddd")],
    ["该设计的专利号为#。", "The design is covered by patent #.", code("ZL2ddddddddd")],
    ["本次登录的验证码是#。", "The code for this login is #.", code("0ddddd")],
  ],
  fraction: [
    ["村里#的土地种着水稻。", "Rice is grown on # of the village's land.", fraction],
    ["他已经读完了这本书的#。", "He has read # of the book.", fraction],
    ["受访者中有#骑车上班。", "Of those surveyed, # cycle to work.", fraction],
    ["房租占她收入的#。", "Rent takes up # of her income.", fraction],
  ],
  ratio: [
    ["把沙子和水泥按#的比例混合。", "Mix sand and cement in a ratio of #.", joined(["ratio"], one(4, 9), one(1, 3))],
    ["这张地图的比例尺是#。", "The map is drawn to a scale of #.", joined(["ratio"], one(1, 1), one(1, 50, 2))],
    ["主队以#获胜。", "The home team won #.", joined(["ratio"], one(81, 120), one(60, 80))],
    ["齿轮的传动比为#。", "The gear ratio is #.", joined(["ratio"], one(11, 60), one(1, 10))],
  ],
  negative: [
    ["山顶的气温降到了#摄氏度。", "The temperature on the summit was # degrees Celsius.", one(-45, -2)],
    ["仪表的读数是#毫伏。", "The meter reads # millivolts.", one(-999, -11, -1)],
    ["冷冻箱应设定为#摄氏度。", "The freezer should be set to # degrees Celsius.", one(-86, -12)],
    ["该部门的净现金流为#元。", "The division's net cash flow was # yuan.", one(-990, -12, 5)],
  ],
  formula: [
    ["黑板上写着#。", "The blackboard shows #.", joined(["+", "×", "÷"], one(12, 99), one(2, 9))],
    ["请把图片裁剪成#像素。", "Please crop the picture to # pixels.", joined(["×"], one(32, 192, 1), one(24, 108, 1))],
    [
      "老师让我们计算#的结果。",
      "The teacher asked us to work out #.",
      joined(["+", "×", "÷"], one(101, 999), one(11, 99)),
    ],
    ["总数可以写成#。", "The total can be written as #.", joined(["+", "×"], one(2, 50), one(2, 50))],
  ],
  ordinal: [
    ["#届电影节将在秋天举行。", "The # film festival will be held in the autumn.", one(3, 99, 0, "ordinal")],
    ["她在马拉松比赛中名列#。", "She finished # in the marathon.", one(3, 299, 0, "ordinal")],
    ["我们住在大楼的#层。", "We live on the # floor of the building.", one(3, 68, 0, "ordinal")],
    ["这是他的#部小说。", "This is his # novel.", one(3, 45, 0, "ordinal")],
  ],
  special: [
    ["新厂的产量是旧厂的#。", "The new plant's output is # that of the old one.", one(3, 40, 0, "multiple")],
    [
      "会员本周购书可享#优惠。",
      "Members get # on books this week.",
      (random) => ({ values: [ratio(between(6, 19, random), 20)], sort: "discount" }),
    ],
    ["这台相机的分辨率为#。", "The camera has a resolution of #.", one(2, 108, 6, "pixels")],
    ["这种纤维的强度是钢的#。", "The fibre has # the strength of steel.", one(3, 25, 0, "multiple")],
  ],
};

export function framesOf(type: NumberType): Frame[] {
  return FRAMES[type].map(([zh, en, draw]) => ({ zh, en, draw }));
}
