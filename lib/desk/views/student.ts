// One student: the source, beside the rubric, the marker's decisions and the evidence.

import { posix } from "node:path";
import { count, findName } from "../../core/text.ts";
import type { RubricRow } from "../../judge/rubric.ts";
import { type Field, placeOf } from "../../marking/grading/fields.ts";
import {
  idsWith,
  type Mark,
  type MarkingScheme,
  type MendedFile,
  titleOf,
} from "../../marking/grading/marks.ts";
import { costInWords } from "../../marking/results/wording.ts";
import { mendedPanel } from "../differences.ts";
import { checkCard, noteCards, sign, WORST_FIRST } from "../evidence.ts";
import { shownText, textToMend } from "../fields.ts";
import { type Markup, markup, notices, panel } from "../html.ts";
import { button, choice, clearing, editing, Form } from "./form.ts";
import { claim, type ClassToShow, frame, nameOf, neighbourLinks, routeTo } from "./frame.ts";
import { percent } from "./similar.ts";
import { sourcePane } from "./source.ts";

const PAIRS_NAMED = 3;
/** `main.c:12` or Python's `main.py", line 12`, unless it starts a warning or a note. */
const BLAMED_PLACE = /([^\s/":]+)(?::|", line )(\d+)\b(?!.*(?:warning|note):)/;

function hasFailedBuild({ machine }: Mark): boolean {
  return machine.findings.build?.verdict === "fail";
}

/** What holds up the grade, with the buttons that would let it go. */
function obstacles(form: Form, { sheet: { scheme }, desk }: ClassToShow): Markup | false {
  const { mark, mark: { student, written = {} } } = form;
  const strays = (setting: "points" | "verdicts", names: string[]): (Markup | false)[] =>
    Object.keys(written[setting] ?? {}).filter((name) => !findName(names, name))
      .map((name) => form.choice([setting, name], name, "", `Remove “${name}”`));
  // The field holds what the decisions were made on, which an undo gives back to them.
  const field = [student.id, "confirm", JSON.stringify(mark.outdated)] as const;
  const confirmation = { field, saved: "waiting", name: "decisions" };
  const remedies = form.isWritable && [
    mark.unconfirmed.length > 0 && choice(confirmation, "confirmed", "Confirm", "y"),
    mark.needsJudging && !desk?.isJudging && button(markup`data-request="mark"`, "Run mark", "R"),
    strays("points", scheme.rubric.map(({ name }) => name)),
    strays("verdicts", scheme.checks.map(({ id }) => id)),
  ];
  const lines = mark.obstacles.map((text) => markup`${text}<br>`);
  return lines.length > 0 && markup`${lines}${remedies}`;
}

function noticesOn(form: Form, shown: ClassToShow, mended: readonly MendedFile[]): Markup {
  const { mark, mark: { student: { id } } } = form;
  const { similar } = shown;
  const pairs = similar.pairs.filter(({ a, b }) => a === id || b === id);
  const links = pairs.slice(0, PAIRS_NAMED).map((pair) =>
    markup` <a href="#${routeTo("pair", pair.a, pair.b)}">${
      nameOf(pair.a === id ? pair.b : pair.a, shown)
    } (${percent(pair)})</a>`
  );
  const offer = markup`${mark.machine.findings.build?.summary}<br>
    If a small change would make it build, make that here or in <code>mended/${id}/</code>, and the
    other checks can be judged. ${button(markup`data-mend`, "Mend it", "m")}`;
  return notices([
    obstacles(form, shown),
    form.isWritable && hasFailedBuild(mark) && mended.length === 0 && offer,
    ...mark.judgement.remarks,
    pairs.length > 0 &&
    markup`It is similar to the work of${links}${pairs.length > PAIRS_NAMED && " and more"}`,
    ...similar.compiled.filter(({ student }) => student === id)
      .map(({ file, why }) => `A compiler may have made ${file}. ${why}`),
  ]);
}

function rubricRow(row: RubricRow, form: Form): Markup {
  const { judgement, student, rows } = form.mark;
  const { points, open, unsettled, outOf } = rows[row.name];
  const field: Field = ["points", row.name];
  const chips = Object.keys(row.checks).map((id) =>
    markup`<a class="chip" tabindex="-1" href="#${routeTo("student", student.id)}?${routeTo(id)}">${
      sign(judgement.findings[id].verdict)
    }${id}</a>`
  );
  const hints = markup`placeholder="0–${open}" ${unsettled > 0 && "required"}`;
  const given = (open > 0 || shownText(form.mark, field) !== "") &&
    form.input(field, row.name, `Points for ${row.name}`, hints);
  return markup`<tr><th scope="row">${row.name}<div>${chips}</div>
    <td class="number"><b>${given ? points > 0 && `${points} + ` : points}</b>${given}
    <td class="most">${outOf > 0 && `of ${outOf} `}${row.bonus > 0 && `+${row.bonus} bonus`}`;
}

function timing(form: Form, scheme: MarkingScheme): Markup {
  const { student: { attempts = [] }, lateDays, isLateOpen, submittedAt, attempt } = form.mark;
  const due = form.mark.due ?? scheme.due;
  const handedIn = submittedAt && markup`<span>Handed in ${submittedAt}</span>`;
  if (!form.isWritable) {
    return markup`<div class="timing">${due && markup`<span>Due ${due}</span>`}${handedIn}${
      attempts.length > 1 && markup`<span>Attempt ${attempt} of ${attempts.length}</span>`
    }</div>`;
  }
  const choices = attempts.length > 1 && attempts.map(({ submittedAt }, index) => {
    const name = [`Attempt ${index + 1}`, submittedAt].filter(Boolean).join(", ");
    const label = index + 1 === attempt ? `${name} (counts)` : name;
    return form.choice(["attempt"], "chosen attempt", String(index + 1), label);
  });
  const dueHint = markup`placeholder="${due ?? "no due time"}"`;
  const daysHint = markup`placeholder="${lateDays ?? (isLateOpen ? "?" : 0)}"
    ${isLateOpen && "required"}`;
  return markup`<div class="timing">
    <label>Days late ${form.input(["late-days"], "days late", "Days late", daysHint, "d")}</label>
    <label>Due ${form.input(["due"], "due", "Extended due time", dueHint, "x")}</label>
    ${handedIn}</div>
    <div class="choices" ${
    choices && markup`tabindex="-1" aria-keyshortcuts="a"`
  }>${choices}</div>`;
}

/** In the order of the machine's verdicts, so that a card stays where it is when it is overruled. */
function evidence(form: Form, scheme: MarkingScheme): Markup[] {
  const { mark } = form;
  return WORST_FIRST.flatMap((verdict) => idsWith(mark.machine, verdict)).map((id) => {
    const finding = mark.judgement.findings[id];
    const field: Field = ["verdicts", id];
    const { worth } = mark.checks[id];
    const choices = form.isWritable && [
      clearing(form.subject(field, id)),
      worth > 0 && form.input(field, id, `Part credit for ${id}`, markup`placeholder="0–${worth}"`),
      form.choice(field, id, "pass", "Pass", "p"),
      form.choice(field, id, "fail", "Fail", "f"),
    ];
    const aside = markup`<span class="cost ${finding.verdict}">${
      costInWords(id, mark, scheme)
    }</span><span class="choices">${choices}</span>`;
    return checkCard(id, titleOf(scheme, id), finding, aside);
  });
}

/** The first place that a failed build's message names, as `NAME:LINE`. */
function blamedPlace({ machine: { findings: { build } } }: Mark): string | undefined {
  const said = build?.verdict === "fail" ? build.details?.map(({ text }) => text).join("\n") : "";
  const [, file, line] = BLAMED_PLACE.exec(said ?? "") ?? [];
  return file && `${file}:${line}`;
}

/** The source with the comments on its lines, and the comments whose lines are not in it. */
function annotatedSource(
  form: Form,
  shown: ClassToShow,
  mended: readonly MendedFile[],
): [source: Markup, lost: Markup[]] {
  const { mark, mark: { student: { id } } } = form;
  const unplaced = new Map((mark.decisions.lines ?? []).map((line) => [placeOf(line), line]));
  const commentOn = (place: { file: string; line: number }): Markup =>
    form.comment(
      ["lines", placeOf(place)],
      `comment on line ${place.line}`,
      `Comment on ${place.file}, line ${place.line}`,
    );
  const isMendable = form.isWritable && (hasFailedBuild(mark) || mended.length > 0);
  const mendable = isMendable ? shown.sourcesOf(id) : [];
  const editorOf = (path: string): Markup | false => {
    const file = mendable.find((each) => each.path === path);
    if (!file) return false;
    const saved = textToMend(file, mended);
    return markup`<details class="editor"><summary>Mend this file</summary><textarea class="mended"
      ${editing({ field: [id, "mended", path], saved, name: `mended ${path}` })}
      aria-label="Mended ${path}" spellcheck="false" wrap="off"></textarea></details>`;
  };
  const blamed = blamedPlace(mark);
  const source = sourcePane(shown.highlighted(id), (file, line) => ({
    attributes: blamed !== undefined && blamed === `${posix.basename(file)}:${line}` &&
      markup`class="blamed"`,
    below: unplaced.delete(placeOf({ file, line })) && commentOn({ file, line }),
  }), editorOf);
  const lost = [...unplaced.values()].map((line) =>
    markup`<p class="hint">On a line of ${line.file} that is not shown${
      line.code && markup`, <code>${line.code}</code>`
    }:</p>${commentOn(line)}`
  );
  return [source, lost];
}

export function studentView(mark: Mark, shown: ClassToShow): Markup {
  const { marks, scheme } = shown.sheet;
  const { student, final, penalty, lateDays = 0 } = mark;
  const form = new Form(mark, shown.desk !== undefined);
  const neighbours = neighbourLinks(marks, mark, ({ student }) => routeTo("student", student.id));
  const feedback = `${routeTo("students", student.id)}/feedback.html`;
  const mended = mark.needsJudging && shown.desk?.mendedNow(student.id) || mark.mended;
  const [source, lost] = annotatedSource(form, shown, mended);
  const earlier = shown.desk?.earlierComments().join("\n");
  const isFinal = final !== undefined;
  const late = penalty > 0 && `after −${penalty} for ${count(lateDays, "day")} late`;

  const content = markup`<main tabindex="-1" class="desk ${form.isWritable && "writable"}"
    data-student="${student.id}" data-whose="${student.label}" data-stamp="${mark.stamp}">
    <div class="marking">
    <header class="top"><div><h1>${student.label}</h1><p class="hint">${student.siteId}
      <a href="${feedback}" target="_blank">Feedback page</a></p></div>${neighbours}</header>
    ${noticesOn(form, shown, mended)}
    <section class="panel"><table class="rubric">
      <tbody>${scheme.rubric.map((row) => rubricRow(row, form))}
      <tfoot><tr><th>${claim(isFinal ? "Final grade" : "So far", isFinal)}<small>${late}</small>
      <td class="number"><b>${mark.net}</b><td class="most">of ${mark.outOf}</table>
      ${form.comment(["comment"], "comment", "Comment for the student", "c")}<div>${lost}</div>
      ${timing(form, scheme)}</section>
    <div>${mendedPanel(mended)}</div>
    ${panel("Evidence", [noteCards(mark.judgement), evidence(form, scheme)])}
    </div>${source}<p id="earlier" hidden>${earlier}</p></main>`;
  return frame(shown, "student", content, mark);
}
