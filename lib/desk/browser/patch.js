/** The marker sets these by opening a list or choosing a line, and the server knows nothing of it. */
const OWN_ATTRIBUTES = ["open", "tabindex"];

/** @param {HTMLElement} a @param {HTMLElement} b */
function isSameThing(a, b) {
  return a.tagName === b.tagName && a.dataset.field === b.dataset.field;
}

/**
 * Makes the children of `old` like those of `fresh`, place by place, so that the focus and the
 * scroll stay. A child is never taken away while `isInUse` says so.
 * @param {ParentNode} old
 * @param {ParentNode} fresh
 * @param {(node: Node) => boolean} isInUse
 */
export function patch(old, fresh, isInUse) {
  const children = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  for (const extra of children.slice(wanted.length)) if (!isInUse(extra)) extra.remove();
  for (const [index, next] of wanted.entries()) {
    const child = children[index];
    if (!child) old.append(next);
    else if (child.isEqualNode(next)) continue;
    else if (isElement(child) && isElement(next) && isSameThing(child, next)) {
      for (const name of child.getAttributeNames()) {
        if (!next.hasAttribute(name) && !OWN_ATTRIBUTES.includes(name)) child.removeAttribute(name);
      }
      for (const { name, value } of next.attributes) child.setAttribute(name, value);
      patch(child, next, isInUse);
    } else if (!isInUse(child)) child.replaceWith(next);
  }
}

/** @param {Node} node @returns {node is HTMLElement} */
function isElement(node) {
  return node instanceof HTMLElement;
}
