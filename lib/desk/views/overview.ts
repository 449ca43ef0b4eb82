// The whole class: who needs a look, what failed most, and a grid of students against checks.

import { count } from "../../core/text.ts";
import type { Verdict } from "../../report/result.ts";
import { idsWith, type Mark, type MarkSheet, needingALook } from "../../marking/grading/marks.ts";
import { sum } from "../../marking/grading/points.ts";
import { sign, SIGNS, WORST_FIRST } from "../evidence.ts";
import { type Markup, markup, notices, panel } from "../html.ts";
import { type ClassToShow, frame, routeTo } from "./frame.ts";

const FIRST_LOOKS = 4;
const MEANINGS: Readonly<Record<Verdict, string>> = {
  fail: "fail",
  unread: "unread: left open",
  note: "note: costs nothing",
  pass: "pass",
};

function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return high === undefined ? undefined : sum([low / 2, high / 2]);
}

/** A bar that is filled to each of these shares, the second more faintly. */
function bar(...shares: number[]): Markup {
  const parts = shares.map((share) => markup`<rect width="${(100 * share || 0).toFixed(1)}%"/>`);
  return markup`<svg class="bar" aria-hidden="true">${parts}</svg>`;
}

function figures({ marks }: MarkSheet): Markup {
  const clean = marks.filter(({ judgement, reason }) =>
    !reason && idsWith(judgement, "fail").length === 0
  );
  const shown: [string | number, string][] = [
    [marks.length, marks.length === 1 ? "submission" : "submissions"],
    [clean.length, "with no fault"],
    [needingALook(marks).length, "to look at"],
    [median(marks.map(({ points }) => points)) ?? "–", "median points"],
  ];
  return markup`<ul class="figures">${
    shown.map(([figure, label]) => markup`<li><b>${figure}</b> ${label}`)
  }</ul>`;
}

function needingALookPanel(sheet: MarkSheet): Markup {
  const rows = needingALook(sheet.marks).map(({ student, unread, doubts }) =>
    markup`<li><a href="#${routeTo("student", student.id)}"><b>${student.label}</b>
      <span class="stake">${unread > 0 && `${count(unread, "point")} unread`}</span>
      <span class="why">${doubts}</span></a>`
  );
  const rest = rows.slice(FIRST_LOOKS);
  const more = rest.length > 0 &&
    markup`<details><summary>${rest.length} more</summary><ol class="look">${rest}</ol></details>`;
  const first = markup`<ol class="look">${rows.slice(0, FIRST_LOOKS)}</ol>`;
  const hint = rows.length > 0
    ? "Each has something open, or a remark. Most points at stake come first."
    : "Nobody: every check that carries points was settled.";
  return panel("Look at these first", [first, more], hint);
}

function chart({ marks, scheme }: MarkSheet): Markup {
  const bars = scheme.checks.map(({ id, title }) => ({
    id,
    title,
    failed: marks.filter(({ judgement }) => judgement.findings[id].verdict === "fail").length,
  })).filter(({ failed }) => failed > 0).sort((a, b) => b.failed - a.failed);
  const rows = bars.map(({ id, title, failed }) =>
    markup`<li><button data-sort="check ${id}" title="${title}"><code>${id}</code>
      ${bar(failed / bars[0].failed)}
      <span class="number"><b>${failed}</b> of ${marks.length}</span></button>`
  );
  const hint = rows.length > 0
    ? "Choose a check to sort the class by it."
    : "Nobody failed a check.";
  return panel("Failed most", markup`<ol class="chart">${rows}</ol>`, hint);
}

function studentRow(mark: Mark, index: number, ids: readonly string[]): Markup {
  const { student, judgement, points, open, unsettled, outOf, final } = mark;
  const route = routeTo("student", student.id);
  const cells = ids.map((id) => {
    const { verdict } = judgement.findings[id];
    return markup`<td class="verdict" data-order="${WORST_FIRST.indexOf(verdict)}"><a
      class="sign ${verdict}" href="#${route}?${routeTo(id)}" tabindex="-1"
      aria-label="${id}: ${verdict}">${SIGNS[verdict]}</a>`;
  });
  const unread = idsWith(judgement, "unread").length;
  const brief = [
    ...idsWith(judgement, "fail").map((id) =>
      markup`<span class="chip">${sign("fail")}${id}</span>`
    ),
    unread > 0 && markup`<span class="chip">${sign("unread")}${unread} unread</span>`,
  ];
  return markup`<tr data-find="${student.label} ${student.siteId}"><th scope="row" data-order="${index}">
    <a class="name" href="#${route}" tabindex="-1">${student.label}</a><div class="brief">${brief}</div>${cells}
    <td class="number" data-order="${points}">${
    bar(points / outOf, (points + unsettled) / outOf)
  }<b>${points}</b>
    <small>of ${outOf}</small>
    <td class="number" data-order="${final ?? -1}">${
    final === undefined
      ? markup`<span class="stake">${unsettled > 0 ? `${open} open` : "held"}</span>`
      : markup`<b>${final}</b>`
  }`;
}

function grid(sheet: MarkSheet): Markup {
  const { marks, scheme } = sheet;
  const ids = scheme.checks.map(({ id }) => id);
  const head = (label: string, kind: string, title?: string): Markup =>
    markup`<th scope="col" class="${kind}"><button tabindex="-1" title="${title}"
      data-sort="${title && "check "}${label}">${label}</button>`;
  const legend = WORST_FIRST.map((verdict) => markup`<li>${sign(verdict)}${MEANINGS[verdict]}`);
  return markup`<section class="panel roster">
    <div class="top"><h2>The class</h2><ul class="legend">${legend}</ul>
    <input type="search" placeholder="Find a student" aria-label="Find a student"></div>
    <p class="hint">Choose a name or a sign to open it, or a heading to sort. Arrow keys move.</p>
    <table class="grid"><thead><tr>${head("Student", "")}
    ${scheme.checks.map(({ id, title }) => head(id, "verdict", title))}
    ${head("Points", "number")}${head("Final", "number")}
    <tbody>${marks.map((mark, index) => studentRow(mark, index, ids))}</table>
    <p class="lead" id="nobody" hidden>Nobody matches.</p></section>`;
}

export function overview(shown: ClassToShow): Markup {
  const { sheet } = shown;
  const unfinished = `${count(sheet.waiting, "submission")} not judged yet. ` +
    "If mark has stopped, the same command carries on.";
  const content = markup`<main tabindex="-1">
    <header class="top"><h1>${sheet.scheme.title}</h1>${figures(sheet)}</header>
    ${notices([sheet.waiting > 0 && unfinished, ...sheet.warnings])}
    <div class="pair">${needingALookPanel(sheet)}${chart(sheet)}</div>${grid(sheet)}</main>`;
  return frame(shown, "", content);
}
