export const OVERVIEW_STYLE = String.raw`
ol,
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: inherit;
  cursor: pointer;
}
.hint {
  color: var(--quiet);
  font-size: 13px;
}
.top,
.toolbar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 10px 24px;
}
.figures {
  display: flex;
  flex-wrap: wrap;
  color: var(--quiet);
  font-size: 13px;
}
.figures li {
  padding: 0 22px;
  border-left: 1px solid var(--line);
}
.figures li:first-child {
  padding-left: 0;
  border: 0;
}
.figures b {
  display: block;
  color: var(--text);
  font-size: 27px;
  line-height: 1.2;
}
.pair {
  display: grid;
  grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
  gap: 0 18px;
}
.look,
.chart {
  margin: 8px -10px 0;
}
summary {
  margin-top: 6px;
  color: var(--accent);
  font-size: 13px;
  font-weight: 600;
  cursor: pointer;
}
:is(.look, .chart) button {
  display: grid;
  align-items: center;
  gap: 0 12px;
  width: 100%;
  border-radius: 8px;
  outline-offset: -2px;
}
:is(.look, .chart) button:hover,
.grid tbody tr:is(:hover, :focus-within) > * {
  background: var(--hover);
}
.look button {
  grid-template-columns: minmax(0, 1fr) auto;
  padding: 7px 10px;
  overflow-wrap: anywhere;
}
.look b {
  font-weight: 600;
}
.stake:not(:empty) {
  padding: 1px 9px;
  border-radius: 10px;
  background: var(--unread-back);
  color: var(--unread);
  font-size: 12px;
  font-weight: 600;
}
.why {
  grid-column: 1 / -1;
  color: var(--quiet);
  font-size: 13px;
}
.chart button {
  grid-template-columns: 116px minmax(0, 1fr) 70px;
  padding: 4px 10px;
  color: var(--quiet);
  font-size: 13px;
}
.chart :is(code, b) {
  color: var(--text);
}
.bar {
  display: block;
  height: 13px;
  border-radius: 0 4px 4px 0;
  background: var(--fail);
  print-color-adjust: exact;
  forced-color-adjust: none;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 18px;
  margin-left: auto;
  color: var(--quiet);
  font-size: 13px;
}
.legend li {
  display: flex;
  align-items: center;
  gap: 6px;
}
input,
dialog form button {
  padding: 5px 12px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--page);
  color: inherit;
  font: inherit;
  font-size: 14px;
}
.grid :is(th, td) {
  padding: 4px 2px;
  border-bottom: 1px solid var(--line);
}
.grid td:not(.number) {
  width: 46px;
  text-align: center;
}
.grid tr > :first-child {
  padding-left: 8px;
}
.grid .number {
  width: 1%;
  padding: 4px 8px 4px 14px;
}
.grid thead th {
  position: sticky;
  top: 0;
  background: var(--panel);
  color: var(--quiet);
  font-size: 13px;
  font-weight: 600;
  vertical-align: bottom;
  white-space: nowrap;
}
.grid thead :is(button:hover, [aria-sort]) {
  color: var(--accent);
}
.grid [aria-sort="ascending"] button::after {
  content: " ↑" / "";
}
.grid [aria-sort="descending"] button::after {
  content: " ↓" / "";
}
.grid thead button {
  vertical-align: bottom;
}
.grid thead .number button {
  display: block;
  margin-left: auto;
}
.turned {
  text-align: center;
}
.turned button {
  padding: 4px;
  font: 12px var(--mono);
  writing-mode: vertical-rl;
  rotate: 180deg;
}
.turned button::after {
  text-orientation: upright;
}
.grid .turned[aria-sort="ascending"] button::after {
  content: "↓" / "";
}
.grid .turned[aria-sort="descending"] button::after {
  content: "↑" / "";
}
.grid tbody button {
  scroll-margin-top: 150px;
}
.grid .name {
  min-width: 120px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.grid .name:hover {
  color: var(--accent);
  text-decoration: underline;
}
.grid .sign {
  width: 26px;
  height: 26px;
  font-size: 13px;
  vertical-align: middle;
}
.grid .sign:hover {
  box-shadow: 0 0 0 2px var(--accent);
}
.grid td b {
  display: inline-block;
  min-width: 34px;
}
.meter {
  display: inline-flex;
  width: 84px;
  height: 8px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--line);
}
.meter i {
  background: var(--accent);
}
.meter i + i {
  background: repeating-linear-gradient(135deg, var(--accent) 0 1px, var(--note-back) 1px 4px);
}
dialog {
  min-width: min(820px, 94vw);
  max-width: min(1240px, 94vw);
  max-height: 88vh;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: 14px;
  background: var(--panel);
  color: inherit;
  box-shadow: 0 24px 70px #0005;
  overscroll-behavior: contain;
}
dialog::backdrop {
  background: #10141c88;
}
dialog > div {
  padding: 20px 26px 26px;
}
/* Only a wide screen of output widens the dialog. */
dialog :is(p, h3, table, dd:not(:has(pre))) {
  max-width: 768px;
}
dialog form {
  position: sticky;
  top: 0;
  float: right;
  padding: 20px 22px 0;
}
dialog h2 {
  font-size: 20px;
}
dialog .rubric {
  margin-top: 14px;
}
@media (max-width: 900px) {
  .pair {
    grid-template-columns: minmax(0, 1fr);
  }
  .panel:has(.grid) {
    overflow-x: auto;
  }
  .figures li {
    padding: 0 10px;
  }
  .meter {
    display: none;
  }
}
`;
