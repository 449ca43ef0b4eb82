// One student: the source, beside the rubric, the marker's decisions and the evidence.

import { count, findName } from "../../core/text.ts";
import { type Field, placeOf } from "../fields.ts";
import { idsWith, type Mark, type MarkingScheme, titleOf } from "../../marking/grading/marks.ts";
import type { RubricRow } from "../../judge/rubric.ts";
import { pointsFor } from "../../marking/grading/points.ts";
import { checkCard, noteCards, sign, WORST_FIRST } from "../evidence.ts";
import { type Markup, markup } from "../html.ts";
import { costInWords, linesOf } from "../../marking/results/wording.ts";
import { Form } from "./form.ts";
import { type ClassToShow, frame, keyLink, nameOf, routeTo } from "./frame.ts";
import { percent } from "./similar.ts";
import { sourcePane } from "./source.ts";

const PAIRS_NAMED = 3;

function notices(mark: Mark, form: Form, { sheet, similar }: ClassToShow): Markup[] {
  const { student: { id: folder }, written = {} } = mark;
  const strays = (setting: "points" | "verdicts", names: string[]): Markup[] =>
    Object.keys(written[setting] ?? {}).filter((name) => !findName(names, name))
      .map((name) => form.button([setting, name], "", `Remove “${name}”`));
  const remedies = [
    ...mark.unconfirmed.length > 0 ? [form.button(["submission"], mark.stamp, "Confirm", "y")] : [],
    ...strays("points", sheet.scheme.rubric.map(({ name }) => name)),
    ...strays("verdicts", sheet.scheme.checks.map(({ id }) => id)),
  ];
  const pairs = similar.pairs.filter(({ a, b }) => a === folder || b === folder).map((pair) =>
    markup` <a href="#${routeTo("pair", pair.a, pair.b)}">${
      nameOf(pair.a === folder ? pair.b : pair.a, sheet)
    } (${percent(pair)})</a>`
  );
  return [
    ...mark.obstacles.length > 0 ? [markup`${mark.obstacles.join(" ")} ${remedies}`] : [],
    ...mark.judgement.remarks,
    ...pairs.length > 0
      ? [
        markup`It is similar to the work of${pairs.slice(0, PAIRS_NAMED)}${
          pairs.length > PAIRS_NAMED && " and more"
        }`,
      ]
      : [],
    ...similar.compiled.filter(({ student }) => student === folder)
      .map(({ file, why }) => `A compiler may have made ${file}. ${why}`),
  ].map((notice) => markup`<p class="notice">${notice}</p>`);
}

function rubricRow(row: RubricRow, { judgement, student }: Mark, form: Form): Markup {
  const { points, open, unsettled, outOf } = pointsFor([row], judgement);
  const field: Field = ["points", row.name];
  const chips = Object.keys(row.checks).map((id) =>
    markup`<a class="chip" tabindex="-1" href="#${routeTo("student", student.id)}?${routeTo(id)}">${
      sign(judgement.findings[id].verdict)
    }${id}</a>`
  );
  const limits = markup`inputmode="decimal" placeholder="0–${open}" ${unsettled > 0 && "required"}
    ${Number(form.textOf(field)) > open && markup`aria-invalid="true"`}`;
  const given = (open > 0 || form.textOf(field) !== "") &&
    form.input(field, `Points for ${row.name}`, limits);
  return markup`<tr><th scope="row">${row.name}<div>${chips}</div>
    <td class="number"><b>${given ? points > 0 && `${points} + ` : points}</b>${given}
    <td class="most">${outOf > 0 && `of ${outOf} `}${row.bonus > 0 && `+${row.bonus} bonus`}`;
}

function timing(
  { student, lateDays, isLateOpen, submittedAt }: Mark,
  { due }: MarkingScheme,
  form: Form,
): Markup {
  const { attempts } = student;
  const choices = attempts.map(({ submittedAt = "" }, index) =>
    form.button(
      ["attempt"],
      index + 1 < attempts.length ? String(index + 1) : "",
      `Attempt ${index + 1}${submittedAt && `, ${submittedAt}`}`,
    )
  );
  const dueHint = markup`placeholder="${due ?? "YYYY-MM-DD HH:MM"}"`;
  const daysHint = markup`inputmode="numeric" placeholder="${lateDays ?? (isLateOpen ? "?" : 0)}"
    ${isLateOpen && "required"}`;
  return markup`<div class="timing">
    <label>Days late ${form.input(["late-days"], "Days late", daysHint, "d")}</label>
    <label>Due ${form.input(["due"], "Extended due time", dueHint, "x")}</label>
    ${submittedAt && markup`<span>Handed in ${submittedAt}</span>`}</div>
    <div class="choices" tabindex="-1" aria-keyshortcuts="a">${
    choices.length > 1 && choices
  }</div>`;
}

