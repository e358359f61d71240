import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Tool, ToolCall } from "../../client/chat.js";
import { calculate } from "../../equation/calculate.js";
import { parseExact } from "../../numbers/exact.js";
import { convert } from "../../units/convert.js";
import { printRelation } from "../../units/describe.js";

function toolOf(name: string, description: string, fields: Readonly<Record<string, string>>): Tool {
  const properties = Object.fromEntries(
    Object.entries(fields).map(([field, about]) => [field, { type: "string", description: about }]),
  );
  return { name, description, parameters: { type: "object", properties, required: Object.keys(fields) } };
}

export const TOOLS: readonly Tool[] = [
  toolOf("calculate", "Work out an arithmetic expression exactly.", {
    expression: "Numbers with + - * / ^ % and brackets, such as (3.5*4)/2",
  }),
  toolOf("convert_units", "Convert an amount between units of one dimension. It says so if their dimensions differ.", {
    value: "A number",
    from: "A unit in Chinese or English, or an expression such as km/h",
    to: "The unit to convert to",
  }),
];

/** Models often pass a number where text is asked for. */
const Text = Schema.transform(Schema.Union(Schema.String, Schema.Number), Schema.String, {
  decode: String,
  encode: String,
});
const decodeSum = Schema.decodeUnknownEither(Schema.parseJson(Schema.Struct({ expression: Text })));
const decodeConversion = Schema.decodeUnknownEither(
  Schema.parseJson(Schema.Struct({ value: Text, from: Text, to: Text })),
);

type Result = Either.Either<string, { readonly message: string }>;

function resultOf({ name, arguments: json }: ToolCall): Result {
  const badArguments = (): Error => new Error("the arguments must be a JSON object with the tool's parameters");
  if (name === "calculate") {
    return Either.gen(function* () {
      const { expression } = yield* Either.mapLeft(decodeSum(json), badArguments);
      return printRelation(yield* calculate(expression), true);
    });
  }
  if (name !== "convert_units") return Either.left(new Error("there is no such tool"));
  return Either.gen(function* () {
    const { value, from, to } = yield* Either.mapLeft(decodeConversion(json), badArguments);
    const converted = yield* convert(parseExact(value) ?? (yield* calculate(value)), from, to);
    return `${printRelation(converted.value, converted.exact)} ${to}`;
  });
}

/** What to tell the model. A bad call is its own fault, so it gets the error and may try again. */
export function useTool(call: ToolCall): string {
  return Either.getOrElse(resultOf(call), ({ message }) => `Error: ${message}`);
}
