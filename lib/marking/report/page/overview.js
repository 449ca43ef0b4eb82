// Runs in the browser: sorting, finding, the arrow keys and the dialog of index.html.
// The page holds this function's own text, so it can use nothing outside itself.

export function runOverview() {
  const grid = document.querySelector(".grid");
  const body = grid.tBodies[0];
  const heads = [...grid.tHead.rows[0].cells];
  const dialog = document.querySelector("dialog");

  function sortBy(head, isDescending) {
    const keyOf = (row) => Number(row.cells[head.cellIndex].dataset.key);
    const rows = [...body.rows].sort((a, b) =>
      (isDescending ? -1 : 1) * (keyOf(a) - keyOf(b)) || a.dataset.student - b.dataset.student
    );
    body.append(...rows);
    for (const other of heads) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
  }

  /** One check of a student, or all of them. */
  function show(student, check) {
    const content = document.getElementById(`student-${student}`).content.cloneNode(true);
    for (const part of check ? content.querySelectorAll(".rubric, .check") : []) {
      if (part.dataset.check !== check) part.remove();
    }
    dialog.lastElementChild.replaceChildren(content);
    dialog.showModal();
    dialog.scrollTop = 0;
  }

  /** The grid is one stop for Tab, wherever the arrow keys left it. */
  function makeTabStop(button) {
    grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
  }

  function neighbour(cell, key) {
    const rows = [...grid.rows].filter((row) => !row.hidden);
    const [row, column] = [rows.indexOf(cell.parentElement), cell.cellIndex];
    const places = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, heads.length - (row === 0 ? 1 : 3)],
    };
    if (!places[key]) return undefined;
    return (rows[places[key][0]]?.cells[places[key][1]] ?? cell).querySelector("button");
  }

  for (const button of grid.querySelectorAll("button")) button.tabIndex = -1;
  makeTabStop(heads[0].firstElementChild);
  grid.addEventListener("focusin", ({ target }) => makeTabStop(target));
  grid.addEventListener("keydown", (event) => {
    const next = event.altKey ? undefined : neighbour(event.target.closest("th, td"), event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });

  document.querySelector("main").addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const head = button.closest("thead th");
    if (head) sortBy(head, head.getAttribute("aria-sort") === "ascending");
    else if (button.dataset.sort) {
      const chosen = heads.find((each) => each.dataset.column === button.dataset.sort);
      sortBy(chosen, false);
      chosen.firstElementChild.focus();
    } else show(button.closest("[data-student]").dataset.student, button.dataset.check);
  });

  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  document.querySelector("input").addEventListener("input", ({ target }) => {
    const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    for (const row of body.rows) {
      row.hidden = !plain(row.cells[0].textContent).includes(plain(target.value));
    }
    makeTabStop(heads[0].firstElementChild);
  });
}
