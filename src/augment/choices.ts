import { shuffled } from "../numbers/draw.js";
import { ONE, same } from "../numbers/exact.js";
import type { Register } from "../units/unit.js";
import type { Analysis, Site } from "./analysis/analyse.js";
import type { Augmenter, Choice, Proposal } from "./augmenters/augmenter.js";
import { TRAP } from "./augmenters/trap.js";

/** The chance that each further site is edited along with the one drawn first. `wide` is for variety, so it edits more. */
const EXTRA_EDIT: Readonly<Record<Register, number>> = { everyday: 0.3, wide: 0.75 };
/** After this many repeats in a row, the remaining combinations are taken in order. */
const MAX_REPEATS = 8;

export function rescales({ proposal }: Choice): boolean {
  return !same(proposal.factor, ONE);
}

/** The answer is rescaled at most once, and not into the unit that a given is rescaled into: the two would cancel. A trap stands alone. */
function compatible(a: Choice, b: Choice): boolean {
  if (a.method === TRAP || b.method === TRAP) return false;
  const answers = Number(a.site.mention.role !== "given") + Number(b.site.mention.role !== "given");
  if (answers === 0 || !rescales(a) || !rescales(b)) return true;
  return answers === 1 && a.proposal.unit !== b.proposal.unit;
}

function pickWeighted(proposals: readonly Proposal[], random: () => number): Proposal {
  let left = random() * proposals.reduce((total, { weight }) => total + weight, 0);
  for (const proposal of proposals) {
    left -= proposal.weight;
    if (left < 0) return proposal;
  }
  return proposals[0] as Proposal;
}

function keyOf(choices: readonly Choice[]): string {
  return choices.map(({ site, proposal }) => `${site.mention.start} ${proposal.to}`).join("\n");
}

/** The combinations of edits that a problem allows. Each lists its choices in the order of the text. */
export class Combinations {
  private readonly proposals: (readonly Proposal[] | undefined)[];

  constructor(
    private readonly analysis: Analysis,
    private readonly augmenters: readonly Augmenter[],
    private readonly units: Register,
  ) {
    this.proposals = new Array(analysis.sites.length * augmenters.length);
  }

  /** Worked out only on demand: one variant needs few of them. */
  private proposalsAt(site: Site, augmenter: Augmenter): readonly Proposal[] {
    const slot = this.analysis.sites.indexOf(site) * this.augmenters.length + this.augmenters.indexOf(augmenter);
    this.proposals[slot] ??= augmenter.propose(site, this.analysis, this.units);
    return this.proposals[slot];
  }

  private pick(sites: readonly Site[], random: () => number): Choice | undefined {
    for (const augmenter of shuffled(this.augmenters, random)) {
      for (const site of sites) {
        const proposals = this.proposalsAt(site, augmenter);
        if (proposals.length > 0) return { method: augmenter.method, site, proposal: pickWeighted(proposals, random) };
      }
    }
    return undefined;
  }

  /** The method is drawn first, so that a problem with many givens does not starve its question. */
  private drawOne(random: () => number): Choice[] {
    const { sites } = this.analysis;
    const first = this.pick(shuffled(sites, random), random);
    if (!first) return [];
    const chosen: Choice[] = [];
    for (const site of sites) {
      const extra = site !== first.site && random() < EXTRA_EDIT[this.units] ? this.pick([site], random) : undefined;
      if (site === first.site) chosen.push(first);
      else if (extra && compatible(extra, first) && chosen.every((old) => compatible(extra, old))) chosen.push(extra);
    }
    return chosen;
  }

  private *extend(chosen: readonly Choice[], from: number): Generator<readonly Choice[]> {
    const { sites } = this.analysis;
    for (let index = from; index < sites.length; index++) {
      const site = sites[index] as Site;
      for (const augmenter of this.augmenters) {
        for (const proposal of this.proposalsAt(site, augmenter)) {
          const choice = { method: augmenter.method, site, proposal };
          if (!chosen.every((old) => compatible(choice, old))) continue;
          const longer = [...chosen, choice];
          yield longer;
          yield* this.extend(longer, index + 1);
        }
      }
    }
  }

  /** How many there are, counted no further than `limit`. */
  count(limit: number): number {
    let count = 0;
    for (const _ of this.extend([], 0)) if (++count >= limit) break;
    return count;
  }

  /** Every combination once, in a weighted random order. */
  *draw(random: () => number): Generator<readonly Choice[]> {
    const first = this.drawOne(random);
    if (first.length === 0) return;
    yield first;
    const seen = new Set([keyOf(first)]);
    const isNew = (choices: readonly Choice[]): boolean => seen.size < seen.add(keyOf(choices)).size;
    for (let repeats = 0; repeats < MAX_REPEATS; ) {
      const choices = this.drawOne(random);
      repeats = isNew(choices) ? 0 : repeats + 1;
      if (repeats === 0) yield choices;
    }
    for (const choices of this.extend([], 0)) if (isNew(choices)) yield choices;
  }
}
