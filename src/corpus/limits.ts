/** Input past these is refused. The longest Math23k problem has under 400 characters. */
export const INPUT_LIMITS = {
  /** Bytes in one record of any file: room for a model's longest reasoning. */
  recordBytes: 8 * 1024 * 1024,
  /** Objects and arrays inside one another in a JSON record. */
  nesting: 64,
  /** Characters in a problem's text. */
  textLength: 10_000,
} as const;
