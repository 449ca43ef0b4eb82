// The grid of the class: its order, its search and its arrow keys.

import { all, around, first, focused, the } from "./dom.js";
import { matcher } from "./search.js";

export class Grid {
  /** `order` holds the link to each student, as last sorted. */
  #state = { sort: "Student", isDescending: false, find: "", order: [""] };

  constructor() {
    addEventListener("focusin", ({ target }) => {
      const control = around(target, ".grid :is(a, button)");
      if (control) makeTabStop(control, document);
    });
    addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== "search") return;
      this.#state.find = target.value;
      this.arrange(document);
    });
  }

  /** By the column that a button names. A second time turns the order round. @param {HTMLElement} button */
  sortBy(button) {
    this.#state.sort = button.dataset.sort ?? "";
    this.#state.isDescending = button.parentElement?.ariaSort === "ascending";
    this.arrange(document);
    the(".grid [aria-sort] button").focus();
  }

  /** Sorts and filters the grid of a view, if it has one. @param {ParentNode} view */
  arrange(view) {
    const body = first(".grid tbody", view);
    if (!body) return;
    const { sort, isDescending, find } = this.#state;
    const heads = all(".grid thead button", view);
    const column = Math.max(0, heads.findIndex(({ dataset }) => dataset.sort === sort));
    for (const [index, head] of all(".grid thead th", view).entries()) {
      head.ariaSort = index !== column ? null : isDescending ? "descending" : "ascending";
    }

    const rows = all("tr", body);
    /** @type {(row: HTMLElement, index: number) => number} */
    const rank = (row, index) => Number(row.children[index].getAttribute("data-order"));
    const sorted = rows.toSorted((a, b) =>
      (isDescending ? -1 : 1) * (rank(a, column) - rank(b, column)) || rank(a, 0) - rank(b, 0)
    );
    if (sorted.some((row, index) => row !== rows[index])) body.append(...sorted);
    const matches = matcher(find);
    for (const row of rows) row.hidden = !matches(row.dataset.find ?? "");
    the("#nobody", view).hidden = rows.some((row) => !row.hidden);
    the("[type=search]", view).setAttribute("value", find);
    makeTabStop(heads[0], view);

    this.#state.order = all(".name", body).map((link) => link.getAttribute("href") ?? "");
  }

  /** Points a student's Previous and Next at their neighbours in the list's order. @param {ParentNode} view */
  linkNeighbours(view) {
    const { order, sort, isDescending } = this.#state;
    const at = order.indexOf(`#${first(".desk", view)?.dataset.route}`);
    if (at < 0 || sort === "Student" && !isDescending) return;
    for (const [key, step] of Object.entries({ k: -1, j: 1 })) {
      const link = the(`[aria-keyshortcuts=${key}]`, view);
      if (order[at + step]) link.setAttribute("href", order[at + step]);
      else link.removeAttribute("href");
    }
  }
}

/** The grid is one stop for Tab, wherever the arrow keys left it. @param {HTMLElement} target @param {ParentNode} view */
function makeTabStop(target, view) {
  first(".grid [tabindex='0']", view)?.setAttribute("tabindex", "-1");
  target.tabIndex = 0;
}

/** The link or heading that a key leads to from the focus, if it is one that moves. @param {string} key */
export function cellAfterKey(key) {
  const cell = around(focused(), ".grid :is(th, td)");
  if (!cell?.parentElement) return undefined;
  const rows = all(".grid tr:not([hidden])");
  const row = rows.indexOf(cell.parentElement);
  const column = all("th, td", rows[row]).indexOf(cell);
  /** A cell with only a number in it stands for its student. @type {(step: number) => HTMLElement} */
  const inRow = (step) => {
    const other = rows[row + step];
    if (!other) return focused();
    return first("a, button", other.children[column]) ?? the("a, button", other);
  };
  const beside = all("a, button", rows[row]).filter((each) => each.checkVisibility());
  const at = beside.indexOf(focused());
  return new Map([
    ["ArrowUp", inRow(-1)],
    ["ArrowDown", inRow(1)],
    ["ArrowLeft", beside[at - 1] ?? focused()],
    ["ArrowRight", beside[at + 1] ?? focused()],
    ["Home", beside[0]],
    ["End", beside[beside.length - 1]],
  ]).get(key);
}
