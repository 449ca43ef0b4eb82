// The marker's page. index.html carries all of its views, and `review` serves them one by one.

import { gzipSync } from "node:zlib";
import { Markup, markup, page } from "./html.ts";
import DESK_STYLE from "./styles/desk.css" with { type: "text" };
import * as editing from "./browser/editing.js";
import * as grid from "./browser/grid.js";
import * as keys from "./browser/keys.js";
import * as main from "./browser/main.js";
import * as outbox from "./browser/outbox.js";
import OVERVIEW_STYLE from "./styles/overview.css" with { type: "text" };
import * as patch from "./browser/patch.js";
import * as source from "./browser/source.js";
import { type ClassToShow, routeTo } from "./views/frame.ts";
import { overview } from "./views/overview.ts";
import { phrasesView } from "./views/phrases.ts";
import { pairView, similarView } from "./views/similar.ts";
import { studentView } from "./views/student.ts";

/** These modules export all that they define, so the text of their exports is the whole script. */
const SCRIPT = [editing, grid, keys, main, outbox, patch, source].flatMap(Object.values).join("\n");

const KEYS = [
  ["n", "Next student who needs something"],
  ["j k", "Next and previous student, or pair"],
  ["e E", "Next and previous piece of evidence"],
  ["s", "The source, where the arrow keys choose a line"],
  ["] [", "Next and previous file, or shared part"],
  ["/", "Find a student"],
  ["Esc", "Leave a field, or go back to the list"],
];
const DESK_KEYS = [
  ["g", "Give points; Enter goes on to the next field"],
  ["p f", "Pass or fail the chosen evidence; again to undo"],
  ["c", "Comment on the work"],
  ["Enter", "Comment on the chosen line"],
  ["↓", "At the end of a comment: reuse an earlier one"],
  ["Ctrl+Enter", "From a comment to the next student"],
  ["x d a", "Extension, days late, attempt"],
  ["y", "Confirm your decisions after a resubmission"],
];

/** By the route that follows the `#` of the address. */
export function viewsOf(shown: ClassToShow): Map<string, () => Markup> {
  const views = new Map([
    ["", () => overview(shown)],
    ["phrases", () => phrasesView(shown)],
    ["similar", () => similarView(shown)],
  ]);
  for (const mark of shown.sheet.marks) {
    views.set(routeTo("student", mark.student.id), () => studentView(mark, shown));
  }
  for (const pair of shown.similar.pairs) {
    views.set(routeTo("pair", pair.a, pair.b), () => pairView(pair, shown));
  }
  return views;
}

/** `classId` tells one class's unsaved edits from another's. Without it, the page is read-only. */
function classPage(title: string, packed: Markup[], classId?: string): string {
  const help = [...KEYS, ...classId ? DESK_KEYS : []].map(([keys, effect]) =>
    markup`<tr><td>${keys.split(" ").map((key) => markup`<kbd>${key}</kbd> `)}<td>${effect}`
  );
  const body =
    markup`<div id="view"><noscript><p class="notice">This page needs JavaScript.</p></noscript></div>
    <ul id="unsaved" aria-label="Not saved"></ul>
    <footer><output id="status">${
      !classId && markup`Read-only. To mark, run <code>deno task review</code> on this folder.`
    }</output><button popovertarget="keys" aria-keyshortcuts="?">Keys <kbd>?</kbd></button></footer>
    <div id="keys" class="panel" popover><h2>Keys</h2><table>${help}</table></div>${packed}`;
  return page(title, body, {
    style: OVERVIEW_STYLE + DESK_STYLE,
    script: `${SCRIPT}\nrunPage(${JSON.stringify(classId)});`,
    isServed: classId !== undefined,
  });
}

export function deskPage(classId: string): string {
  return classPage("Marks", [], classId);
}

/** The views are compressed, and unpacked one at a time, so that a large class opens quickly. */
export function indexPage(shown: ClassToShow): string {
  const packed = [...viewsOf(shown)].map(([route, view]) =>
    markup`<script type="text/plain" data-route="${route}">${new Markup(
      gzipSync(view().text).toString("base64"),
    )}</script>`
  );
  return classPage(`Marks: ${shown.sheet.scheme.title}`, packed);
}
