// What every view of the marker's page is made from, and the bar at the top of each.

import { count } from "../../core/text.ts";
import type { SourceText } from "../../marking/grading/lines.ts";
import type { Mark, MarkSheet, MendedFile } from "../../marking/grading/marks.ts";
import type { ClassQuestion } from "../../marking/grading/questions.ts";
import type { SimilarWork } from "../../marking/similar/similar_work.ts";
import type { HighlightedSource } from "../highlight.ts";
import { type Markup, markup, notices } from "../html.ts";

export interface ClassToShow {
  readonly sheet: MarkSheet;
  readonly questions: readonly ClassQuestion[];
  readonly similar: SimilarWork;
  markOf(id: string): Mark | undefined;
  sourcesOf(id: string): readonly SourceText[];
  highlighted(id: string): HighlightedSource;
  /** What only `review` has. Without it, the page is read-only. */
  readonly desk?: DeskExtras;
}

export interface DeskExtras {
  /** The lines of the class's comments, to be used again. The most used come first. */
  earlierComments(): readonly string[];
  /** What the marker has mended, whether it has been judged or not. */
  mendedNow(id: string): readonly MendedFile[];
  /** The desk has started `mark`, which has not ended yet. */
  readonly isJudging: boolean;
  /** Why that `mark` stopped, or why the reports could not be written. */
  readonly failures: readonly (string | undefined)[];
}

export function routeTo(...parts: string[]): string {
  return parts.map((part) => encodeURIComponent(part.toWellFormed())).join("/");
}

export function nameOf(id: string, shown: ClassToShow): string {
  return shown.markOf(id)?.student.label ?? id;
}

export function studentLink(id: string, shown: ClassToShow): Markup {
  return markup`<a href="#${routeTo("student", id)}">${nameOf(id, shown)}</a>`;
}

/** A link that one key follows. With no route, it stays in its place but leads nowhere. */
function keyLink(key: string, label: string, route?: string): Markup {
  return markup`<a class="button" aria-keyshortcuts="${key}" ${
    route !== undefined && markup`href="#${route}"`
  }>${label} <kbd>${key}</kbd></a>`;
}

/** The links to the items before and after this one. */
export function neighbourLinks<Item>(
  items: readonly Item[],
  item: Item,
  routeOf: (item: Item) => string,
): Markup {
  const [previous, next] = [-1, 1].map((step) => items[items.indexOf(item) + step])
    .map((other) => other && routeOf(other));
  return markup`<div>${keyLink("k", "Previous", previous)} ${keyLink("j", "Next", next)}</div>`;
}

/** Words that the script takes back while the page holds a change that is not saved. */
export function claim(words: string, isFinal: boolean): Markup {
  return markup`<span ${isFinal && markup`data-final="${words}"`}>${words}</span>`;
}

function isLeft({ final }: Mark): boolean {
  return final === undefined;
}

/** Nobody has answered it, and a check waits on it. */
export function isOpen({ answer, waiting }: ClassQuestion): boolean {
  return answer === undefined && waiting.length > 0;
}

/** `3 of 12 students left` */
export function progressInWords({ marks, waiting }: MarkSheet): string {
  const left = marks.filter(isLeft).length + waiting;
  const all = count(marks.length + waiting, "student");
  return left > 0 ? `${left} of ${all} left` : "Every grade is final";
}

/** The questions come first, since an answer changes what is open. Then it goes round the class. */
function nextLink(
  { sheet: { marks }, questions, desk }: ClassToShow,
  tab: string,
  after?: Mark,
): Markup {
  const open = questions.filter(isOpen);
  if (open.length > 0 && tab !== "questions") {
    const label = `${desk ? "Answer" : "See"} ${count(open.length, "question")}`;
    return keyLink("n", label, "questions");
  }
  const index = after ? marks.indexOf(after) : -1;
  const held = new Set(open.flatMap(({ waiting }) => waiting));
  const left = [...marks.slice(index + 1), ...marks.slice(0, Math.max(0, index))].filter(isLeft);
  const next = left.find(({ student }) => !held.has(student.id)) ?? left.at(0);
  return next
    ? keyLink("n", "Next to mark", routeTo("student", next.student.id))
    : keyLink("n", "Nobody else is left", "");
}

export function frame(shown: ClassToShow, tab: string, content: Markup, current?: Mark): Markup {
  const { sheet, similar, questions, desk } = shown;
  const leads = similar.pairs.length + similar.compiled.length;
  const open = questions.filter(isOpen).length;
  const tabs = [
    ["", "Class"],
    ...questions.length > 0 ? [["questions", open > 0 ? `Questions (${open})` : "Questions"]] : [],
    ...leads > 0 ? [["similar", `Similar work (${leads})`]] : [],
  ].map(([route, label]) =>
    markup`<a href="#${route}" ${route === tab && markup`aria-current="page"`}>${label}</a>`
  );
  const all = sheet.marks.length + sheet.waiting;
  const done = sheet.marks.filter((mark) => !isLeft(mark)).length;
  const progress = desk?.isJudging ? "Judging…" : progressInWords(sheet);
  return markup`<nav ${(sheet.waiting > 0 || desk?.isJudging) && "data-waiting"}>
    <span class="tabs">${tabs}</span>
    <label><progress value="${done}" max="${all}"></progress>
    ${claim(progress, done === all)}</label>${nextLink(shown, tab, current)}</nav>
    ${notices(desk?.failures ?? [])}${content}`;
}
