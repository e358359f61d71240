/** Exponents by name. An absent name has exponent zero. */
export type Powers = Readonly<Record<string, number>>;

/**
 * The exponent of each base: those of `SI_BASES`, and others that no factor joins to anything else, such as `angle`,
 * `bit` and each currency. They keep revolutions from turning into hertz, and euros into yen.
 */
export type Dimension = Powers;

/** The base quantities, lettered as in the paper, with their units. */
export const SI_BASES = { A: "mol", E: "A", L: "m", I: "cd", M: "kg", H: "K", T: "s" } as const;

const VECTOR = /^A(-?[\d.]+)E(-?[\d.]+)L(-?[\d.]+)I(-?[\d.]+)M(-?[\d.]+)H(-?[\d.]+)T(-?[\d.]+)D-?\d$/;

/** `first` times `second` to a power. */
export function timesPowers(first: Powers, second: Powers, exponent = 1): Powers {
  const product = { ...first };
  for (const [name, power] of Object.entries(second)) {
    product[name] = (product[name] ?? 0) + power * exponent;
    if (product[name] === 0) delete product[name];
  }
  return product;
}

/** Equal for equal powers, such as `L:1 T:-1`. */
export function powersKey(powers: Powers): string {
  return Object.entries(powers)
    .map(([name, power]) => `${name}:${power}`)
    .sort()
    .join(" ");
}

export function parsePowers(key: string): Powers {
  const entries = key === "" ? [] : key.split(" ").map((entry) => entry.split(":"));
  return Object.fromEntries(entries.map(([name, power]) => [name, Number(power)]));
}

/** The bases that the paper's notation has no letter for. */
export function extraBases(dimension: Dimension): Powers {
  return Object.fromEntries(Object.entries(dimension).filter(([base]) => !Object.hasOwn(SI_BASES, base)));
}

/** The paper's notation, such as `A0E0L1I0M0H0T-1D0`. D is 1 when all the others are 0. */
export function dimensionVector(dimension: Dimension): string {
  const bases = Object.keys(SI_BASES);
  return `${bases.map((base) => base + (dimension[base] ?? 0)).join("")}D${bases.some((base) => dimension[base]) ? 0 : 1}`;
}

export function parseDimensionVector(vector: string): Dimension | undefined {
  const exponents = VECTOR.exec(vector.trim().replaceAll("dot", "."))?.slice(1).map(Number);
  const entries = exponents && Object.keys(SI_BASES).map((base, index) => [base, exponents[index] ?? 0] as const);
  return entries && Object.fromEntries(entries.filter(([, exponent]) => exponent !== 0));
}
