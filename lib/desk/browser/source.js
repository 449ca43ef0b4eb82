// The chosen line of a pane of source. It is the one that has the focus.

export function chooseLine(line, block = "nearest") {
  if (!line) return;
  line.tabIndex = -1;
  line.focus({ preventScroll: true });
  line.scrollIntoView({ block });
}

/** The first of these elements that is not scrolled out at the top of its pane. */
export function firstInSight(elements, pane) {
  const top = Math.max(0, pane.getBoundingClientRect().top) + 30;
  return [...elements].find((each) => each.getBoundingClientRect().bottom > top);
}

/** Goes to the next or the previous file, or in a pair, to a shared part on each side. */
export function stepThroughSource(step) {
  for (const pane of [...document.querySelectorAll(".source")].reverse()) {
    const lines = [...pane.querySelectorAll("li")];
    const isStart = pane.closest(".compare")
      ? (line) => line.matches(".shared:not(.shared + *)")
      : (line) => !line.previousElementSibling;
    const at = lines.indexOf(pane.querySelector(":focus") ?? pane.lastStop);
    const next = step > 0
      ? lines.slice(at + 1).find(isStart)
      : lines.slice(0, at).findLast(isStart);
    pane.lastStop = next ?? pane.lastStop;
    chooseLine(next, "start");
  }
}

export function listenToSource(commentOn) {
  addEventListener("keydown", (event) => {
    const pane = event.target.closest(".source");
    if (!pane || !event.target.matches(".source, li")) return;
    const lines = [...pane.querySelectorAll("li")];
    const line = event.target.closest("li") ?? firstInSight(lines, pane);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: 1e9, Home: -1e9 };
    if (event.key === "Enter" && line && !event.ctrlKey) commentOn(line);
    else if (event.key in steps) {
      const index = lines.indexOf(line) + steps[event.key];
      chooseLine(lines[Math.max(0, Math.min(lines.length - 1, index))]);
    } else return;
    event.preventDefault();
  });
  addEventListener("click", ({ target }) => {
    // A line's number is the one part of it that is not in a child.
    if (target.matches(".source li")) commentOn(target);
    else if (target.closest(".source code") && getSelection().isCollapsed) {
      chooseLine(target.closest("li"));
    }
  });
}
