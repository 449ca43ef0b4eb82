// The page that one student gets back. It knows of nobody else.

import type { Verdict } from "../report/result.ts";
import type { SourceText } from "../marking/grading/lines.ts";
import { idsWith, type Mark, type MarkingScheme, titleOf } from "../marking/grading/marks.ts";
import type { RubricRow } from "../judge/rubric.ts";
import { pointsFor } from "../marking/grading/points.ts";
import { mendedPanel } from "./differences.ts";
import { checkCard, noteCards, WORST_FIRST } from "./evidence.ts";
import { type Markup, markup, notices, page, panel } from "./html.ts";
import {
  adjustmentsInWords,
  costInWords,
  forStudent,
  gradeInWords,
  lineComments,
} from "../marking/results/wording.ts";

const HEADINGS: Readonly<Record<Verdict, string>> = {
  fail: "To put right",
  unread: "What could not be checked automatically",
  note: "Worth knowing, at no cost",
  pass: "What works",
};

function tableRow(name: string, points: number | string, rest: string = "", note?: string): Markup {
  return markup`<tr><th scope="row">${name} <small>${note}</small>
    <td class="number"><b>${points}</b><td class="most">${rest}`;
}

function rubricRow(row: RubricRow, { judgement, decisions }: Mark): Markup {
  const { points, unsettled, outOf, bonus } = pointsFor([row], judgement, decisions.points);
  const given = new Map(Object.entries(decisions.points ?? {})).get(row.name);
  const notes = [
    given !== undefined && `${given} from the marker`,
    unsettled > 0 && `${unsettled} to be decided`,
    bonus > 0 && `a bonus of up to ${bonus}`,
  ];
  return tableRow(
    row.name,
    points === 0 && unsettled === outOf && given === undefined ? "–" : points,
    outOf > 0 ? `of ${outOf}` : "",
    notes.filter(Boolean).join("; "),
  );
}

function rubricTable(mark: Mark, { rubric }: MarkingScheme): Markup {
  const { net, penalty, final, outOf } = mark;
  return markup`<table class="rubric"><tbody>${rubric.map((row) => rubricRow(row, mark))}
    ${penalty > 0 && tableRow("Late penalty", `−${penalty}`)}
    <tfoot>${tableRow(final === undefined ? "So far" : "Final grade", net, `of ${outOf}`)}</table>`;
}

function comments(mark: Mark, sources: readonly SourceText[]): Markup | false {
  const { comment } = mark.decisions;
  const onLines = lineComments(mark, sources).map(({ place, code, comment }) =>
    markup`<article class="remark"><h3>${place}</h3>
      ${code && markup`<div class="screen"><pre>\n${code}</pre></div>`}<p>${comment}</p></article>`
  );
  const overall = comment ? [markup`<article class="remark"><p>${comment}</p></article>`] : [];
  return overall.length + onLines.length > 0 && panel("From the marker", [overall, onLines]);
}

/** `sources` give the code that stands beside each comment on a line. */
export function feedbackPage(
  mark: Mark,
  scheme: MarkingScheme,
  sources: readonly SourceText[] = [],
): string {
  const { findings, remarks } = mark.judgement;
  const sections = WORST_FIRST.map((verdict) => {
    const cards = idsWith(mark.judgement, verdict).map((id) => {
      const cost = markup`<span class="cost ${verdict}">${costInWords(id, mark, scheme)}</span>`;
      return checkCard(id, titleOf(scheme, id), forStudent(findings[id]), cost);
    }).concat(verdict === "note" ? noteCards(mark.judgement) : []);
    return cards.length > 0 && panel(HEADINGS[verdict], cards);
  });
  return page(
    `${mark.student.label}: ${scheme.title}`,
    markup`<main class="feedback">
      <header><p class="eyebrow">${scheme.title}</p><h1>${mark.student.label}</h1>
      <p class="lead"><b>${gradeInWords(mark)}</b> ${adjustmentsInWords(mark).join(" ")}</p>
      </header>${notices(remarks)}
      <section class="panel">${rubricTable(mark, scheme)}</section>
      ${comments(mark, sources)}${mendedPanel(mark.mended)}${sections}
    </main>`,
  );
}
