import { readBracketedFraction, readPlainNumber } from "../numbers/digits.js";
import { type Exact, HUNDRED } from "../numbers/exact.js";
import { codeAt, endOfMatch, isDigit, isLatin, MAX_NUMBER_LENGTH, narrow } from "../numbers/reading.js";
import {
  EQUATION_LIMITS,
  EquationError,
  type Expression,
  type Literal,
  type Operation,
  type Operator,
} from "./syntax.js";

const NOT_ASCII = /[^ -~]/;
const SIGNS: Readonly<Record<string, string>> = { "×": "*", "·": "*", "÷": "/", "−": "-", "【": "[", "】": "]" };
const OTHER_SIGNS = /[×·÷−【】\s]/g;
const SPACE = 32;
const PERCENT = 37;
const OPEN = 40;
const STAR = 42;
const PLUS = 43;
const MINUS = 45;
const POINT = 46;
const SLASH = 47;
const COLON = 58;
const OPEN_SQUARE = 91;
const CARET = 94;
const OPEN_CURLY = 123;
const PI = 0x3c0;
const LEFT_SIDE = / *[xX] *=/y;

function literal(
  value: Exact,
  start: number,
  end: number,
  percent: boolean,
  asDivision: Operation | undefined,
): Literal {
  return { kind: "literal", start, end, value, percent, asDivision };
}

function operation(operator: Operator, left: Expression, right: Expression): Operation {
  return { kind: "operation", start: left.start, end: right.end, operator, left, right };
}

class Parser {
  private depth = 0;
  private at = 0;
  /** The code of the next character that is no space, or 0 at the end. */
  private next = 0;

  constructor(
    private readonly text: string,
    start: number,
  ) {
    this.moveTo(start);
  }

  whole(): Expression {
    const expression = this.sum();
    if (this.at < this.text.length) this.failAtNext();
    return expression;
  }

  private fail(message: string, reason: "syntax" | "limit" = "syntax"): never {
    throw new EquationError({ reason, message, at: this.at });
  }

  private failAtNext(): never {
    this.fail(this.at < this.text.length ? `unexpected "${this.text[this.at]}"` : "it ends too early");
  }

  private moveTo(position: number): void {
    let at = position;
    while (codeAt(this.text, at) === SPACE) at++;
    this.at = at;
    this.next = codeAt(this.text, at);
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign = this.next; sign === PLUS || sign === MINUS; sign = this.next) {
      this.moveTo(this.at + 1);
      left = operation(sign === PLUS ? "+" : "-", left, this.product());
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      const sign = this.next;
      const divides = sign === SLASH || sign === COLON;
      if (divides || sign === STAR) this.moveTo(this.at + 1);
      // 2π, 3x and 2(x+1) multiply with no sign.
      else if (sign !== OPEN && sign !== PI && !isLatin(sign)) return left;
      left = operation(divides ? "/" : "*", left, this.signed());
    }
  }

  private signed(): Expression {
    if (++this.depth > EQUATION_LIMITS.depth) this.fail(`nested more than ${EQUATION_LIMITS.depth} deep`, "limit");
    const { next: sign, at: start } = this;
    let result: Expression;
    if (sign === MINUS || sign === PLUS) {
      this.moveTo(start + 1);
      const operand = this.signed();
      result = sign === PLUS ? operand : { kind: "negation", start, end: operand.end, operand };
    } else {
      result = this.power();
    }
    this.depth--;
    return result;
  }

  private power(): Expression {
    const base = this.percentage();
    if (this.next === CARET) this.moveTo(this.at + 1);
    else if (this.next === STAR && codeAt(this.text, this.at + 1) === STAR) this.moveTo(this.at + 2);
    else return base;
    return operation("^", base, this.signed());
  }

  private percentage(): Expression {
    const operand = this.atom();
    if (this.next !== PERCENT) return operand;
    const end = this.at + 1;
    this.moveTo(end);
    return operand.kind === "literal" && operand.end === end - 1 && !operand.percent
      ? literal(operand.value.div(HUNDRED), operand.start, end, true, undefined)
      : { kind: "percentage", start: operand.start, end, operand };
  }

  private atom(): Expression {
    const { next, at: start, text } = this;
    if (isDigit(next) || next === POINT) return this.number();
    if (next === OPEN) return this.bracketed(")");
    if (next === OPEN_SQUARE || next === OPEN_CURLY) return this.bracketed(next === OPEN_SQUARE ? "]" : "}");
    if (next !== PI && !isLatin(next)) this.failAtNext();
    const isPi = text.startsWith("pi", start);
    const end = start + (isPi ? 2 : 1);
    if (next !== PI && isLatin(codeAt(text, end))) this.fail("words are not arithmetic");
    this.moveTo(end);
    return { kind: "name", start, end, name: isPi ? "π" : text.charAt(start) };
  }

  private number(): Literal {
    const start = this.at;
    const number = readPlainNumber(this.text, start);
    if (!number && this.next === POINT) this.failAtNext();
    if (!number) this.fail(`a number is longer than ${MAX_NUMBER_LENGTH} characters`, "limit");
    this.moveTo(number.end);
    return literal(number.value, start, number.end, false, undefined);
  }

  private bracketed(closing: string): Expression {
    const start = this.at;
    this.moveTo(start + 1);
    const inner = this.sum();
    if (this.next !== closing.charCodeAt(0)) this.fail(`"${closing}" is missing`);
    const end = this.at + 1;
    this.moveTo(end);
    if (inner.kind !== "operation" || inner.operator !== "/" || inner.right.kind !== "literal") return inner;
    const fraction = inner.left.kind === "literal" ? readBracketedFraction(this.text, start) : undefined;
    return fraction ? literal(fraction.value, start, end, false, inner) : inner;
  }
}

/** The equation in plain ASCII signs, with every offset unchanged. */
export function plainSigns(source: string): string {
  return NOT_ASCII.test(source) ? narrow(source).replace(OTHER_SIGNS, (sign) => SIGNS[sign] ?? " ") : source;
}

/** Where the expression starts: after `x=`, if that is there. */
export function expressionStart(source: string): number {
  return source.startsWith("x=") ? 2 : Math.max(0, endOfMatch(LEFT_SIDE, plainSigns(source), 0));
}

/** Parses a Math23k or Ape210k equation or answer. Spans point into `source`. Throws `EquationError`. */
export function parseEquation(source: string): Expression {
  if (source.length > EQUATION_LIMITS.length) {
    const { length } = EQUATION_LIMITS;
    throw new EquationError({ reason: "limit", message: `longer than ${length} characters`, at: length });
  }
  const number = isDigit(codeAt(source, 0)) ? readPlainNumber(source, 0) : undefined;
  // Most answers are one number.
  if (number?.end === source.length) return literal(number.value, 0, number.end, false, undefined);
  const text = plainSigns(source);
  return new Parser(text, expressionStart(text)).whole();
}
