import { readBracketedFraction, readPlainNumber } from "../numbers/digits.js";
import { type Exact, HUNDRED } from "../numbers/exact.js";
import { endOfMatch, isDigit, isLatin, MAX_NUMBER_LENGTH, narrow } from "../numbers/reading.js";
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
const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const LEFT_SIDE = / *[xX] *=/y;

function literal(value: Exact, start: number, end: number, percent: boolean, asDivision?: Operation): Literal {
  return { kind: "literal", start, end, value, percent, asDivision };
}

export function operation(operator: Operator, left: Expression, right: Expression): Operation {
  return { kind: "operation", start: left.start, end: right.end, operator, left, right };
}

class Parser {
  private depth = 0;

  constructor(
    private readonly text: string,
    private at: number,
  ) {}

  whole(): Expression {
    const expression = this.sum();
    if (this.peek() !== "") this.fail(`unexpected "${this.peek()}"`);
    return expression;
  }

  private fail(message: string, reason: "syntax" | "limit" = "syntax"): never {
    throw new EquationError({ reason, message, at: this.at });
  }

  private peek(): string {
    while (this.text.charCodeAt(this.at) === 32) this.at++;
    return this.text.charAt(this.at);
  }

  private sum(): Expression {
    let left = this.product();
    for (let sign = this.peek(); sign === "+" || sign === "-"; sign = this.peek()) {
      this.at++;
      left = operation(sign, left, this.product());
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      const sign = this.peek();
      if (sign === "*" || sign === "/" || sign === ":") this.at++;
      // 2π, 3x and 2(x+1) multiply with no sign.
      else if (sign !== "(" && sign !== "π" && !isLatin(this.text.charCodeAt(this.at))) return left;
      left = operation(sign === "/" || sign === ":" ? "/" : "*", left, this.signed());
    }
  }

  private signed(): Expression {
    if (++this.depth > EQUATION_LIMITS.depth) this.fail(`nested more than ${EQUATION_LIMITS.depth} deep`, "limit");
    const sign = this.peek();
    const start = this.at;
    let result: Expression;
    if (sign === "-" || sign === "+") {
      this.at++;
      const operand = this.signed();
      result = sign === "+" ? operand : { kind: "negation", start, end: operand.end, operand };
    } else {
      result = this.power();
    }
    this.depth--;
    return result;
  }

  private power(): Expression {
    const base = this.percentage();
    const sign = this.peek();
    if (sign === "^") this.at++;
    else if (sign === "*" && this.text[this.at + 1] === "*") this.at += 2;
    else return base;
    return operation("^", base, this.signed());
  }

  private percentage(): Expression {
    const operand = this.atom();
    const touching = this.at === operand.end;
    if (this.peek() !== "%") return operand;
    const end = ++this.at;
    return operand.kind === "literal" && touching && !operand.percent
      ? literal(operand.value.div(HUNDRED), operand.start, end, true)
      : { kind: "percentage", start: operand.start, end, operand };
  }

  private atom(): Expression {
    const first = this.peek();
    const start = this.at;
    const code = this.text.charCodeAt(start);
    if (isDigit(code) || first === ".") return this.number();
    const closing = CLOSING[first];
    if (closing) return this.bracketed(closing);
    if (first !== "π" && !isLatin(code)) this.fail(first ? `unexpected "${first}"` : "it ends too early");
    const isPi = this.text.startsWith("pi", start);
    this.at += isPi ? 2 : 1;
    if (isLatin(this.text.charCodeAt(this.at)) && first !== "π") this.fail("words are not arithmetic");
    return { kind: "name", start, end: this.at, name: isPi ? "π" : first };
  }

  private number(): Literal {
    const start = this.at;
    const number = readPlainNumber(this.text, start);
    if (!number && this.text[start] === ".") this.fail('unexpected "."');
    if (!number) this.fail(`a number is longer than ${MAX_NUMBER_LENGTH} characters`, "limit");
    this.at = number.end;
    return literal(number.value, start, number.end, false);
  }

  private bracketed(closing: string): Expression {
    const start = this.at++;
    const inner = this.sum();
    if (this.peek() !== closing) this.fail(`"${closing}" is missing`);
    this.at++;
    if (inner.kind !== "operation" || inner.operator !== "/" || inner.right.kind !== "literal") return inner;
    const fraction = inner.left.kind === "literal" ? readBracketedFraction(this.text, start) : undefined;
    return fraction ? literal(fraction.value, start, this.at, false, inner) : inner;
  }
}

/** The equation in plain ASCII signs, with every offset unchanged. */
export function plainSigns(source: string): string {
  return NOT_ASCII.test(source) ? narrow(source).replace(OTHER_SIGNS, (sign) => SIGNS[sign] ?? " ") : source;
}

/** Where the expression starts: after `x=`, if that is there. */
export function expressionStart(source: string): number {
  return Math.max(0, endOfMatch(LEFT_SIDE, plainSigns(source), 0));
}

/** Parses a Math23k or Ape210k equation or answer. Spans point into `source`. Throws `EquationError`. */
export function parseEquation(source: string): Expression {
  if (source.length > EQUATION_LIMITS.length) {
    const { length } = EQUATION_LIMITS;
    throw new EquationError({ reason: "limit", message: `longer than ${length} characters`, at: length });
  }
  const text = plainSigns(source);
  return new Parser(text, expressionStart(text)).whole();
}