/** In the order of the machine's verdicts, so that a card stays where it is when it is overruled. */
function evidence(mark: Mark, scheme: MarkingScheme, form: Form): Markup[] {
  return WORST_FIRST.flatMap((verdict) => idsWith(mark.machine, verdict)).map((id) => {
    const finding = mark.judgement.findings[id];
    const aside = markup`<span class="cost ${finding.verdict}">${
      costInWords(id, mark, scheme)
    }</span>
      <span class="choices">${form.button(["verdicts", id], "pass", "Pass", "p")}
      ${form.button(["verdicts", id], "fail", "Fail", "f")}</span>`;
    return checkCard(id, titleOf(scheme, id), finding, aside);
  });
}

/** Each line of a comment in the class, the most used first. */
function earlierComments(marks: readonly Mark[], current: Mark): Markup {
  const texts = marks.flatMap((mark) => [
    mark === current ? "" : mark.decisions.comment ?? "",
    ...(mark.decisions.lines ?? []).map(({ comment }) => comment),
  ]).flatMap(linesOf).map((line) => line.trim()).filter(Boolean);
  const options = [...Map.groupBy(texts, (text) => text).values()]
    .sort((a, b) => b.length - a.length).map(([text]) => markup`<option value="${text}">`);
  return markup`<datalist id="earlier">${options}</datalist>`;
}

export function studentView(mark: Mark, shown: ClassToShow): Markup {
  const { marks, scheme } = shown.sheet;
  const { student, decisions, final, penalty, lateDays = 0 } = mark;
  const form = new Form(student.id, mark.written, shown.isWritable);
  const neighbour = (step: number): string | undefined => {
    const other = marks[marks.indexOf(mark) + step];
    return other && routeTo("student", other.student.id);
  };

  const unplaced = new Map((decisions.lines ?? []).map((line) => [placeOf(line), line]));
  const commentOn = (line: { file: string; line: number }): Markup =>
    form.comment(["lines", placeOf(line)], `Comment on ${line.file}, line ${line.line}`);
  const source = sourcePane(shown.sourceOf(student.id), (file, line) => ({
    below: unplaced.delete(placeOf({ file, line })) ? commentOn({ file, line }) : undefined,
  }));
  const lost = [...unplaced.values()].map((line) =>
    markup`<p class="hint">On ${line.file}, line ${line.line}, which is not shown:</p>${
      commentOn(line)
    }`
  );

  const content =
    markup`<main tabindex="-1" class="desk" data-student="${student.id}" data-stamp="${mark.stamp}">
    <div class="marking">
    <header class="top"><div><h1>${student.name}</h1><p class="hint">${student.siteId}
      <a href="${routeTo("students", student.id)}/feedback.html">Feedback page</a></p></div>
      <div>${keyLink("k", "Previous", neighbour(-1))} ${
      keyLink("j", "Next", neighbour(1))
    }</div></header>
    <div>${notices(mark, form, shown)}</div>
    <section class="panel"><table class="rubric">
      <tbody>${scheme.rubric.map((row) => rubricRow(row, mark, form))}
      <tfoot><tr><th>${final === undefined ? "So far" : "Final grade"}<small>${
      penalty > 0 && `after −${penalty} for ${count(lateDays, "day")} late`
    }</small><td class="number"><b>${mark.net}</b><td class="most">of ${mark.outOf}</table>
      ${form.comment(["comment"], "Comment for the student", "c")}<div>${lost}</div>
      ${timing(mark, scheme, form)}</section>
    <section class="panel"><h2>Evidence</h2>${noteCards(mark.judgement)}${
      evidence(mark, scheme, form)
    }</section>
    </div>${source}${shown.isWritable && earlierComments(marks, mark)}</main>`;
  return frame(shown, "student", content, mark);
}
