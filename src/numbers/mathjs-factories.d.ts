import "mathjs";

// mathjs exports its factories but ships no types for them. Importing this one alone keeps the bundle at 7 kB.
declare module "mathjs" {
  export function createFractionClass(
    dependencies: Record<string, never>,
  ): new (
    numerator: bigint,
    denominator: bigint,
  ) => Fraction;
}
