// A check's verdict and evidence, as the marker's page and the student's both show them.

import stringWidth from "npm:string-width@9.0.0";
import type { Detail, Finding, Verdict } from "../report/result.ts";
import type { Judgement } from "../judge/judgement.ts";
import { type Markup, markup, SCREEN_WIDTHS } from "./html.ts";
import { absenceInWords, forStudent } from "../marking/results/wording.ts";

/** A sign for each verdict, so that none is told by colour alone. */
export const SIGNS: Readonly<Record<Verdict, string>> = {
  pass: "✓",
  fail: "✕",
  unread: "?",
  note: "i",
};
export const WORST_FIRST: readonly Verdict[] = ["fail", "unread", "note", "pass"];
/** Spaces matter in these too, though a terminal may wrap them. */
const TYPED = ["Started", "Typed"];
/** This many long lines make a board, which is scaled to fit. Fewer are wrapped. */
const BOARD_LINES = 6;
/** Fewer will do if they are drawn. */
const DRAWN_LINES = 2;

export function sign(verdict: Verdict): Markup {
  return markup`<span class="sign ${verdict}" aria-hidden="true">${SIGNS[verdict]}</span>`;
}

/** It has no word in it, and is more than a rule of dashes. */
function isDrawn(line: string): boolean {
  return !/\p{L}{3}|^([ -~])\1*$/u.test(line);
}

/** A board keeps its shape: its rows are never wrapped, though longer lines around it are. */
function screen(text: string): Markup {
  const lines = text.split("\n").map((line) => ({
    line,
    width: stringWidth(line.replaceAll("\t", "        ")),
  }));
  const widestFirst = lines.toSorted((a, b) => b.width - a.width);
  const drawn = widestFirst.filter(({ line }) => isDrawn(line));
  const board = Math.max(
    widestFirst[BOARD_LINES - 1]?.width ?? 0,
    drawn[DRAWN_LINES - 1]?.width ?? 0,
  );
  const widest = widestFirst.find(({ width }) => width <= board * 1.2)?.width ?? 0;
  const columns = SCREEN_WIDTHS.find((width) => width >= widest);
  const rows = lines.map(({ line, width }, index) => [
    index > 0 && "\n",
    width > 0 && width <= widest ? markup`<span>${line}</span>` : line,
  ]);
  return markup`<div class="screen"><pre data-columns="${columns}">\n${rows}</pre></div>`;
}

function detailRow(detail: Detail): Markup {
  const { label, text, isVerbatim } = detail;
  const shown = absenceInWords(detail) ??
    (isVerbatim || TYPED.includes(label) ? screen(text) : text);
  return markup`<dt>${label}</dt><dd>${shown}</dd>`;
}

export function detailList(details: readonly Detail[] = []): Markup | false {
  return details.length > 0 && markup`<dl>${details.map(detailRow)}</dl>`;
}

/** `aside` stands beside the title. */
export function checkCard(id: string, title: string, finding: Finding, aside: Markup): Markup {
  const { verdict, summary, details } = finding;
  return markup`<article class="check" data-check="${id}" tabindex="-1">
    <header>${sign(verdict)}<h3>${title}</h3>${aside}</header>
    <p>${summary}</p>${detailList(details)}
  </article>`;
}

/** What was found beyond the checks. It carries no points. */
export function noteCards({ notes = [] }: Judgement): Markup[] {
  return notes.map((note) => checkCard(note.id, note.title, forStudent(note), markup``));
}
