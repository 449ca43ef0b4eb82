// The differences from the model solution that only a person can call right or wrong. Each is asked
// once for the class.

import { allOf, count } from "../../core/text.ts";
import type { ClassQuestion, Effect } from "../../marking/grading/questions.ts";
import { sum } from "../../marking/grading/points.ts";
import { markedWords } from "../differences.ts";
import { detailList, sign } from "../evidence.ts";
import { type Markup, markup, notices } from "../html.ts";
import { button, choice, clearing, type Subject } from "./form.ts";
import { type ClassToShow, frame, isOpen, studentLink } from "./frame.ts";

const NAMES_SHOWN = 6;

/** An answer as its buttons hold it. */
export function answerText(answer?: boolean): string {
  return answer === undefined ? "" : answer ? "right" : "wrong";
}

/** `3 checks pass and 1 stays open` */
function effectInWords({ pass, fail, open }: Effect): string {
  const parts: [checks: number, one: string, many: string][] = [
    [pass, "passes", "pass"],
    [fail, "fails", "fail"],
    [open, "stays open", "stay open"],
  ];
  const words = parts.filter(([checks]) => checks > 0).map(([checks, one, many], index) =>
    `${index === 0 ? count(checks, "check") : checks} ${checks === 1 ? one : many}`
  );
  return allOf(words) || "nothing changes";
}

function twoLines({ question: { model, student } }: ClassQuestion): Markup {
  const [marked, wanted] = markedWords(student, model);
  const row = (label: string, text: string, shown: Markup): Markup =>
    markup`<dt>${label}<dd>${text === "" ? markup`<i>nothing</i>` : markup`<pre>\n${shown}</pre>`}`;
  return markup`<dl class="lines">${row("Model", model, wanted)}${
    row("Student", student, marked)
  }</dl>`;
}

function questionCard(asked: ClassQuestion, shown: ClassToShow): Markup {
  const { question, answer, students, waiting, ifYes, ifNo } = asked;
  const isWritable = shown.desk !== undefined && !(shown.sheet.answers instanceof Error);
  const subject: Subject = {
    field: ["", "answers", question.key],
    saved: answerText(answer),
    name: `“${question.student.trim().split("\n")[0] || question.key}”`,
  };
  const gain = sum([ifYes.points, -ifNo.points]);
  const ifRight = effectInWords(ifYes) + (gain > 0 ? `, for ${count(gain, "point")} in all` : "");
  const option = (isYes: boolean, label: string, key: string, effect: string): Markup => {
    const text = answerText(isYes);
    const readOnly = answer === isYes ? markup`<b>Answered: ${label}.</b>` : `If ${text}:`;
    const control = isWritable ? choice(subject, text, label, key) : readOnly;
    return markup`<p>${control} <span>${effect}.</span></p>`;
  };
  const concerned = isOpen(asked) ? waiting : students;
  const names = concerned.slice(0, NAMES_SHOWN).map((id) => markup` ${studentLink(id, shown)}`);
  const who = isOpen(asked)
    ? count(waiting.length, "student waits", "students wait")
    : count(students.length, "student");
  return markup`<article class="check panel question ${isOpen(asked) && "open"}" tabindex="-1"
    data-check="${question.key}">
    <header>${sign(answer === undefined ? "unread" : answer ? "pass" : "fail")}
    <h2>${question.text}</h2>${isWritable && clearing(subject)}</header>${twoLines(asked)}
    <div class="answers">${option(true, "Yes, it is right", "p", ifRight)}
    ${option(false, "No, it is wrong", "f", effectInWords(ifNo))}</div>
    <div class="hint"><b>${who}:</b>${names}${concerned.length > NAMES_SHOWN && " and more"}</div>
    ${detailList(question.details.filter(({ label }) => label !== "Rule"))}</article>`;
}

export function questionsView(shown: ClassToShow): Markup {
  const { sheet, questions, desk } = shown;
  const left = questions.filter(isOpen).length;
  const isKeepable = desk && sheet.assignmentPath &&
    questions.some(({ answer }) => answer !== undefined);
  const content = markup`<main tabindex="-1" class="narrow">
    <header class="top"><h1>Questions</h1>${
    isKeepable && button(markup`data-request="keep-answers"`, "Keep the answers for next year")
  }</header>
    <p class="lead"><b>${left} of ${questions.length} left.</b> One answer holds for everyone whose
    output differs in that way.</p>
    ${notices([sheet.answers instanceof Error && `Mend this first: ${sheet.answers.message}.`])}
    ${questions.map((asked) => questionCard(asked, shown))}</main>`;
  return frame(shown, "questions", content);
}
