export const SHARED_STYLE = String.raw`
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f5f8, #11141a);
  --panel: light-dark(#ffffff, #1a1f28);
  --hover: light-dark(#eef1f7, #242b37);
  --line: light-dark(#e1e4eb, #2d3543);
  --text: light-dark(#1a2030, #e7eaf0);
  --quiet: light-dark(#5a6376, #9ea8ba);
  --accent: light-dark(#3451c6, #93a9ff);
  --pass: light-dark(#1a7347, #6fd3a0);
  --pass-back: light-dark(#e6f4ec, #1a3329);
  --fail: light-dark(#c42b3a, #ff8590);
  --unread: light-dark(#7d5200, #f5c762);
  --unread-back: light-dark(#fff1cc, #3a2f14);
  --note-back: light-dark(#e6ebff, #242e55);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font: 15px/1.5 Inter, system-ui, "Segoe UI", sans-serif;
}
main {
  max-width: 1240px;
  margin: auto;
  padding: 32px 28px 56px;
}
main.narrow {
  max-width: 880px;
}
h1,
h2,
h3,
p {
  margin: 0;
  overflow-wrap: anywhere;
}
h1 {
  font-size: 27px;
  line-height: 1.25;
  letter-spacing: -0.02em;
}
h2 {
  font-size: 17px;
  letter-spacing: -0.01em;
}
a {
  color: var(--accent);
}
code {
  font: 13px var(--mono);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
.eyebrow {
  color: var(--accent);
  font-size: 12px;
  font-weight: 700;
  letter-spacing: 0.09em;
  text-transform: uppercase;
}
.lead {
  margin-top: 4px;
  color: var(--quiet);
  font-size: 17px;
}
.panel {
  margin-top: 18px;
  padding: 18px 22px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
}
.notice {
  margin-top: 14px;
  padding: 9px 14px;
  border-left: 4px solid var(--unread);
  border-radius: 6px;
  background: var(--unread-back);
}
.number {
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
.pass {
  color: var(--pass);
}
.fail {
  color: var(--fail);
}
.unread {
  color: var(--unread);
}
.note {
  color: var(--accent);
}
.sign {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 20px;
  border: 1px solid transparent;
  border-radius: 6px;
  font-size: 12px;
  font-weight: 700;
  line-height: 1;
  print-color-adjust: exact;
}
.sign.pass {
  background: var(--pass-back);
}
.sign.fail {
  background: var(--fail);
  color: var(--panel);
}
.sign.unread {
  border: 1px dashed;
  background: var(--unread-back);
}
.sign.note {
  border-radius: 50%;
  background: var(--note-back);
}
table {
  width: 100%;
  border-spacing: 0;
}
th {
  text-align: left;
}
.rubric :is(th, td) {
  padding: 7px 0 7px 14px;
  border-bottom: 1px solid var(--line);
}
.rubric th:first-child {
  padding-left: 0;
}
.rubric thead th {
  color: var(--quiet);
  font-size: 13px;
  font-weight: 600;
}
.rubric tbody th {
  font-weight: 500;
}
.rubric tfoot :is(th, td) {
  border: 0;
  font-weight: 700;
}
.chip {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  margin: 2px 8px 2px 0;
  font: 12px var(--mono);
}
.check {
  margin-top: 14px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
.check h3 {
  display: flex;
  align-items: baseline;
  gap: 8px;
  font-size: 14px;
}
.check h3 :is(code, .verdict) {
  flex: none;
  font-weight: 700;
}
.check .verdict {
  font-size: 12px;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.check .title {
  color: var(--quiet);
  font-weight: 400;
}
.check p {
  margin: 4px 0 0 28px;
}
dl {
  display: grid;
  grid-template-columns: 72px minmax(0, 1fr);
  align-items: baseline;
  gap: 8px 12px;
  margin: 10px 0 0 28px;
}
dt {
  color: var(--quiet);
  font-size: 13px;
  font-weight: 600;
}
dd {
  margin: 0;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
pre {
  margin: 0;
  padding: 10px 14px;
  overflow-x: auto;
  border-radius: 8px;
  background: #0d1117;
  color: #e2e8f0;
  font: 12.5px/1.5 var(--mono);
}
@media (max-width: 640px) {
  main {
    padding: 20px 10px;
  }
  .panel {
    padding: 14px;
  }
  dl {
    grid-template-columns: minmax(0, 1fr);
    margin-left: 0;
  }
  .check h3 {
    flex-wrap: wrap;
  }
}
`;
