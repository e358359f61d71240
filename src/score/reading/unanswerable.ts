const SAYS_SO = new RegExp(
  [
    "unanswerable|unsolvable|ill-posed|no (?:valid |meaningful )?(?:solution|answer)\\b",
    "(?:can ?not|can['’]t|impossible to|unable to|not possible to) (?:be )?(?:\\w+ly )?(?:solve|answer|determine|calculate|compute|convert)",
    "(?:not enough|insufficient) information",
    "(?<!not |no )(?:incompatible|mismatched|different) dimensions|dimension(?:al|ally)? (?:mismatch|inconsisten)|(?<!not |no )incompatible units|units are incompatible",
    "无解|无法(?:求解|解答|计算|求出|确定|回答|换算|得出)|不能(?:求解|解答|求出|换算)|量纲不(?:一致|同|匹配)|条件不足|题目?[有存]在?(?:误|错)|单位(?:有误|错误)",
  ].join("|"),
  "i",
);

/** Whether an output says that its problem has no answer, or that its units cannot be right. */
export function saysUnanswerable(said: string): boolean {
  return SAYS_SO.test(said);
}
