/**
 * Makes the children of `old` like those of `fresh`, place by place, so that the focus, the scroll
 * and what is being typed all stay. A surplus child stays too if `isKept` says so.
 */
export function patch(old, fresh, isKept) {
  const children = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  for (const extra of children.slice(wanted.length)) if (!isKept(extra)) extra.remove();
  for (const [index, next] of wanted.entries()) {
    const child = children[index];
    if (!child) old.append(next);
    else if (child.isEqualNode(next)) continue;
    else if (
      child.tagName && child.tagName === next.tagName && child.dataset.field === next.dataset.field
    ) {
      for (const name of child.getAttributeNames()) {
        if (!next.hasAttribute(name) && !["open", "tabindex"].includes(name)) {
          child.removeAttribute(name);
        }
      }
      for (const { name, value } of next.attributes) child.setAttribute(name, value);
      patch(child, next, isKept);
    } else child.replaceWith(next);
  }
}
