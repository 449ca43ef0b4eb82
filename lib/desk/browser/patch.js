// Brings a view up to date in place, so that the focus and the scroll stay.

import { focused } from "./dom.js";

/** The marker sets these by opening a list or choosing a line or part, and the server knows nothing of it. */
const OWN_ATTRIBUTES = ["open", "tabindex", "data-part"];

/** A field, a check or a file is only ever matched with itself, wherever it moves. @param {Node} node */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { field, check, file, find } = node.dataset;
  return `${node.nodeName} ${field ?? check ?? file ?? find}`;
}

/**
 * Makes the children of `old` like those of `fresh`. A child is never taken away while `isInUse`
 * says so.
 * @param {ParentNode} old
 * @param {ParentNode} fresh
 * @param {(node: Node) => boolean} isInUse
 */
export function patch(old, fresh, isInUse) {
  const unmatched = Map.groupBy([...old.childNodes], identity);
  const wanted = [...fresh.childNodes].map((next) => {
    const child = unmatched.get(identity(next))?.shift();
    if (child?.isEqualNode(next)) return child;
    if (child instanceof HTMLElement && next instanceof HTMLElement) {
      for (const name of child.getAttributeNames()) {
        if (!next.hasAttribute(name) && !OWN_ATTRIBUTES.includes(name)) child.removeAttribute(name);
      }
      for (const { name, value } of next.attributes) child.setAttribute(name, value);
      patch(child, next, isInUse);
      return child;
    }
    child?.remove();
    return next;
  });
  for (const extra of [...unmatched.values()].flat()) if (!isInUse(extra)) extra.remove();
  for (const [index, child] of wanted.entries()) {
    const place = index === 0 ? old.firstChild : wanted[index - 1].nextSibling;
    // A node that is moved loses the focus, so the others move round that one.
    if (child !== place && !child.contains(focused())) old.insertBefore(child, place);
  }
}
