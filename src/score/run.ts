import { printExact } from "../numbers/print.js";
import type { GoldSet } from "./gold.js";
import { type ErrorClass, type Judgement, judgeOutput, type Rule } from "./judging/judge.js";
import type { Question } from "./judging/question.js";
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
const [OUTPUT_HEAD, OUTPUT_TAIL] = [200, 800];
const MISSING: Judgement = { correct: false, error: "missing", value: undefined };
/** The vote of every right answer, however it is written. */
const RIGHT = "right";
const MAX_ANSWER_LENGTH = 24;

function clip(output: string): string {
  if (output.length <= OUTPUT_HEAD + OUTPUT_TAIL) return output;
  // Joining makes a copy; a slice alone would keep the whole output in memory.
  return [output.slice(0, OUTPUT_HEAD), "[…]", output.slice(-OUTPUT_TAIL)].join("\n");
}

function printAnswer({ value }: Judgement): string | null {
  const exact = value && printExact(value);
  return exact && exact.length > MAX_ANSWER_LENGTH ? `≈${Number(value.valueOf().toPrecision(12))}` : (exact ?? null);
}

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
  /** The most predictions that any problem has. Each problem is scored out of this many. */
  samples = 1;
  private readonly received: Uint32Array;
  /** For problems with numbered samples: the value that each voted for. */
  private readonly votes = new Map<number, Map<number, string | undefined>>();

  constructor(
    readonly model: string,
    readonly gold: GoldSet,
    public eta: number | undefined,
    private readonly options: RunOptions,
  ) {
    this.correct = new Uint32Array(gold.questions.length);
    this.received = new Uint32Array(gold.questions.length);
  }

  private record(index: number, judgement: Judgement, output: string, sample?: number): void {
    const { correct, error } = judgement;
    if (error) this.errors[error] = (this.errors[error] ?? 0) + 1;
    else this.correct[index] = (this.correct[index] ?? 0) + 1;
    if (error && this.misses.length < this.options.keptMisses) {
      this.misses.push({ index, error, answer: printAnswer(judgement), output: clip(output) });
    }
    if (!this.options.onVerdict) return;
    const { id, ans: gold } = (this.gold.questions[index] as Question).problem;
    const answer = printAnswer(judgement);
    this.options.onVerdict({
      id,
      model: this.model,
      set: this.gold.name,
      sample,
      correct,
      error: error ?? null,
      answer,
      gold,
    });
  }

  add({ id, prediction, sample, status = "ok", eta, text }: Prediction): void {
    this.eta ??= eta;
    const index = text === undefined ? this.gold.indexOf(id) : this.gold.indexOfText(text, id);
    if (index === undefined) {
      stray(this.unknown, id);
      return;
    }
    const received = this.received[index] ?? 0;
    const votes = this.votes.get(index);
    if (received > 0 && (sample === undefined || !votes || votes.has(sample))) {
      stray(this.repeated, id);
      return;
    }
    this.received[index] = received + 1;
    this.samples = Math.max(this.samples, received + 1);
    const judgement = judgeOutput(this.gold.questions[index] as Question, prediction, this.options.rule, status);
    this.record(index, judgement, prediction, sample);
    if (sample === undefined) return;
    const vote = judgement.correct ? RIGHT : (printAnswer(judgement) ?? undefined);
    this.votes.set(index, (votes ?? new Map<number, string | undefined>()).set(sample, vote));
  }

  /** Counts each prediction that never came as wrong. */
  finish(): void {
    this.received.forEach((received, index) => {
      for (let sample = received; sample < this.samples; sample++) this.record(index, MISSING, "");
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
    for (const vote of votes.values()) if (vote !== undefined) counts.set(vote, (counts.get(vote) ?? 0) + 1);
    const most = Math.max(...counts.values());
    return counts.get(RIGHT) === most ? 1 / [...counts.values()].filter((count) => count === most).length : 0;
  }
}
