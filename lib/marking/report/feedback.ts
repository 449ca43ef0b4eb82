// The page that one student gets back. It knows of nobody else.

import type { Verdict } from "../../report/result.ts";
import { pointsFor, type RubricRow } from "../grading/rubric.ts";
import { checkCard, forStudent, type Markup, markup, page, sign } from "./html.ts";
import {
  idsWith,
  type Mark,
  type MarkingScheme,
  pointsInWords,
  titleOf,
} from "../grading/marks.ts";

const SECTIONS: readonly (readonly [Verdict, string])[] = [
  ["fail", "To put right"],
  ["unread", "Left for the marker"],
  ["note", "Worth knowing, at no cost"],
  ["pass", "Passed"],
];

function rubricRow(row: RubricRow, { judgement, decisions }: Mark): Markup {
  const { points, open, outOf, bonus } = pointsFor([row], judgement, decisions.points);
  const ids = Object.keys(row.checks);
  const checks = ids.map((id) => {
    const { verdict } = judgement.findings[id];
    return markup`<span class="chip" role="img" aria-label="${id}: ${verdict}">${
      sign(verdict)
    }${id}</span> `;
  });
  const isJudged = ids.some((id) => judgement.findings[id].verdict !== "unread");
  return markup`<tr><th scope="row">${row.name}<td>${checks}
    <td class="number">${isJudged || points > 0 || open === 0 ? points : "–"}<td class="number">${
    open > 0 && open
  }
    <td class="number">${outOf > 0 && outOf}${bonus > 0 && ` +${bonus}`}`;
}

export function rubricTable(mark: Mark, { rubric }: MarkingScheme): Markup {
  return markup`<table class="rubric">
    <thead><tr><th>Rubric<th>Checks<th class="number">Points<th class="number">Open<th class="number">Out of
    <tbody>${rubric.map((row) => rubricRow(row, mark))}
    <tfoot><tr><th scope="row">Total<td><td class="number">${mark.points}<td class="number">${mark.open}
    <td class="number">${mark.outOf}${mark.bonus > 0 && ` +${mark.bonus}`}
  </table>`;
}

export function feedbackPage(mark: Mark, scheme: MarkingScheme): string {
  const { findings, remarks } = mark.judgement;
  const sections = SECTIONS.map(([verdict, heading]) => {
    const cards = idsWith(mark.judgement, verdict).map((id) =>
      checkCard(id, titleOf(scheme, id), {
        ...findings[id],
        details: forStudent(findings[id].details),
      })
    );
    return cards.length > 0 && markup`<section class="panel"><h2>${heading}</h2>${cards}</section>`;
  });
  return page(
    `${mark.student.name}: ${scheme.title}`,
    markup`<main class="narrow">
      <header><p class="eyebrow">${scheme.title}</p><h1>${mark.student.name}</h1>
      <p class="lead">${pointsInWords(mark)}.</p></header>
      ${remarks.map((remark) => markup`<p class="notice">${remark}</p>`)}
      <section class="panel">${rubricTable(mark, scheme)}</section>
      ${sections}
    </main>`,
  );
}
