import { addCounts, type Counts } from "../../corpus/transform.js";
import type { ErrorClass, Rule, Status } from "../../score/judging/judge.js";
import type { GoldSet } from "./gold.js";
import type { Heard, Hearing } from "./jobs.js";
import type { Prediction } from "./predictions.js";

/** What `--verdicts` writes for each prediction, and for each that is missing. */
export interface Verdict {
  readonly id: string;
  readonly model: string;
  readonly set: string;
  readonly sample?: number | undefined;
  readonly correct: boolean;
  readonly error: ErrorClass | null;
  /** The answer that was read, in the gold's unit. */
  readonly answer: string | null;
  readonly gold: string;
}

export const VERDICT_COLUMNS: readonly string[] = [
  "id",
  "model",
  "set",
  "sample",
  "correct",
  "error",
  "answer",
  "gold",
];

/** Predictions that were left out of the score. */
export interface Strays {
  count: number;
  /** The first few. */
  readonly ids: string[];
}

export interface Miss {
  readonly index: number;
  readonly error: ErrorClass;
  readonly answer: string | null;
  readonly output: string;
}

export interface RunOptions {
  readonly rule: Rule;
  /** How many misses to keep for a report. */
  readonly keptMisses: number;
  readonly onVerdict: ((verdict: Verdict) => void) | undefined;
}

const SHOWN_STRAYS = 5;
/** The vote of every right answer, however it is written. */
const RIGHT = "right";

function stray(strays: Strays, id: string): void {
  if (strays.count++ < SHOWN_STRAYS) strays.ids.push(id);
}

/** One model's predictions on one set, judged as they arrive. */
export class Run {
  /** For each problem, how many of its samples are right. */
  readonly correct: Uint32Array;
  readonly errors: Partial<Record<ErrorClass, number>> = {};
  readonly unknown: Strays = { count: 0, ids: [] };
  readonly repeated: Strays = { count: 0, ids: [] };
  readonly misses: Miss[] = [];
  readonly counts: Counts = {};
  /** The most predictions that any problem has. Each problem is scored out of this many. */
  samples = 1;
  private readonly received: Uint32Array;
  /** For problems with numbered samples: the value that each voted for. */
  private readonly votes = new Map<number, Map<number, string | null>>();

  constructor(
    readonly model: string,
    readonly gold: GoldSet,
    public eta: number | undefined,
    private readonly options: RunOptions,
  ) {
    this.correct = new Uint32Array(gold.size);
    this.received = new Uint32Array(gold.size);
  }

  private hearing(cases: Pick<Hearing, "indices" | "outputs" | "statuses" | "samples">): Hearing {
    const { rule, keptMisses, onVerdict } = this.options;
    const detailed = onVerdict !== undefined || this.misses.length < keptMisses;
    return { ...cases, gold: this.gold.packed(), kind: this.gold.kind, rule, detailed };
  }

  /** Whether this is the first prediction for its problem and sample. */
  private isNew(index: number, sample: number | undefined): boolean {
    const received = this.received[index] ?? 0;
    const votes = this.votes.get(index);
    if (received > 0 && (sample === undefined || !votes || votes.has(sample))) return false;
    this.received[index] = received + 1;
    this.samples = Math.max(this.samples, received + 1);
    if (sample !== undefined) this.votes.set(index, (votes ?? new Map<number, string | null>()).set(sample, null));
    return true;
  }

  /** Sets strays aside, and gives the rest to be judged. */
  admit(predictions: readonly Prediction[]): Hearing {
    const [indices, outputs, statuses]: [number[], string[], Status[]] = [[], [], []];
    const samples: (number | undefined)[] = [];
    for (const { id, prediction, sample, status = "ok", eta, text } of predictions) {
      this.eta ??= eta;
      const index = text === undefined ? this.gold.indexOf(id) : this.gold.indexOfText(text, id);
      if (index === undefined || !this.isNew(index, sample)) {
        stray(index === undefined ? this.unknown : this.repeated, id);
        continue;
      }
      // Most files have neither, and empty columns cost nothing to send.
      if (sample !== undefined) samples[indices.length] = sample;
      if (status !== "ok") statuses[indices.length] = status;
      indices.push(index);
      outputs.push(prediction);
    }
    return this.hearing({ indices, outputs, statuses, samples });
  }

  /** Gives some problems to the baseline that this run is named after. */
  admitBaseline(start: number, count: number): Hearing {
    const indices = Array.from({ length: Math.min(count, this.gold.size - start) }, (_, offset) => start + offset);
    this.received.fill(1, start, start + count);
    return this.hearing({ indices, outputs: this.model, statuses: [], samples: [] });
  }

  private count(
    index: number,
    error: ErrorClass | undefined,
    answer: string | null,
    output: string,
    sample?: number,
  ): void {
    if (error) this.errors[error] = (this.errors[error] ?? 0) + 1;
    else this.correct[index] = (this.correct[index] ?? 0) + 1;
    if (error && this.misses.length < this.options.keptMisses) this.misses.push({ index, error, answer, output });
    if (sample !== undefined) this.votes.get(index)?.set(sample, error ? answer : RIGHT);
    if (!this.options.onVerdict) return;
    const { id, ans: gold } = this.gold.problemAt(index);
    const {
      model,
      gold: { name: set },
    } = this;
    this.options.onVerdict({ id, model, set, sample, correct: !error, error: error ?? null, answer, gold });
  }

  record({ indices, errors, answers, wrongOutputs, samples, counts }: Heard): void {
    addCounts(this.counts, counts);
    indices.forEach((index, at) => {
      this.count(index, errors[at], answers[at] ?? null, wrongOutputs[at] ?? "", samples[at]);
    });
  }

  /** Counts each prediction that never came as wrong. */
  finish(): void {
    this.received.forEach((received, index) => {
      for (let sample = received; sample < this.samples; sample++) this.count(index, "missing", null, "");
    });
  }

  /** The share of a problem's samples that are right. */
  scoreAt(index: number): number {
    return (this.correct[index] ?? 0) / this.samples;
  }

  /** 1 if the commonest answer is right, and a share of 1 if it ties with others. Outputs with no answer abstain. */
  majorityAt(index: number): number {
    const votes = this.votes.get(index);
    if (!votes) return this.correct[index] ?? 0;
    const counts = new Map<string, number>();
    for (const vote of votes.values()) if (vote !== null) counts.set(vote, (counts.get(vote) ?? 0) + 1);
    const most = Math.max(...counts.values());
    return counts.get(RIGHT) === most ? 1 / [...counts.values()].filter((count) => count === most).length : 0;
  }
}
