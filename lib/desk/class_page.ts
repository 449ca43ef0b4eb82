// The marker's page. index.html carries all of its views, and `review` serves them one by one.

import { gzipSync } from "node:zlib";
import { Markup, markup, page } from "./html.ts";
import { MODULES } from "./script.ts";
import DESK_STYLE from "./styles/desk.css" with { type: "text" };
import OVERVIEW_STYLE from "./styles/overview.css" with { type: "text" };
import { type ClassToShow, routeTo } from "./views/frame.ts";
import { overview } from "./views/overview.ts";
import { questionsView } from "./views/questions.ts";
import { pairView, similarView } from "./views/similar.ts";
import { studentView } from "./views/student.ts";

const KEYS = [
  ["n", "The open questions, then the next student who needs something"],
  ["j k", "Next and previous student, or pair"],
  ["e E", "Next and previous check, or question"],
  ["s", "The source, where the arrow keys choose a line"],
  ["] [", "Next and previous file, or shared part"],
  ["/", "Find a student"],
  ["Esc", "Back to the list"],
];
const DESK_KEYS = [
  ["0–9", "Points for the chosen check, or else for the first open row"],
  [
    "g",
    "Next field for points. Enter saves it, Esc cancels, and of the letters only n, j, k and c act in it",
  ],
  ["p f ⌫", "Pass, fail or clear the chosen check or question"],
  ["c", "Comment on the work. Esc leaves it, and Ctrl+Enter goes on like n"],
  ["Enter", "Comment on the chosen line"],
  ["↓", "At the end of a comment: reuse an earlier one"],
  ["x d a", "Extension, days late, attempt"],
  ["m R", "Mend work that does not build, and run mark on it"],
  ["y", "Confirm decisions that wait"],
  ["u Ctrl+Z", "Undo the last change"],
];

/** The view for a route, which is what follows the `#` of the address. */
export function viewOf(route: string, shown: ClassToShow): Markup | undefined {
  const [kind, a, b] = route.split("/").map(decodeURIComponent);
  if (kind === "") return overview(shown);
  if (kind === "questions") return questionsView(shown);
  if (kind === "similar") return similarView(shown);
  const pair = kind === "pair" && shown.similar.pairs.find((each) => each.a === a && each.b === b);
  const mark = kind === "student" && shown.markOf(a);
  return pair ? pairView(pair, shown) : mark ? studentView(mark, shown) : undefined;
}

/** `classId` tells one class's unsaved edits from another's. Without it, the page is read-only. */
function classPage(title: string, packed: Markup[], classId?: string): string {
  const help = [...KEYS, ...classId ? DESK_KEYS : []].map(([keys, effect]) =>
    markup`<tr><td>${keys.split(" ").map((key) => markup`<kbd>${key}</kbd> `)}<td>${effect}`
  );
  const body = markup`<div id="view" ${classId && markup`data-class-id="${classId}"`}>
    <noscript><p class="notice">This page needs JavaScript.</p></noscript></div>
    <p id="problem" role="alert" hidden></p><ul id="unsaved" aria-label="Not saved"></ul>
    <footer><output id="status">${
    !classId && markup`Read-only. To mark, run <code>reprise review</code> on this folder.`
  }</output><output id="said"></output><output id="waiting"></output>
    <textarea id="ahead" tabindex="-1" inputmode="none" aria-label="Loading"></textarea>
    <button popovertarget="keys" aria-keyshortcuts="?">Keys <kbd>?</kbd></button></footer>
    <div id="keys" class="panel" popover><h2>Keys</h2><table>${help}</table></div>${packed}`;
  return page(title, body, {
    style: OVERVIEW_STYLE + DESK_STYLE,
    modules: MODULES,
    isServed: classId !== undefined,
  });
}

export function deskPage(classId: string): string {
  return classPage("Marks", [], classId);
}

/** The views are compressed, and unpacked one at a time, so that a large class opens quickly. */
export function indexPage(shown: ClassToShow): string {
  const routes = [
    ...["", "questions", "similar"],
    ...shown.sheet.marks.map(({ student }) => routeTo("student", student.id)),
    ...shown.similar.pairs.map(({ a, b }) => routeTo("pair", a, b)),
  ];
  const packed = routes.map((route) =>
    markup`<script type="text/plain" data-route="${route}">${new Markup(
      gzipSync(viewOf(route, shown)?.text ?? "").toString("base64"),
    )}</script>`
  );
  return classPage(`Marks: ${shown.sheet.scheme.title}`, packed);
}
