// Sorting, finding and the arrow keys in the grid of the class.

/** The sort and the search, with these changes. They last as long as the tab. */
export function arrangement(changes) {
  const usual = { sort: "Student", isDescending: false, find: "" };
  try {
    const now = { ...usual, ...JSON.parse(sessionStorage[location.pathname] ?? "{}"), ...changes };
    sessionStorage[location.pathname] = JSON.stringify(now);
    return now;
  } catch {
    return { ...usual, ...changes };
  }
}

/** A test for a name that has every word of the query, whatever the order, accents and marks. */
export function matcher(query) {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const letters = (text) => text.toUpperCase().normalize("NFKD").replace(/[^\p{L}\p{N}]|ʼ/gu, "");
  const words = query.split(/[\s,]+/).map(letters);
  const has = (text, word) =>
    text.split("").some((_, at) => compare(text.slice(at, at + word.length), word) === 0);
  return (name) => words.every((word) => word === "" || has(letters(name), word));
}

/** The grid is one stop for Tab, wherever the arrow keys left it. */
export function makeTabStop(target) {
  document.querySelector(".grid [tabindex='0']")?.setAttribute("tabindex", "-1");
  target.tabIndex = 0;
}

export function arrangeGrid(changes) {
  const grid = document.querySelector(".grid");
  if (!grid) return;
  const { sort, isDescending, find } = arrangement(changes);
  const heads = [...grid.tHead.rows[0].cells];
  const head = heads.find((each) => each.firstElementChild.dataset.sort === sort) ?? heads[0];
  for (const each of heads) each.ariaSort = null;
  head.ariaSort = isDescending ? "descending" : "ascending";

  const rows = [...grid.tBodies[0].rows];
  const by = (column) => (a, b) => a.cells[column].dataset.order - b.cells[column].dataset.order;
  const sorted = rows.toSorted((a, b) =>
    (isDescending ? -1 : 1) * by(head.cellIndex)(a, b) || by(0)(a, b)
  );
  if (sorted.some((row, index) => row !== rows[index])) grid.tBodies[0].append(...sorted);
  const matches = matcher(find);
  for (const row of rows) row.hidden = !matches(row.dataset.find);
  document.getElementById("nobody").hidden = rows.some((row) => !row.hidden);
  document.querySelector("[type=search]").value = find;
  makeTabStop(heads[0].firstElementChild);
}

export function neighbourInGrid(cell, key) {
  const rows = [...cell.closest("table").rows].filter((row) => !row.hidden);
  const [row, column] = [rows.indexOf(cell.parentElement), cell.cellIndex];
  const reach = (from) => from?.querySelector("a, button");
  const beside = [...rows[row].cells].filter((each) => reach(each)?.checkVisibility());
  const places = {
    ArrowUp: rows[row - 1]?.cells[column],
    ArrowDown: rows[row + 1]?.cells[column],
    ArrowLeft: beside[beside.indexOf(cell) - 1],
    ArrowRight: beside[beside.indexOf(cell) + 1],
    Home: beside[0],
    End: beside.at(-1),
  };
  return key in places && (reach(places[key]) ?? reach(cell));
}

export function listenToGrid() {
  addEventListener("focusin", ({ target }) => target.closest(".grid") && makeTabStop(target));
  addEventListener("input", ({ target }) => {
    if (target.type === "search") arrangeGrid({ find: target.value });
  });
  addEventListener("click", ({ target }) => {
    const button = target.closest("[data-sort]");
    if (!button) return;
    const isDescending = button.parentElement.ariaSort === "ascending";
    arrangeGrid({ sort: button.dataset.sort, isDescending });
    document.querySelector(".grid [aria-sort] button").focus();
  });
  addEventListener("keydown", (event) => {
    const { target, key, altKey } = event;
    const cell = target.closest(".grid :is(th, td)");
    const next = target.type === "search" && ["Enter", "ArrowDown"].includes(key)
      ? document.querySelector(".grid tr:not([hidden]) .name")
      : cell && !altKey && neighbourInGrid(cell, key);
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (key === "Enter") next.click();
  });
}
