// index.html: the whole class on one page, for the marker.

import { count } from "../../core/text.ts";
import type { Verdict } from "../../report/result.ts";
import { rubricTable } from "./feedback.ts";
import { checkCard, sign, SIGNS } from "./evidence.ts";
import { type Markup, markup, page } from "./html.ts";
import { gradeInWords } from "./wording.ts";
import {
  idsWith,
  type Mark,
  type MarkingScheme,
  type MarkSheet,
  needingALook,
  titleOf,
} from "../grading/marks.ts";
import { runOverview } from "./page/overview.js";
import { OVERVIEW_STYLE } from "./page/overview_style.ts";

const FIRST_LOOKS = 4;
/** Sorting by a check puts the worst first. */
const WORST_FIRST: readonly Verdict[] = ["fail", "unread", "note", "pass"];
const MEANINGS: Readonly<Record<Verdict, string>> = {
  fail: "fail",
  unread: "unread: left open",
  note: "note: costs nothing",
  pass: "pass",
};

function figures({ marks }: MarkSheet): Markup {
  const points = marks.map((mark) => mark.points).sort((a, b) => a - b);
  const clean = marks.filter(({ judgement, reason }) =>
    !reason && idsWith(judgement, "fail").length === 0
  );
  const shown: [string | number, string][] = [
    [marks.length, marks.length === 1 ? "submission" : "submissions"],
    [clean.length, "with no fault"],
    [needingALook(marks).length, "to look at"],
    [points[points.length >> 1] ?? "–", "median points"],
  ];
  return markup`<ul class="figures">${
    shown.map(([figure, label]) => markup`<li><b>${figure}</b> ${label}`)
  }</ul>`;
}

function needingALookPanel({ marks }: MarkSheet): Markup {
  const rows = needingALook(marks).map((mark) =>
    markup`<li><button data-student="${marks.indexOf(mark)}"><b>${mark.student.name}</b>
      <span class="stake">${mark.unread > 0 && `${count(mark.unread, "point")} unread`}</span>
      <span class="why">${mark.reason}</span></button>`
  );
  const rest = rows.slice(FIRST_LOOKS);
  const more = rest.length > 0 &&
    markup`<details><summary>${rest.length} more</summary><ol class="look">${rest}</ol></details>`;
  return markup`<section class="panel"><h2>Look at these first</h2>
    <p class="hint">${
    rows.length > 0
      ? "The machine could not settle them. Most points at stake come first."
      : "Nobody: every check that carries points was settled."
  }</p>
    <ol class="look">${rows.slice(0, FIRST_LOOKS)}</ol>${more}</section>`;
}

function chart({ marks }: MarkSheet, { checks }: MarkingScheme): Markup {
  const having = (id: string, verdict: Verdict): number =>
    marks.filter(({ judgement }) => judgement.findings[id].verdict === verdict).length;
  const bars = checks.map(({ id, title }) => ({ id, title, failed: having(id, "fail") }))
    .filter(({ failed }) => failed > 0).sort((a, b) => b.failed - a.failed);
  const rows = bars.map(({ id, title, failed }) =>
    markup`<li><button data-sort="${id}" title="${title}"><code>${id}</code>
      <span class="track"><span class="bar" style="width: ${
      (100 * failed / bars[0].failed).toFixed(1)
    }%"></span></span>
      <span class="number"><b>${failed}</b> of ${marks.length}</span></button>`
  );
  return markup`<section class="panel"><h2>Failed most</h2>
    <p class="hint">${
    rows.length > 0 ? "Choose a check to sort the class by it." : "Nobody failed a check."
  }</p>
    <ol class="chart">${rows}</ol></section>`;
}

function studentRow(mark: Mark, index: number, ids: readonly string[]): Markup {
  const cells = ids.map((id) => {
    const { verdict } = mark.judgement.findings[id];
    return markup`<td data-key="${
      WORST_FIRST.indexOf(verdict)
    }"><button class="sign ${verdict}" data-check="${id}" aria-label="${id}: ${verdict}">${
      SIGNS[verdict]
    }</button>`;
  });
  const share = (amount: number): string => (100 * amount / (mark.outOf || 1)).toFixed(1);
  return markup`<tr data-student="${index}">
    <th scope="row" data-key="${index}"><button class="name">${mark.student.name}</button>${cells}
    <td class="number" data-key="${mark.points}"><span class="meter" aria-hidden="true"><i style="width: ${
    share(mark.points)
  }%"></i><i style="width: ${share(mark.open - mark.bonus)}%"></i></span><b>${mark.points}</b>
    <td class="number" data-key="${mark.open}">${mark.open}`;
}

function grid({ marks }: MarkSheet, { checks }: MarkingScheme): Markup {
  const ids = checks.map(({ id }) => id);
  const heads = checks.map(({ id, title }) =>
    markup`<th scope="col" class="turned" data-column="${id}"><button title="${title}"><span>${id}</span></button>`
  );
  const legend = WORST_FIRST.map((verdict) => markup`<li>${sign(verdict)}${MEANINGS[verdict]}`);
  return markup`<section class="panel">
    <div class="toolbar"><h2>The class</h2><ul class="legend">${legend}</ul>
    <input type="search" placeholder="Find a student" aria-label="Find a student"></div>
    <p class="hint">Choose a sign for its evidence, or a heading to sort. Arrow keys move, Enter opens, Escape closes.</p>
    <table class="grid"><thead><tr><th scope="col" aria-sort="ascending"><button>Student</button>${heads}
    <th scope="col" class="number"><button>Points</button><th scope="col" class="number"><button>Open</button>
    <tbody>${marks.map((mark, index) => studentRow(mark, index, ids))}</table></section>`;
}

/** What the dialog shows of one student. */
function evidence(mark: Mark, index: number, scheme: MarkingScheme): Markup {
  const cards = WORST_FIRST.flatMap((verdict) => idsWith(mark.judgement, verdict))
    .map((id) => checkCard(id, titleOf(scheme, id), mark.judgement.findings[id], markup``));
  return markup`<template id="student-${index}"><h2 id="whose">${mark.student.name}</h2>
    <p class="hint">${gradeInWords(mark)}
    <a href="students/${
    encodeURIComponent(mark.student.folder.toWellFormed())
  }/feedback.html">Feedback page</a></p>
    ${mark.judgement.remarks.map((remark) => markup`<p class="notice">${remark}</p>`)}
    ${rubricTable(mark, scheme)}${cards}</template>`;
}

export function overviewPage(sheet: MarkSheet, scheme: MarkingScheme): string {
  const unfinished = `The run was stopped with ${
    count(sheet.waiting, "submission")
  } to go. The same command carries on.`;
  const notices = [...sheet.waiting > 0 ? [unfinished] : [], ...sheet.warnings];
  const body = markup`<main>
    <header class="top"><div><p class="eyebrow">Marks</p><h1>${scheme.title}</h1></div>${
    figures(sheet)
  }</header>
    ${notices.map((notice) => markup`<p class="notice">${notice}</p>`)}
    <div class="pair">${needingALookPanel(sheet)}${chart(sheet, scheme)}</div>
    ${grid(sheet, scheme)}
    </main>
    <dialog aria-labelledby="whose"><form method="dialog"><button>Close</button></form><div></div></dialog>
    ${sheet.marks.map((mark, index) => evidence(mark, index, scheme))}`;
  return page(`Marks: ${scheme.title}`, body, {
    style: OVERVIEW_STYLE,
    script: `(${runOverview})();`,
  });
}
