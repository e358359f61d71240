import { hashText } from "../../numbers/random.js";
import { bare, type Fact } from "./facts.js";

type Template = (subject: string, predicate: string, object: string) => string;

const CHINESE: readonly Template[] = [
  (s, p, o) => `${s}的${p}是${o}。`,
  (s, p, o) => `${s}的${p}为${o}。`,
  (s, p, o) => `资料显示，${s}的${p}为${o}。`,
  (s, p, o) => `据记载，${s}的${p}是${o}。`,
  (s, p, o) => `说到${s}，其${p}为${o}。`,
  (s, p, o) => `在${p}方面，${s}为${o}。`,
  (s, p, o) => `就${p}而言，${s}是${o}。`,
  (s, p, o) => `${s}的${p}是多少？答案是${o}。`,
  (s, p, o) => `根据公开数据，${s}的${p}为${o}。`,
  (s, p, o) => `经查，${s}的${p}是${o}。`,
];

const ENGLISH: readonly Template[] = [
  (s, p, o) => `The ${p} of ${s} is ${o}.`,
  (s, p, o) => `${s}'s ${p} is ${o}.`,
  (s, p, o) => `Records give the ${p} of ${s} as ${o}.`,
  (s, p, o) => `For ${s}, the ${p} is ${o}.`,
  (s, p, o) => `The listed ${p} of ${s} is ${o}.`,
  (s, p, o) => `According to published data, the ${p} of ${s} is ${o}.`,
  (s, p, o) => `What is the ${p} of ${s}? It is ${o}.`,
  (s, p, o) => `Sources put the ${p} of ${s} at ${o}.`,
  (s, p, o) => `As for ${s}, the ${p} is given as ${o}.`,
  (s, p, o) => `The ${p} recorded for ${s} is ${o}.`,
];

export function isChinese({ predicate, object }: Fact): boolean {
  return /\p{sc=Han}/u.test(predicate + object);
}

/** `topSpeed`, `top_speed` and `Top speed` as words in a sentence. An acronym keeps its capitals. */
function asWords(predicate: string): string {
  const spaced = predicate.replaceAll("_", " ").replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " ");
  return spaced.replace(/\b[A-Z](?=[a-z]{2})/g, (capital) => capital.toLowerCase());
}

/** A fact in each template of its language, starting from the one that the seed picks. */
export function* wordings(fact: Fact, seed: number): Generator<string> {
  const [templates, predicate] = isChinese(fact) ? [CHINESE, fact.predicate] : [ENGLISH, asWords(fact.predicate)];
  const first = hashText(`${fact.subject}\t${fact.predicate}`, seed) % templates.length;
  // A predicate's note often names the unit, which would give the masked quantity away.
  const parts = [bare(fact.subject), bare(predicate), bare(fact.object)] as const;
  for (const template of [...templates.slice(first), ...templates.slice(0, first)]) yield template(...parts);
}
