export const DESK_STYLE = String.raw`
body {
  display: flex;
  flex-direction: column;
  height: 100dvh;
}
#view {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
#view > main {
  flex: 1;
  max-width: none;
  min-height: 0;
  margin: 0;
  padding: 0 max(20px, 50vw - var(--half, 620px));
  overflow: auto;
  outline: 0;
}
#view > main:not(.desk, .compare)::before,
#view > main:not(.desk, .compare)::after {
  content: "";
  display: block;
  height: 26px;
}
main.narrow {
  --half: 440px;
}
nav,
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 18px;
  padding: 0 20px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  color: var(--quiet);
  font-size: 13px;
}
footer {
  flex-wrap: nowrap;
  justify-content: space-between;
  padding-block: 5px;
  border-top: 1px solid var(--line);
  border-bottom: 0;
  white-space: nowrap;
}
#status {
  white-space: normal;
}
#status[class] {
  font-weight: 600;
}
#status[class]::before {
  content: "● " / "";
}
.tabs {
  display: flex;
  flex: 1;
  gap: 20px;
  white-space: nowrap;
}
.tabs a {
  padding: 11px 0;
  color: inherit;
  font-size: 14px;
  font-weight: 600;
  text-decoration: none;
}
.tabs :is(a:hover, [aria-current]) {
  color: var(--text);
}
.tabs [aria-current] {
  box-shadow: 0 -2px var(--accent) inset;
}
progress {
  width: 120px;
  height: 7px;
  margin-right: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 4px;
  background: var(--line);
  vertical-align: 1px;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--pass);
}
progress::-moz-progress-bar {
  background: var(--pass);
}
kbd {
  padding: 0 5px;
  border: 1px solid;
  border-radius: 4px;
  font: 11px var(--mono);
  opacity: 0.7;
}
.button,
input,
textarea {
  padding: 3px 10px;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: var(--page);
  color: var(--text);
  font: inherit;
  font-size: 14px;
}
:is(input, textarea):focus-visible {
  outline-offset: -1px;
}
.button {
  display: inline-block;
  background: var(--panel);
  font-size: 13px;
  font-weight: 500;
  text-decoration: none;
}
.button:hover {
  border-color: var(--accent);
}
a.button:not([href]) {
  opacity: 0.45;
  pointer-events: none;
}
nav .button,
:not(.notice) > .button[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--panel);
}
.button:disabled:not([aria-pressed="true"]),
.button:disabled kbd,
.comment:has(:disabled:placeholder-shown) {
  display: none;
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
#keys {
  margin: auto;
  box-shadow: 0 24px 70px #0005;
  color: inherit;
  font-size: 14px;
}
#keys td {
  padding: 5px 12px 0 0;
}
#unsaved {
  max-height: 30vh;
  overflow: auto;
  background: var(--fail-back);
  font-size: 14px;
}
#unsaved li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  padding: 6px 20px;
}
#unsaved p {
  flex: 1 1 300px;
}

#view > :is(.desk, .compare) {
  display: grid;
  padding: 0;
}
.desk {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(480px, 46%, 900px);
}
.desk .source {
  grid-area: 1 / 1;
}
.marking {
  padding: 16px 20px 40px;
  overflow: auto;
  scroll-padding: 16px;
}
:is(.marking, .compare) h1 {
  font-size: 21px;
}
.marking .panel {
  margin-top: 14px;
  padding: 12px 18px 16px;
}
.marking .notice {
  margin-top: 10px;
  font-size: 14px;
}
.marking .rubric :is(th, td) {
  padding-block: 5px;
}
.rubric tfoot b {
  font-size: 19px;
}
input[inputmode] {
  width: 64px;
  text-align: right;
}
input:required:placeholder-shown {
  border: 1px dashed var(--unread);
  background: var(--unread-back);
}
input[aria-invalid] {
  border-color: var(--fail);
  background: var(--fail-back);
}
.timing {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 16px;
  margin-top: 10px;
  color: var(--quiet);
  font-size: 13px;
}
.timing input:not([inputmode]) {
  width: 170px;
}
.timing + .choices:not(:empty),
.phrase .choices {
  margin-top: 10px;
}
.comment {
  position: relative;
  margin-top: 6px;
}
textarea {
  display: block;
  width: 100%;
  min-height: 58px;
  padding: 7px 10px;
  resize: vertical;
  field-sizing: content;
}
.earlier {
  position: absolute;
  z-index: 2;
  inset: 100% 0 auto;
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--panel);
  box-shadow: 0 8px 24px #0003;
  font-size: 14px;
}
.comment:not(:focus-within) .earlier {
  display: none;
}
.earlier::before {
  content: "Earlier comments: ↓ chooses, Enter takes";
  padding: 0 8px;
  color: var(--quiet);
  font-size: 12px;
}
.earlier button {
  display: block;
  width: 100%;
  padding: 3px 8px;
  border-radius: 5px;
  outline: 0;
}
.earlier button:is(:hover, :focus) {
  background: var(--note-back);
}
.marking .check {
  margin: 0 -18px;
  padding: 12px 18px;
  outline: 0;
}
.marking h2 {
  margin-bottom: 10px;
}
.marking .check header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 8px;
}
.marking .check .cost {
  grid-area: 2 / 2;
}
.marking .check .choices {
  grid-area: 1 / 3 / 3;
}
.check:not(.phrase, :focus-within) kbd {
  opacity: 0.3;
}
.check:focus-within {
  outline: 0;
  box-shadow: 3px 0 var(--accent) inset;
}
.phrase {
  scroll-margin: 60px;
}
.phrase dl {
  margin-left: 0;
}
:is(.phrase .hint, .notice) a {
  margin-left: 6px;
}

.source {
  overflow: auto;
  border-right: 1px solid var(--line);
  outline: 0;
  background: var(--panel);
  scroll-padding: 70px 0;
}
.source h3 {
  position: sticky;
  z-index: 1;
  top: 0;
  padding: 6px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--hover);
  font: 600 13px var(--mono);
}
.source ol {
  padding: 8px 0 16px;
  counter-reset: line;
}
.source li {
  display: grid;
  grid-template-columns: 54px minmax(0, 1fr);
  outline: 0;
  counter-increment: line;
}
.source li::before {
  content: counter(line);
  padding-right: 14px;
  color: var(--quiet);
  font: 12px/20px var(--mono);
  text-align: right;
  cursor: pointer;
}
.source li:hover::before {
  color: var(--accent);
}
.source code {
  padding: 0 8px 0 4ch;
  text-indent: -4ch;
  line-height: 20px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.source .shared {
  background: var(--unread-back);
  box-shadow: 3px 0 var(--unread) inset;
}
.source li:focus {
  box-shadow: 3px 0 var(--accent) inset;
}
.desk .source li:focus {
  background: var(--note-back);
}
.source .comment {
  grid-column: 2;
  max-width: 620px;
  margin: 4px 20px 8px 0;
}
.source textarea {
  min-height: 0;
  height: auto;
  border-left: 3px solid var(--accent);
}
.hljs-comment {
  color: var(--quiet);
  font-style: italic;
}
.hljs-keyword,
.hljs-section {
  color: light-dark(#8a2bb0, #d7a6ff);
}
.hljs-string {
  color: var(--pass);
}
.hljs-number,
.hljs-literal,
.hljs-variable {
  color: light-dark(#a8470b, #ffb27a);
}
.hljs-title,
.hljs-symbol {
  color: var(--accent);
}
.hljs-type,
.hljs-built_in {
  color: light-dark(#0a6c80, #6fd0e6);
}
.compare {
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
}
.compare header {
  grid-column: 1 / -1;
  padding: 12px 20px 0;
}
.side {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.side h2 {
  padding: 8px 20px;
}

@media (max-width: 900px) {
  #view > main {
    padding: 0 10px;
  }
  #view > .desk {
    display: block;
  }
  .desk :is(.source, .marking) {
    overflow: visible;
  }
  .marking {
    padding: 14px 10px;
  }
  nav,
  footer {
    padding-inline: 10px;
  }
  nav {
    justify-content: space-between;
    padding-bottom: 4px;
  }
  progress {
    width: 48px;
  }
}
@media (max-width: 640px) {
  .compare {
    grid-template: auto repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
  }
  .compare .hint,
  .button kbd {
    display: none;
  }
  .source li {
    grid-template-columns: 40px minmax(0, 1fr);
  }
}
@media print {
  body,
  #view,
  #view > main,
  #view > .desk {
    display: block;
    height: auto;
    padding: 0;
    overflow: visible;
  }
  .source,
  .marking {
    overflow: visible;
  }
  .marking .check {
    margin: 0;
    padding-inline: 0;
  }
  nav,
  footer,
  .button,
  [type="search"] {
    display: none;
  }
  .shared {
    print-color-adjust: exact;
  }
}
`;
