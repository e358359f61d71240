import { existsSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "./errors.js";

/** A public data set, pinned to one commit of its GitHub repository. */
export interface Corpus {
  readonly name: string;
  readonly description: string;
  readonly credit: string;
  /** Repository, commit and path. */
  readonly address: string;
  readonly checksum: { readonly sha256: string } | { readonly gitBlob: string };
}

const APE210K = "Chenny0808/ape210k/52c52ebb517fdcd3dc69e908cc45f8bb0a121094/data";
const APE210K_CREDIT = "Zhao et al. 2020; the licence of OpenNMT-py";
const MATH23K_CREDIT = "Wang, Liu and Shi 2017; no stated licence";

export const CORPORA: readonly Corpus[] = [
  {
    name: "math23k",
    description: "all 23,162 problems",
    credit: MATH23K_CREDIT,
    address: "2003pro/Graph2Tree/05b48a1608b1ad8cd7a7246910d0ebfad63ff051/math23k/data/Math_23K.json",
    checksum: { sha256: "efe5e761b92c3329e3504e1e97e2f84abd9a409330448ad89f404d4b1f39e986" },
  },
  {
    name: "math23k-test",
    description: "the usual 1,000 test problems",
    credit: MATH23K_CREDIT,
    address: "SCNU203/Math23k/b1135a5dddc77bcc30b4e8b021b25c68d6e15dea/math23k_test.json",
    checksum: { sha256: "3145d8f3eb33f3befc85e1023886b6b2c10eb40279068e989cd6cd7e56e6b8d0" },
  },
  {
    name: "ape210k",
    description: "about 200,000 training problems",
    credit: APE210K_CREDIT,
    address: `${APE210K}/train.ape.json`,
    checksum: { gitBlob: "6713c82ee3b593c92ce9f8420e38911253fdc3ea" },
  },
  {
    name: "ape210k-valid",
    description: "5,000 validation problems",
    credit: APE210K_CREDIT,
    address: `${APE210K}/valid.ape.json`,
    checksum: { sha256: "4dd04177b44ba930d4a318934fe8c0de9fb2c510825a27dd2129280c1a2a5df1" },
  },
  {
    name: "ape210k-test",
    description: "5,000 test problems",
    credit: APE210K_CREDIT,
    address: `${APE210K}/test.ape.json`,
    checksum: { sha256: "4e0f7da10a6acad5f16eb8572b153dcc9e164ec054f9ab402f2c07f14c80465b" },
  },
  {
    name: "svamp",
    description: "1,000 English problems",
    credit: "Patel et al. 2021; MIT",
    address: "arkilpatel/SVAMP/689d7ccac74b9983a2ac7cc3b264f441b99e7c53/SVAMP.json",
    checksum: { sha256: "5be77703a6d891ae476d7c082787ad361392aa02453b132516cdd5f4e7934e3e" },
  },
  {
    name: "mawps",
    description: "2,373 English problems",
    credit: "Koncel-Kedziorski et al. 2016; no stated licence",
    address: "LYH-YF/MWPToolkit/0993beb336c286a0f974d58834e932cf65e32249/dataset/mawps/MAWPS.json",
    checksum: { sha256: "00fbff19273045bba127ea4e881e381c813b4c452c139cf2c5c996addf131e9a" },
  },
  {
    name: "gsm8k-test",
    description: "1,319 English test problems",
    credit: "Cobbe et al. 2021; MIT",
    address: "openai/grade-school-math/3101c7d5072418e28b9008a6636bde82a006892c/grade_school_math/data/test.jsonl",
    checksum: { sha256: "3730d312f6e3440559ace48831e51066acaca737f6eabec99bccb9e4b3c39d14" },
  },
];

/** The sample problems that ship with qmwp. */
export function samplePath(): string {
  return fileURLToPath(new URL("../corpora/sample.jsonl", import.meta.url));
}

/** Where a downloaded corpus is kept: in `corpora/`, or the folder that `QMWP_CORPORA` names. */
export function pathOf({ name, address }: Corpus): string {
  return join(process.env.QMWP_CORPORA || "corpora", name + extname(address));
}

/** The file that a corpus's name stands for. Anything else is taken as a path. Throws `InputError` if not fetched yet. */
export function resolveCorpus(nameOrFile: string): string {
  if (existsSync(nameOrFile) && !statSync(nameOrFile).isDirectory()) return nameOrFile;
  if (nameOrFile === "sample") return samplePath();
  const corpus = CORPORA.find(({ name }) => name === nameOrFile);
  if (!corpus || existsSync(pathOf(corpus))) return corpus ? pathOf(corpus) : nameOrFile;
  const problem = `not downloaded yet; run: qmwp corpora fetch ${corpus.name}`;
  throw new InputError({ file: corpus.name, place: undefined, problem });
}
