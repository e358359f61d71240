import type { Exact } from "./exact.js";

/** A number read from a text, and where it ends. */
export interface NumberReading {
  readonly value: Exact;
  readonly end: number;
}

/** Longer runs of digits are not read as numbers. */
export const MAX_NUMBER_LENGTH = 100;

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where a sticky pattern's match at a position ends, or -1. Builds no match object. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

const FULL_WIDTH = /[！-～]/g;

/** Full-width ASCII as plain ASCII. Every offset stays where it was. */
export function narrow(text: string): string {
  return text.replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isLatin(code: number): boolean {
  return (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}

/**
 * A test for some characters by their code. Taking a Chinese character out of a string allocates, and starting a
 * regular expression costs more still, so the scanners ask this first.
 */
export function anyOf(characters: string): (code: number) => boolean {
  const bits = new Uint8Array(0x2000);
  for (let at = 0; at < characters.length; at++) {
    const code = characters.charCodeAt(at);
    bits[code >> 3] = (bits[code >> 3] ?? 0) | (1 << (code & 7));
  }
  return (code) => (((bits[code >> 3] ?? 0) >> (code & 7)) & 1) === 1;
}

/** The code at a position, or 0 outside the text. `charCodeAt` would give NaN there, which slows all that uses it. */
export function codeAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? text.charCodeAt(at) : 0;
}

export const SURROGATE = /[\ud800-\udfff]/;

/** Files count code points, and strings count UTF-16 units. */
export function toCodePoints(text: string, offset: number): number {
  return SURROGATE.test(text) ? Array.from(text.slice(0, offset)).length : offset;
}

export function countCodePoints(text: string): number {
  return toCodePoints(text, text.length);
}
