// The controls that make decisions. Each names what it edits, for the page's script. On the
// read-only page, a decision is plain text, and there is nothing where none was made.

import type { Field } from "../../marking/grading/fields.ts";
import type { Mark } from "../../marking/grading/marks.ts";
import { rangeOf, shownText } from "../fields.ts";
import { Markup, markup } from "../html.ts";

/** What a control edits. */
export interface Subject {
  /** The student's id, or empty for the class; then the setting, and any entry of it. */
  readonly field: readonly [student: string, setting: string, entry?: string];
  readonly saved: string;
  /** What the foot of the page calls it. */
  readonly name: string;
}

/** Text that has to come back as it is, which `markup` would make legible. */
function verbatim(text: string): Markup {
  return new Markup(text.replace(/[&<>"\r]/g, (sign) => `&#${sign.charCodeAt(0)};`));
}

/** The script shows `data-saved` in the control, unless a newer edit waits to be sent. */
export function editing({ field, saved, name }: Subject, key?: string): Markup {
  return markup`data-field="${verbatim(JSON.stringify(field))}" data-saved="${verbatim(saved)}"
    data-name="${name}" ${shortcut(key)}`;
}

function shortcut(key?: string): Markup {
  return markup`${key && markup`aria-keyshortcuts="${key}"`}`;
}

/** `role` holds the attributes that say what it does. */
export function button(role: Markup, label: string, key?: string): Markup {
  return markup`<button class="button" ${role} ${shortcut(key)}>${label}${
    key && markup` <kbd>${key}</kbd>`
  }</button>`;
}

/** It sets its subject to `text`. */
export function choice(subject: Subject, text: string, label: string, key?: string): Markup {
  return button(markup`${editing(subject)} value="${verbatim(text)}"`, label, key);
}

/** It stays in its place while there is nothing to clear, so that the focus does too. */
export function clearing(subject: Subject): Markup {
  return markup`<button class="button clear" ${editing(subject, "Backspace Delete")} value=""
    tabindex="-1" aria-label="Clear" title="Clear (Backspace)">⌫</button>`;
}

/** The controls for one student's decisions. */
export class Form {
  /** A file of decisions that cannot be read is never written over. */
  readonly isWritable: boolean;

  constructor(readonly mark: Mark, isDesk: boolean) {
    this.isWritable = isDesk && mark.written !== undefined;
  }

  subject(field: Field, name: string): Subject {
    return { field: [this.mark.student.id, ...field], saved: shownText(this.mark, field), name };
  }

  input(field: Field, name: string, label: string, more: Markup, key?: string): Markup {
    const subject = this.subject(field, name);
    if (!this.isWritable) return markup`<b>${subject.saved || "–"}</b>`;
    const range = rangeOf(this.mark, field);
    const limits = range && markup`inputmode="decimal" pattern="${range.pattern.source}"
      data-most="${range.most}" data-takes="${range.inWords}"`;
    return markup`<input ${editing(subject, key)} aria-label="${label}" autocomplete="off"
      ${limits} ${more}>`;
  }

  comment(field: Field, name: string, label: string, key?: string): Markup {
    const subject = this.subject(field, name);
    const box = this.isWritable
      ? markup`<textarea ${editing(subject, key)} aria-label="${label}"
        placeholder="${label}${key && ` (${key})`}"></textarea>`
      : subject.saved && markup`<p>${subject.saved}</p>`;
    return markup`<div class="comment">${box}</div>`;
  }

  choice(field: Field, name: string, text: string, label: string, key?: string): Markup | false {
    return this.isWritable && choice(this.subject(field, name), text, label, key);
  }
}
