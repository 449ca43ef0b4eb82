// What every view of the marker's page is made from, and the bar at the top of each.

import { count } from "../../core/text.ts";
import { unknownPhrases } from "../../report/phrases.ts";
import type { Phrase } from "../../report/result.ts";
import type { Mark, MarkSheet } from "../../marking/grading/marks.ts";
import type { SimilarWork } from "../../marking/similar/similar_work.ts";
import type { HighlightedSource } from "../highlight.ts";
import { type Markup, markup } from "../html.ts";

export interface ClassToShow {
  readonly sheet: MarkSheet;
  readonly similar: SimilarWork;
  readonly isWritable: boolean;
  sourceOf(folder: string): HighlightedSource;
}

export function routeTo(...parts: string[]): string {
  return parts.map((part) => encodeURIComponent(part.toWellFormed())).join("/");
}

/** A student's name, or the folder that tells them from a namesake. */
export function nameOf(folder: string, { marks }: MarkSheet): string {
  const name = marks.find(({ student }) => student.id === folder)?.student.name;
  return marks.filter(({ student }) => student.name === name).length === 1 ? name! : folder;
}

export function studentLink(folder: string, sheet: MarkSheet): Markup {
  return markup`<a href="#${routeTo("student", folder)}">${nameOf(folder, sheet)}</a>`;
}

/** A link that one key follows. With no route, it stays in its place but leads nowhere. */
export function keyLink(key: string, label: string, route?: string): Markup {
  const target = route !== undefined && markup`href="#${route}" aria-keyshortcuts="${key}"`;
  return markup`<a class="button" ${target}>${label} <kbd>${key}</kbd></a>`;
}

export function isLeft({ final }: Mark): boolean {
  return final === undefined;
}

/** `3 of 12 students left` */
export function progressInWords({ marks, waiting }: MarkSheet): string {
  const left = marks.filter(isLeft).length + waiting;
  const all = count(marks.length + waiting, "student");
  return left > 0 ? `${left} of ${all} left` : "Every grade is final";
}

/** The next student who needs something, going round the class. */
export function nextLink({ marks }: MarkSheet, after?: Mark): Markup {
  const index = after ? marks.indexOf(after) : -1;
  const next = [...marks.slice(index + 1), ...marks.slice(0, Math.max(0, index))].find(isLeft);
  return next
    ? keyLink("n", "Next to mark", routeTo("student", next.student.id))
    : keyLink("n", "Nobody else is left", "");
}

/** They come from what the machine found, so that a phrase stays listed once it has a meaning. */
export function phrasesOf({ machine }: Mark): Phrase[] {
  return Object.values(machine.findings).flatMap(unknownPhrases);
}

export function frame(shown: ClassToShow, tab: string, content: Markup, current?: Mark): Markup {
  const { sheet, similar } = shown;
  const leads = similar.pairs.length + similar.compiled.length;
  const tabs = [
    ["", "Class"],
    ...sheet.marks.some((mark) => phrasesOf(mark).length > 0) ? [["phrases", "Phrases"]] : [],
    ...leads > 0 ? [["similar", `Similar work (${leads})`]] : [],
  ].map(([route, label]) =>
    markup`<a href="#${route}" ${route === tab && markup`aria-current="page"`}>${label}</a>`
  );
  const done = sheet.marks.filter((mark) => !isLeft(mark)).length;
  return markup`<nav ${sheet.waiting > 0 && "data-waiting"}><span class="tabs">${tabs}</span>
    <label><progress value="${done}" max="${sheet.marks.length + sheet.waiting}"></progress>
    ${progressInWords(sheet)}</label>${nextLink(sheet, current)}</nav>${content}`;
}
