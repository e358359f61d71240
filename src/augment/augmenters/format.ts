import { ONE } from "../../numbers/exact.js";
import type { Role } from "../../quantity/mention.js";
import type { Augmenter, Proposal } from "./augmenter.js";

const NONE: readonly Proposal[] = [];

function formatAugmenter(method: string, role: Role): Augmenter {
  return {
    method,
    propose({ mention, respellable }, { problem, language }) {
      const { unit } = mention;
      if (!unit || !respellable || mention.role !== role) return NONE;
      return language
        .respell(problem.original_text, mention)
        .map(({ to, weight }) => ({ to, unit, factor: ONE, weight }));
    },
  };
}

/** 150千克 becomes 150kg. */
export const contextFormat: Augmenter = formatAugmenter("context-format", "given");

/** 多少千克 becomes 多少kg. */
export const questionFormat: Augmenter = formatAugmenter("question-format", "asked");
