import type { Span } from "../../equation/syntax.js";
import { narrow } from "../../numbers/reading.js";

/** A short passage with its LaTeX and Markdown turned into the calculator's dialect. */
export interface Plain {
  readonly text: string;
  readonly boxes: readonly Span[];
  readonly bold: readonly Span[];
}

type Rule = readonly [RegExp, string | ((match: string, ...groups: string[]) => string)];

const [BOX, BOX_END, BOLD, BOLD_END] = ["\ue000", "\ue001", "\ue002", "\ue003"];
const MARKS = /[\ue000-\ue003]/g;
const MAX_BRACE_DEPTH = 12;
const VULGAR_FRACTION = /[¼-¾⅐-⅞]/g;
const SUPERSCRIPT_POWER = /(?<=\d)[⁻⁰¹²³⁴-⁹]+/g;

const COMMANDS: Readonly<Record<string, string>> = {
  times: "*",
  cdot: "*",
  div: "/",
  pi: "π",
  approx: "≈",
  sim: "~",
  mu: "μ",
  circ: "°",
  ldots: "…",
  dots: "…",
  cdots: "…",
  quad: " ",
  geq: "≥",
  leq: "≤",
};

const BEFORE_BRACES: readonly Rule[] = [
  [MARKS, ""],
  // Chinese commas and stops stay wide: 3，200 is two numbers.
  [/[０-９Ａ-Ｚａ-ｚ＋－＊／＝（）％＄]|(?<=[\d０-９])．(?=[\d０-９])/g, narrow],
  [/<<[^<>\n]{0,100}>>/g, ""],
  // A dollar sign opens mathematics only if another closes it, as in Pandoc.
  [/\$\$|(?<!\\)\$(?! )([^$\n]{1,300})(?<![ \\])\$(?!\d)/g, (_, inner = "") => inner],
  [/\\[()[\]!]|\\(?:left|right|displaystyle)\b|`/g, ""],
  [/\\[,;: ]|[\u00a0\u2009\u202f]/g, " "],
  [/\\([%$])|\{(,)\}/g, "$1$2"],
  [/(\\[dtc]?frac) ?(\d) ?(\d)/g, "$1{$2}{$3}"],
  [/(?<![\w)])\*\*(?! )([^*\n]{1,200})\*\*(?![\d(])/g, `${BOLD}$1${BOLD_END}`],
];

function fraction(_: string, top = "", bottom = ""): string {
  return /^\d+$/.test(top + bottom) ? `(${top}/${bottom})` : `((${top})/(${bottom}))`;
}

/** Each rewrites an innermost pair of braces. */
const BRACES: readonly Rule[] = [
  [/\\[dtc]?frac ?\{ ?([^{}]*?) ?\} ?\{ ?([^{}]*?) ?\}/g, fraction],
  [/\\sqrt\{([^{}]*)\}/g, "(($1)^0.5)"],
  [/\\(?:boxed|fbox) ?\{([^{}]*)\}/g, `${BOX}$1${BOX_END}`],
  [/\\(?:text[a-z]{0,2}|math[a-z]{2}|mbox|operatorname) ?\{([^{}]*)\}/g, "$1"],
  [/\^\{([^{}]*)\}/g, (_, power = "") => (/^(?:\d+|\\circ)$/.test(power) ? `^${power}` : `^(${power})`)],
  [/_\{[^{}]*\}/g, ""],
];

const AFTER_BRACES: readonly Rule[] = [
  [/\\([a-z]+)/gi, (_, name = "") => (Object.hasOwn(COMMANDS, name) ? (COMMANDS[name] ?? "") : " ")],
  [/\^°/g, "°"],
  [/[{}]/g, ""],
  [/[ \t]+/g, " "],
  [/×|(?<=\d ?)·(?= ?\d)|(?<=\d )x(?= \d)/g, "*"],
  [/÷/g, "/"],
  [/[−–](?=[\d($])/g, "-"],
  [/(?<=\d) (?=%)|(?<=\^) |(?<=[a-z]) (?=\^)/g, ""],
  [/(?<![\d.,])[1-9]\d{0,2}(?:,\d{3}| \d{3}(?![\d/])){1,8}(?!\d)/g, (digits) => digits.replace(/\D/g, "")],
  [SUPERSCRIPT_POWER, (power) => `^(${power.normalize("NFKC").replace("−", "-")})`],
  [VULGAR_FRACTION, (glyph) => `(${glyph.normalize("NFKC").replace("⁄", "/")})`],
  [/(?<![\d./])(\d+)(?: and |[ 又])(?:(\d+\/\d+)(?![\d.]\d)|\((\d+\/\d+)\))/g, "$1($2$3)"],
  [/(?<=\d)e([-+]?\d{1,3})\b/gi, "*10^($1)"],
  [/√(\d+)/g, "(($1)^0.5)"],
];

function apply(text: string, rules: readonly Rule[]): string {
  return rules.reduce(
    (done, [pattern, to]) => (typeof to === "string" ? done.replace(pattern, to) : done.replace(pattern, to)),
    text,
  );
}

/** The passage must be short: callers pass one statement, never a whole output. */
export function toPlain(passage: string): Plain {
  let text = apply(passage, BEFORE_BRACES);
  for (let depth = 0; depth < MAX_BRACE_DEPTH && text.includes("{"); depth++) {
    const inner = apply(text, BRACES);
    if (inner === text) break;
    text = inner;
  }
  const [boxes, bold]: [Span[], Span[]] = [[], []];
  const opened = { box: 0, bold: 0 };
  let removed = 0;
  text = apply(text, AFTER_BRACES).replace(MARKS, (mark: string, offset: number) => {
    const at = offset - removed++;
    if (mark === BOX) opened.box = at;
    else if (mark === BOLD) opened.bold = at;
    else if (mark === BOX_END) boxes.push({ start: opened.box, end: at });
    else bold.push({ start: opened.bold, end: at });
    return "";
  });
  return { text, boxes, bold };
}
