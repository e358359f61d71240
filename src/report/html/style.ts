export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2430; --soft: #5b6675; --line: #dfe3e9; --paper: #fff; --wash: #f4f6f8; --mark: #ffe58a; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --soft: #9aa5b4; --line: #333b47; --paper: #14181e; --wash: #1e242d; --mark: #6b5410; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 62rem; background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2.2rem 0 0.1rem; font-size: 1.15rem; }
p { margin: 0.2rem 0 0.7rem; color: var(--soft); }
a { color: inherit; }
code, .output { font: 0.85rem/1.5 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono CJK SC", monospace; }
.signature { display: block; margin-top: 0.3rem; font-size: 0.72rem; color: var(--soft); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; min-width: 100%; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 0.35rem 0.7rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
thead th { font-size: 0.85rem; color: var(--soft); white-space: normal; vertical-align: bottom; }
.name { text-align: left; }
tr > :first-child { padding-left: 0; position: sticky; left: 0; background: var(--paper); white-space: normal; min-width: 7rem; }
td small { color: var(--soft); }
details { border-bottom: 1px solid var(--line); padding: 0.5rem 0; }
summary { cursor: pointer; font-weight: 600; }
figure { margin: 0.6rem 0 1rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.1rem 1rem; font-size: 0.85rem; }
.legend i { display: inline-block; width: 0.7rem; height: 0.7rem; margin-right: 0.35rem; border-radius: 2px; }
.bars { display: grid; grid-template-columns: fit-content(16rem) 1fr; gap: 0.7rem 1rem; align-items: center; }
.row { display: flex; align-items: center; gap: 0.5rem; font-size: 0.8rem; font-variant-numeric: tabular-nums; }
.row > span { width: 3.4rem; text-align: right; white-space: nowrap; }
.row > small { width: 6rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: var(--soft); font-size: inherit; }
.track { position: relative; flex: 1; height: 0.95rem; background: var(--wash); }
.fill { height: 100%; }
.stack { display: flex; }
.whisker { position: absolute; top: 20%; height: 60%; border: solid var(--ink); border-width: 0 1px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1px no-repeat; }
svg { width: 100%; max-width: 34rem; font-size: 11px; }
svg text { fill: var(--soft); }
.grid { stroke: var(--line); }
.filters { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-bottom: 0.5rem; }
.filters > * { flex: 1 1 9rem; min-width: 0; }
select, input, button { padding: 0.45rem 0.6rem; font: inherit; color: inherit; background: var(--paper); border: 1px solid var(--line); border-radius: 6px; }
button { cursor: pointer; }
article { margin: 0.7rem 0; padding: 0.7rem 0.9rem; border: 1px solid var(--line); border-radius: 8px; }
article header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.2rem 0.7rem; font-size: 0.85rem; color: var(--soft); }
article header b { color: var(--ink); }
.tag { padding: 0 0.5rem; border-radius: 1rem; background: var(--wash); color: var(--ink); border: 1px solid var(--line); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.25rem 0.6rem; margin: 0.5rem 0 0; align-items: baseline; }
dt { color: var(--soft); font-size: 0.85rem; }
dd { margin: 0; }
mark { background: var(--mark); color: inherit; border-radius: 3px; padding: 0 2px; }
.output { padding: 0.3rem 0.5rem; background: var(--wash); border-radius: 4px; white-space: pre-wrap; max-height: 16rem; overflow-y: auto; }
.output:empty::before { content: "(nothing)"; color: var(--soft); }
@media (max-width: 40rem) {
  .bars { grid-template-columns: 1fr; gap: 0.1rem; }
  .bars .label { margin-top: 0.4rem; font-size: 0.9rem; }
  td small { display: block; }
  th, td { padding-inline: 0.45rem; }
  .filters > input { flex-basis: 100%; }
}
`;
