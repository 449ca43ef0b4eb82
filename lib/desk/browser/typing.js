// What the browser would have done with a key that had to wait. A script cannot press a key again.

import { all, choose, focused, isTextBox } from "./dom.js";

/** AltGr counts as Ctrl and Alt on Windows, and Option types letters on a Mac. @param {KeyboardEvent} event */
export function isText({ key, ctrlKey, metaKey, altKey }) {
  if ([...key].length > 1 || metaKey) return false;
  return ctrlKey === altKey || altKey && navigator.userAgent.includes("Mac");
}

/** Types over the selection of the text box that has the focus. @param {string} text */
export function type(text) {
  const box = focused();
  if (!isTextBox(box)) return;
  box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Where a key that moves or deletes takes the caret.
 * @type {(key: KeyboardEvent, text: string, caret: number) => number | undefined}
 */
const reach = ({ key, ctrlKey }, text, caret) => {
  /** @type {(pattern: RegExp) => number} */
  const back = (pattern) => caret - (pattern.exec(text.slice(0, caret))?.[0].length ?? 0);
  /** @type {(pattern: RegExp) => number} */
  const on = (pattern) => caret + (pattern.exec(text.slice(caret))?.[0].length ?? 0);
  if (key === "Backspace" || key === "ArrowLeft") return back(ctrlKey ? /\S*\s*$/ : /.$/su);
  if (key === "Delete" || key === "ArrowRight") return on(/^./su);
  const [start, end] = [back(/.*$/), on(/^.*/)];
  if (key === "ArrowUp" && start > 0) return Math.min(back(/.*\n.*$/) + caret - start, start - 1);
  if (key === "ArrowDown") return Math.min(end + 1 + caret - start, on(/^.*\n?.*/));
  return key === "Home" ? start : key === "End" ? end : undefined;
};

/** @param {KeyboardEvent} event @param {import("./dom.js").TextBox} box */
function edit(event, box) {
  const { key, shiftKey } = event;
  if (isText(event)) return type(key);
  if (key === "Enter" && box.matches("textarea")) return type("\n");
  if (key.toLowerCase() === "a") return box.select();
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const isBack = ["Backspace", "ArrowLeft", "ArrowUp", "Home"].includes(key);
  const isDeleting = key === "Backspace" || key === "Delete";
  const edge = isBack ? start : end;
  // A selection is deleted whole, and an arrow key only leaves it.
  const staysAtEdge = start < end && (isDeleting || key.startsWith("Arrow") && !shiftKey);
  const to = staysAtEdge ? edge : reach(event, box.value, edge);
  if (to === undefined) return;
  if (isDeleting || shiftKey) box.setSelectionRange(Math.min(start, to), Math.max(end, to));
  else box.setSelectionRange(to, to);
  if (isDeleting) type("");
}

/** The control that Tab leads to. @param {boolean} isBack */
export function tabStop(isBack) {
  const stops = all(":is(a[href], button, input, textarea, summary, [tabindex]):not(:disabled)")
    .filter((each) => each === focused() || each.tabIndex >= 0 && each.checkVisibility());
  return stops[stops.indexOf(focused()) + (isBack ? -1 : 1)];
}

/** @param {KeyboardEvent} event @param {(target: HTMLElement) => unknown} click */
export function imitate(event, click) {
  const target = focused();
  if (event.key === "Tab") return choose(tabStop(event.shiftKey));
  if (isTextBox(target)) return edit(event, target);
  const isPress = event.key === "Enter" || event.key === " ";
  return isPress && target.matches("a, button, summary") && click(target);
}
