import { plainSigns } from "./parse.js";

const TOKEN = /\*\*|\S/gu;

/** The paper's equation tokenisation: each digit and operator apart, as in `x = 1 2 * 3`. `toInfix` reads it back. */
export function tokeniseEquation(equation: string): string {
  return plainSigns(equation).replaceAll("pi", "π").match(TOKEN)?.join(" ") ?? "";
}
