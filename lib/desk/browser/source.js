// Moving through a pane of source. The chosen line is the one that has the focus.

import { all, around, choose, first, focused } from "./dom.js";

/** The height of a file's heading, which covers the lines under it. */
const HEADING_PIXELS = 30;

/** @type {Record<string, number>} */
const LINES_MOVED = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: 1e9, Home: -1e9 };

/** The chosen line, or else the first that is in sight. @param {HTMLElement} pane */
export function currentLine(pane) {
  const top = Math.max(0, pane.getBoundingClientRect().top) + HEADING_PIXELS;
  return around(focused(), ".source li") ??
    all("li", pane).find((line) => line.getBoundingClientRect().bottom > top);
}

/** The line that a key leads to, if it is one that moves. @param {HTMLElement} pane @param {string} key */
export function lineAfterKey(pane, key) {
  if (!Object.hasOwn(LINES_MOVED, key)) return undefined;
  const lines = all("li", pane);
  const index = lines.indexOf(currentLine(pane) ?? lines[0]) + LINES_MOVED[key];
  return lines[Math.max(0, Math.min(lines.length - 1, index))];
}

/** Shows the next or the previous shared part of a pair, on both sides. @param {HTMLElement} pair @param {number} step */
function stepThroughParts(pair, step) {
  const part = String(Number(pair.dataset.part ?? -1) + step);
  const starts = all(`[data-starts~="${part}"]`, pair);
  if (starts.length === 0) return;
  pair.dataset.part = part;
  for (const line of all(".shared", pair)) {
    line.classList.toggle("matched", line.matches(`[data-parts~="${part}"]`));
  }
  for (const line of starts.reverse()) choose(line, "start");
}

/** Goes to the next or the previous file, or in a pair, shared part. @param {number} step */
export function stepThroughSource(step) {
  const pair = first(".compare");
  if (pair) return stepThroughParts(pair, step);
  const lines = all(".source li");
  const at = lines.indexOf(focused());
  const ahead = step > 0 ? lines.slice(at + 1) : lines.slice(0, Math.max(0, at)).reverse();
  choose(ahead.find((line) => !line.previousElementSibling), "start");
}

/** Opens a file for mending, at the chosen line or else at the one that the compiler blames. */
export function startMending() {
  const line = around(focused(), ".source li") ?? first(".source .blamed") ?? first(".source li");
  const file = around(line, "section");
  const area = file?.querySelector("textarea.mended");
  if (!line || !file || !(area instanceof HTMLTextAreaElement)) return;
  const [lines, number] = [area.value.split("\n"), all("li", file).indexOf(line) + 1];
  area.closest("details")?.setAttribute("open", "");
  area.focus({ preventScroll: true });
  const caret = lines.slice(0, number).join("\n").length;
  area.setSelectionRange(caret, caret);
  area.scrollIntoView({ block: "start" });
  area.scrollTop = area.scrollHeight * number / lines.length - area.clientHeight / 2;
}
