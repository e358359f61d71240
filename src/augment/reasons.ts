/** Why a problem gets no variant, or why one of its quantities is not rescaled. */
export const REASONS = {
  "unreadable-equation": "the equation or the answer is not exact arithmetic",
  "equation-misses-answer": "the source's equation does not give its answer",
  "wrong-unit": "the source's key or text is in the wrong unit",
  "unstated-fact": "the source's equation uses a tax rate that its text does not give",
  "repeated-id": "an earlier record has the same id",
  "other-language": "the text is neither Chinese nor English",
  "unlinked-steps": "the worked solution's steps do not join into one equation",
  "no-unit": "the text has no unit for these methods to work on",
  "implied-answer-unit": "the question names no unit, so the givens fix the answer's",
  days: "a day or a week is a shift or a date, not a number of hours",
  "number-matters": "the answer depends on the printed number, not only on the quantity",
  "half-stated-unit": "a number borrows its unit from another quantity",
  "unclear-question": "the key may answer another question",
  compound: "it is part of a compound such as 1小时40分钟",
  "explains-another-unit": "it is what shows that a 分 or 时 in the text is a length of time",
  "shared-unit": "two numbers share the unit",
  denomination: "it names a coin, a note or an event",
  "no-exact-factor": "the unit has no exact factor to another",
  "not-in-equation": "the equation does not show the number",
  "unclear-literal": "the number in the equation may stand for something else",
  unproven: "the equation's units could not be worked out",
  "no-substitute": "no other unit or spelling reads well here",
} as const;

export type Reason = keyof typeof REASONS;
