import { isInteger, parse, stringify } from "lossless-json";

const LONG_INTEGER = /[:,[]\s?-?\d{16}/;

function keepLongIntegers(digits: string): number | bigint {
  return isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? BigInt(digits) : Number(digits);
}

/** `JSON.parse`, except that a 19-digit id keeps all its digits. */
export function parseJson(text: string): unknown {
  return LONG_INTEGER.test(text) ? parse(text, null, keepLongIntegers) : JSON.parse(text);
}

export function printJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // Only a bigint gets here.
    return stringify(value) ?? "null";
  }
}
