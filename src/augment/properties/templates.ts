/**
 * A family of problems. In the text, `{a}` is a given in the family's unit and `{a:U}` one in the unit U, where a
 * `~` in U stands for the family's unit. `{?}` is the question and `{n:}` a bare number. `!` marks what must not be
 * rescaled. In the equation, a letter is that given's number.
 */
export interface Template {
  readonly units: readonly string[];
  readonly text: string;
  readonly equation: string;
}

const LENGTHS = ["米", "厘米", "分米", "千米", "毫米"];
const MASSES = ["千克", "克", "吨", "斤"];
const TIMES = ["小时", "分钟", "秒"];

// biome-ignore format: one template a line
export const TEMPLATES: readonly Template[] = [
  { units: LENGTHS, text: "红丝带长{a}，蓝丝带比它长{b}，两条丝带共长{?}？", equation: "a+(a+b)" },
  { units: LENGTHS, text: "一块三角形木板的底是{a}，高是{b}，面积是{?:平方~}？", equation: "a*b/2" },
  { units: LENGTHS, text: "一个方盒长{a}，宽{b}，高{c}，它能装{?:立方~}的细沙？", equation: "a*b*c" },
  { units: LENGTHS, text: "一面圆鼓的半径是{a}，鼓面有{?:平方~}？", equation: "3.14*a^2" },
  { units: LENGTHS, text: "一块画布长{a}，宽{b}，给它镶一圈边要用{?}木条？", equation: "(a+b)*2" },
  { units: MASSES, text: "每箱蜜枣重{a}，{n:箱}蜜枣再加上{b}散装的，一共重{?}？", equation: "a*n+b" },
  { units: MASSES, text: "粮站运走存粮的25%后还剩{a}，原有存粮{?}？", equation: "a/(1-25%)" },
  { units: MASSES, text: "核桃每~卖{a:元}，买{b}要付{?:元}？", equation: "a*b" },
  { units: TIMES, text: "一台巡检车每~行{a:米}，行了{b}，共行了{?:米}？", equation: "a*b" },
  { units: TIMES, text: "一艘小艇{a}行了{b:米}，平均每~行{?:米}？", equation: "b/a" },
  { units: TIMES, text: "甲泵单独抽干水池要{a}，乙泵要{b}，两泵同时开要{?}？", equation: "1/(1/a+1/b)" },
  { units: ["千米"], text: "一条栈道已修{a}，还剩{b:米}没修，栈道全长{?:米}？", equation: "a*1000+b" },
  { units: LENGTHS, text: "一块方巾的周长是{a!}，它的边长是多少？", equation: "a/4" },
  { units: MASSES, text: "车上装着{a!}木料和{b!}砖，车上的货有多重？", equation: "a+b" },
  { units: ["天"], text: "老何编一张席要{a!}，小何要{b!}，两人合编要{?!}？", equation: "1/(1/a+1/b)" },
  { units: LENGTHS, text: "两根竹竿分别长{a:}和{b!}，接起来长{?}？", equation: "a+b" },
  { units: LENGTHS, text: "一个方框的边长是{a:}，它的周长是{?!}？", equation: "a*4" },
  { units: LENGTHS, text: "三根小棒的长都是整数，其中两根长{a!}和{b!}，三根共长不到{?!}？", equation: "(a+b)*2" },
  { units: TIMES, text: "一只纸船的速度是{a:米}，它漂了{b!}，漂了{?:米}？", equation: "a*b" },
  { units: ["小时"], text: "列车每小时行{a:千米}，开了{b!}{c:分钟!}，行了{?:千米}？", equation: "a*(b+c/60)" },
  { units: ["元"], text: "钱包里有{n:枚}{5:角!}硬币，还有{a}，一共有{?}？", equation: "n*5/10+a" },
];
