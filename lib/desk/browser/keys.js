// The keys. Most press or choose the element that names them in `aria-keyshortcuts`.

import { chooseLine, firstInSight, stepThroughSource } from "./source.js";

export function choose(target) {
  if (!target) return;
  target.focus({ preventScroll: true });
  target.select?.();
  target.scrollIntoView({ block: "nearest" });
}

/** Chooses the match that lies `step` places from the focus, or else the first. */
export function stepAmong(selector, step) {
  const all = [...document.querySelectorAll(selector)];
  const at = all.findIndex((each) => each.contains(document.activeElement));
  choose(at < 0 ? all[0] : all[at + step]);
}

export function go(hash) {
  if (hash === (location.hash || "#")) return;
  // `hashchange` comes a moment later, and a quick next key must not reach the old view.
  document.activeElement.blur();
  document.getElementById("view").inert = true;
  location.hash = hash;
}

export function pressShortcut(key) {
  const selector = `[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`;
  const target = document.activeElement.closest(".check")?.querySelector(selector) ??
    document.querySelector(`${selector}:not(.check *)`);
  if (!target) return false;
  if (target.matches("a")) go(target.getAttribute("href"));
  else if (target.matches("button")) target.click();
  else if (target.matches(".source")) {
    chooseLine(firstInSight(target.querySelectorAll("li"), target));
  } else (target.querySelector("button") ?? target).focus();
  if (target.matches("input")) target.select();
  if (target.matches("textarea")) target.selectionStart = target.value.length;
  if (target.matches(".phrase *")) stepAmong(".check", 1);
  return true;
}

/** Escape: out of a comment or a field, or else back to the list. */
export function leave(target) {
  const line = target.closest(".source li");
  if (target.closest(".earlier")) target.closest(".comment").firstElementChild.focus();
  else if (target.matches("textarea") && line) {
    chooseLine(line);
    if (target.value === "") target.parentElement.remove();
  } else if (target.matches("input, textarea")) target.blur();
  else go(document.querySelector(".compare") ? "#similar" : "#");
}

/** Gives false if the key means nothing here. */
export function handleKey({ key, target, ctrlKey, metaKey, altKey }) {
  const entries = ".marking :is(.rubric input, :required, .panel > .comment textarea):enabled";
  if (key === "Enter" && (ctrlKey || metaKey)) return pressShortcut("n");
  if (ctrlKey || metaKey || altKey) return false;
  if (key === "Escape") return leave(target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step && target.closest(".earlier")) {
    return step < 0 && !target.previousSibling ? leave(target) : stepAmong(".earlier button", step);
  }
  if (target.matches("textarea")) {
    const isAtEnd = target.selectionStart === target.value.length;
    return step > 0 && isAtEnd && stepAmong(".earlier button", 1);
  }
  if (key === "Enter" && target.matches("input[data-field]")) {
    if (target.matches(entries)) stepAmong(entries, 1);
    return target.blur();
  }
  // No number has a letter, so the keys work in a field for one.
  if (target.matches("input:not([inputmode]), .earlier *")) return false;
  if (step && target.matches("input, .desk")) return pressShortcut("s");
  if (key === "/" && target.matches("input")) return false;
  if (key === "/") return choose(document.querySelector("[type=search]") ?? go("#?find"));
  if (key === "g") return stepAmong(".rubric input:enabled", 1);
  if (key === "e" || key === "E") return stepAmong(".check", key === "e" ? 1 : -1);
  if (key === "]" || key === "[") return stepThroughSource(key === "]" ? 1 : -1);
  return pressShortcut(key) || target.matches("input") && /^\p{L}$/u.test(key);
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const isBusy = document.getElementById("view").inert || event.isComposing ||
      event.key === "Escape" && document.querySelector(":popover-open");
    if (!isBusy && !event.defaultPrevented && handleKey(event) !== false) event.preventDefault();
  });
}
