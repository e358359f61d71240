/** Something wrong with a variant. */
export interface Fault {
  /**
   * `source`: it is missing or itself wrong. `text`: more than units changed. `given`: a quantity drifted.
   * `unsafe`: a rescaling changes the meaning. `factor`: a conversion is inexact. `equation`: it does not follow the
   * text. `answer`: the key drifted. `edits`: they do not describe the change.
   */
  readonly kind: "source" | "text" | "given" | "unsafe" | "factor" | "equation" | "answer" | "edits";
  readonly message: string;
}
