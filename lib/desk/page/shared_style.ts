/** A screen of output is scaled as if it had the next of these numbers of columns. */
export const SCREEN_WIDTHS = Array.from({ length: 26 }, (_, index) => index * 10);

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
  --fail-back: light-dark(#fde8ea, #43202a);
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
main.feedback {
  max-width: 960px;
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
.lead b {
  color: var(--text);
  font-weight: 600;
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
small {
  color: var(--quiet);
  font-size: 13px;
  font-weight: 400;
}
.rubric :is(th, td) {
  padding: 7px 0;
  border-bottom: 1px solid var(--line);
}
.rubric th {
  width: 100%;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.rubric small {
  margin-left: 8px;
}
.rubric .most {
  padding-left: 6px;
  color: var(--quiet);
  white-space: nowrap;
}
.rubric tfoot :is(th, td) {
  border: 0;
}
.rubric tfoot th {
  font-weight: 700;
}
.check,
.remark {
  margin-top: 14px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}
.check header {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
h3 {
  flex: 1;
  font-size: 14px;
  font-weight: 600;
}
.cost {
  font-size: 13px;
  font-weight: 600;
  white-space: nowrap;
}
.check p {
  margin: 4px 0 0 28px;
  font-size: 14px;
}
.remark h3 {
  margin-bottom: 6px;
  color: var(--quiet);
}
.remark p {
  white-space: pre-wrap;
}
.remark .screen {
  margin-bottom: 6px;
}
dl {
  margin: 0 0 0 28px;
  font-size: 14px;
}
dt {
  margin: 8px 0 2px;
  color: var(--quiet);
  font-size: 12px;
  font-weight: 600;
}
dd {
  margin: 0;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.screen {
  container-type: inline-size;
  padding: 8px 12px;
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--page);
}
pre {
  --columns: 1;
  --smallest: 8px;
  min-width: calc(var(--columns) * 1ch);
  margin: 0;
  font: clamp(var(--smallest), 100cqw / (var(--columns) * 0.61), 12.5px)/1.5 var(--mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
${SCREEN_WIDTHS.slice(1).map((n) => `[data-columns="${n}"] { --columns: ${n}; }`).join("\n")}
@media (max-width: 640px) {
  main {
    padding: 20px 10px;
  }
  .panel {
    padding: 14px;
  }
  dl,
  .check p {
    margin-left: 0;
  }
  .rubric small {
    display: block;
    margin: 0;
  }
}
@page {
  margin: 15mm;
}
@media print {
  :root {
    color-scheme: light;
    --page: #fff;
    --quiet: #333;
  }
  main {
    padding: 0;
  }
  .panel {
    padding: 0;
    border: 0;
  }
  h2 {
    break-after: avoid;
  }
  pre {
    --smallest: 3px;
  }
}
`;
