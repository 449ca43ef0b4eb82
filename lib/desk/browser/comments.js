// Starting a comment on a line, and reusing an earlier comment.

import { all, around, choose, element, first, the } from "./dom.js";

const MOST_SUGGESTED = 6;

/** Lists, under a comment, the earlier ones that have the words of its last line. @param {unknown} area */
function suggest(area) {
  first(".earlier")?.remove();
  if (!(area instanceof HTMLTextAreaElement) || !around(area, ".comment")) return;
  const lines = area.value.split("\n");
  const words = lines[lines.length - 1].toLowerCase().split(" ");
  const buttons = the("#earlier").textContent.split("\n").filter(Boolean)
    .filter((text) => !lines.includes(text) && words.every((w) => text.toLowerCase().includes(w)))
    .slice(0, MOST_SUGGESTED).map((text) =>
      element("button", {
        tabIndex: -1,
        onmousedown: (event) => event.preventDefault(),
        onclick() {
          area.value = [...lines.slice(0, -1), text].join("\n");
          choose(area);
          area.dispatchEvent(new Event("input", { bubbles: true }));
        },
      }, text)
    );
  if (buttons.length > 0) area.after(element("div", { className: "earlier" }, ...buttons));
}

export function suggestComments() {
  addEventListener("input", ({ target }) => suggest(target));
  addEventListener("focusin", ({ target }) => around(target, ".earlier") || suggest(target));
}

/** The box for a comment on this line of source, made if need be. @param {HTMLElement} line @returns {HTMLElement | null} */
export function commentBox(line) {
  const existing = first("textarea", line);
  if (existing || !first(".writable")) return existing;
  const file = around(line, "section")?.dataset.file;
  const number = all("li", line.parentElement ?? line).indexOf(line) + 1;
  const label = `Comment on ${file}, line ${number}`;
  const area = element("textarea", { ariaLabel: label, placeholder: label });
  Object.assign(area.dataset, {
    field: JSON.stringify([the("main").dataset.student, "lines", `${number}:${file}`]),
    saved: "",
    name: `comment on line ${number}`,
  });
  line.append(element("div", { className: "comment" }, area));
  return area;
}
