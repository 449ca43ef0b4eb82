// Finding, making and choosing elements.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextBox */

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const first = (selector, within = document) => within.querySelector(selector);

/** @type {(inner: EventTarget | null | undefined, selector: string) => HTMLElement | null} */
export const around = (inner, selector) =>
  inner instanceof Element ? inner.closest(selector) : null;

/**
 * An element that the page is sure to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function the(selector, within = document) {
  const found = first(selector, within);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function focused() {
  return document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
}

/** @param {unknown} node @returns {node is TextBox} */
export function isTextBox(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Gives the focus. What is typed next replaces a short field, and adds to a comment.
 * @param {HTMLElement | null | undefined} target
 * @param {ScrollLogicalPosition} block
 */
export function choose(target, block = "nearest") {
  if (!target) return;
  if (target.matches("li")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement) target.select();
  if (target instanceof HTMLTextAreaElement) target.selectionStart = target.value.length;
  target.scrollIntoView({ block });
}

/**
 * The match that lies `step` places from the focus, or else the first.
 * @param {string} selector
 * @param {number} step
 * @returns {HTMLElement | undefined}
 */
export function stepAmong(selector, step) {
  const matches = all(selector);
  const at = matches.findIndex((each) => each.contains(focused()));
  return matches[at < 0 ? 0 : at + step];
}
