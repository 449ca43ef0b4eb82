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
.top {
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
.look a,
.chart button {
  color: inherit;
  text-decoration: none;
  display: grid;
  align-items: center;
  gap: 0 12px;
  width: 100%;
  border-radius: 8px;
  outline-offset: -2px;
}
.look a:hover,
.chart button:hover,
.grid tbody tr:is(:hover, :focus-within) > * {
  background: var(--hover);
}
.look a {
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
  width: 100%;
  height: 10px;
  border-radius: 4px;
  fill: var(--fail);
}
.bar rect {
  height: 100%;
}
.bar rect + rect {
  opacity: 0.3;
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
.chip {
  display: inline-flex;
  align-items: center;
  gap: 4px;
  margin-right: 10px;
  color: var(--quiet);
  font: 12px var(--mono);
  text-decoration: none;
}
.chip .sign {
  width: 16px;
  height: 16px;
  border-radius: 5px;
  font-size: 10px;
}
.roster {
  min-width: min-content;
}
.roster .top + .hint {
  margin-top: 4px;
}
.grid :is(th, td) {
  padding: 4px 2px;
  border-bottom: 1px solid var(--line);
}
.grid tr > :first-child {
  position: sticky;
  left: -20px;
  padding-left: 8px;
  background: var(--panel);
}
.grid .verdict {
  width: 40px;
  text-align: center;
}
.grid .number {
  width: 1%;
  padding: 4px 8px 4px 14px;
}
.grid thead th {
  color: var(--quiet);
  font-size: 13px;
  font-weight: 600;
  vertical-align: bottom;
  white-space: nowrap;
}
.grid thead {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--panel);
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
.grid .verdict button {
  padding: 4px;
  font: 12px var(--mono);
  writing-mode: sideways-lr;
}
.grid .verdict button::after {
  display: inline-block;
  writing-mode: horizontal-tb;
}
.grid a {
  scroll-margin: 150px 0 20px;
  text-decoration: none;
}
.grid .name {
  display: block;
  min-width: 120px;
  color: inherit;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.grid .name:hover {
  color: var(--accent);
  text-decoration: underline;
}
.grid .verdict .sign {
  width: 26px;
  height: 26px;
  font-size: 13px;
  vertical-align: middle;
}
.grid .verdict .sign:hover {
  box-shadow: 0 0 0 2px var(--accent);
}
.grid td b {
  display: inline-block;
  min-width: 48px;
}
.grid .bar {
  width: 72px;
  height: 8px;
  background: var(--line);
  fill: var(--accent);
}
.brief {
  display: none;
}
@media (max-width: 1000px) {
  .pair {
    grid-template-columns: minmax(0, 1fr);
  }
  .figures {
    flex-wrap: nowrap;
  }
  .figures li {
    padding: 0 8px;
  }
  .grid :is(.verdict, .bar),
  .legend {
    display: none;
  }
  .grid .number {
    padding-inline: 6px 0;
  }
  .grid tr > :first-child {
    padding-left: 0;
  }
  .grid td b {
    min-width: 0;
  }
  .brief {
    display: block;
  }
}
`;
