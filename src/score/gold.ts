import { createHash } from "node:crypto";
import { BadRecord, mapRecords } from "../corpus/batch.js";
import { type ProblemBatch, problemReader } from "../corpus/to-problem.js";
import { sourceIdOf } from "../corpus/to-variant.js";
import { Question } from "./judging/question.js";

const HASH_LENGTH = 12;

/** The problems of one test set. */
export class GoldSet {
  readonly questions: Question[] = [];
  /** For each problem, the id of the one that it was made from, if it is a variant. */
  readonly sourceIds: (string | undefined)[] = [];
  private readonly byId = new Map<string, number>();
  private byText: Map<string, number> | undefined;
  private clusterNumbers: Int32Array | undefined;
  private readonly digest = createHash("sha256");

  constructor(readonly name: string) {}

  /** Throws `InputError` at a bad record. */
  add({ batch, names }: ProblemBatch): void {
    const toProblem = problemReader(names, false);
    const contents = mapRecords(batch, (row, position) => {
      const problem = toProblem(row, position);
      const { id, original_text: text, equation, ans } = problem;
      if (this.byId.set(id, this.questions.length).size === this.questions.length) {
        throw new BadRecord(`the id ${id} is used twice, so a prediction for it could mean either problem`);
      }
      this.questions.push(new Question(problem));
      this.sourceIds.push(sourceIdOf(problem));
      return `${id}\0${text}\0${equation}\0${ans}\0`;
    });
    this.digest.update(contents.join(""), "utf16le");
  }

  /** Of the ids, texts, equations and answers, so that it is the same in every file format. */
  hash(): string {
    return this.digest.copy().digest("hex").slice(0, HASH_LENGTH);
  }

  indexOf(id: string): number | undefined {
    return this.byId.get(id);
  }

  /** The problem with this text: the one that `id` names if that has it, else the first. */
  indexOfText(text: string, id: string): number | undefined {
    const named = this.byId.get(id);
    if (named !== undefined && this.questions[named]?.problem.original_text === text) return named;
    this.byText ??= new Map(
      this.questions.map(({ problem }, index) => [problem.original_text, index] as const).reverse(),
    );
    return this.byText.get(text);
  }

  /** A number for each problem that it shares with its source and its source's other variants. */
  clusters(): Int32Array {
    const absent = new Map<string, number>();
    this.clusterNumbers ??= Int32Array.from(this.sourceIds, (sourceId, index) => {
      if (sourceId === undefined) return index;
      const source = this.byId.get(sourceId);
      if (source !== undefined && this.sourceIds[source] === undefined) return source;
      if (!absent.has(sourceId)) absent.set(sourceId, index);
      return absent.get(sourceId) ?? index;
    });
    return this.clusterNumbers;
  }
}
