import type { Failure, Failures, Marked, ShownProblem } from "./failures.js";

/**
 * Draws and filters the list of failures. This function's own text is the page's script, so it may use nothing
 * from outside itself. Text from files only ever becomes text nodes.
 */
export function showFailures(): void {
  const pageSize = 20;
  const byId = <Type extends HTMLElement>(id: string): Type => document.getElementById(id) as Type;
  const { problems, failures }: Failures = JSON.parse(byId("failure-data").textContent ?? "");
  const [list, more, search] = [byId("failure-list"), byId("more"), byId<HTMLInputElement>("search")];
  const filters = (["model", "set", "error"] as const).map((field) => ({
    field,
    select: byId<HTMLSelectElement>(`filter-${field}`),
  }));

  const element = (tag: string, className: string, ...children: (Node | string)[]): HTMLElement => {
    const node = document.createElement(tag);
    node.className = className;
    node.append(...children);
    return node;
  };
  const field = (label: string, className: string, ...content: (Node | string)[]): HTMLElement[] => [
    element("dt", "", label),
    element("dd", className, ...content),
  ];
  const highlighted = (text: Marked): (Node | string)[] =>
    text.map((piece, index) => (index % 2 ? element("mark", "", piece) : piece));
  const card = ({ model, set, error, problem, answer, output }: Failure): HTMLElement => {
    const { id, text, source, equation, ans } = problems[problem] as ShownProblem;
    const heading = element("header", "", element("span", "tag", error), element("b", "", model), `${set} · ${id}`);
    const fields = [
      ...(source ? field("Source", "", ...highlighted(source)) : []),
      ...field(source ? "Variant" : "Problem", "", ...highlighted(text)),
      ...field("Gold", "", element("b", "", ans), " ", element("code", "", equation)),
      ...(answer === null ? [] : field("Read as", "", element("b", "", answer))),
      ...field("Output", "output", output),
    ];
    return element("article", "", heading, element("dl", "", ...fields));
  };

  let matching: readonly Failure[] = [];
  const showMore = (): void => {
    const shown = list.children.length;
    list.append(...matching.slice(shown, shown + pageSize).map(card));
    more.hidden = list.children.length === matching.length;
    byId("shown").textContent = `Showing ${list.children.length} of ${matching.length.toLocaleString("en")}`;
  };
  const problemTexts = problems.map(({ id, text, source }) =>
    [id, text.join(""), source?.join("")].join("\n").toLowerCase(),
  );
  const refresh = (): void => {
    const words = search.value.trim().toLowerCase();
    const chosen = filters
      .filter(({ select }) => select.selectedIndex > 0)
      .map(({ field, select }) => [field, select.value] as const);
    matching = failures.filter(
      (failure) =>
        chosen.every(([field, value]) => failure[field] === value) &&
        (words === "" ||
          problemTexts[failure.problem]?.includes(words) ||
          failure.output.toLowerCase().includes(words)),
    );
    list.replaceChildren();
    showMore();
  };

  for (const { field, select } of filters) {
    select.append(...[...new Set(failures.map((failure) => failure[field]))].map((value) => new Option(value, value)));
    select.addEventListener("change", refresh);
  }
  search.addEventListener("input", refresh);
  more.addEventListener("click", showMore);
  refresh();
}
