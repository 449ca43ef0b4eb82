// The fields of one file of decisions. Each names what it edits, for the page's script.

import type { ClassDecisions, Decisions } from "../../marking/grading/decisions.ts";
import { type Field, textOf } from "../fields.ts";
import { Markup, markup } from "../html.ts";

/** Text that has to come back as it is, which `markup` would make legible. */
function verbatim(text: string): Markup {
  return new Markup(text.replace(/[&<>"\r]/g, (sign) => `&#${sign.charCodeAt(0)};`));
}

export class Form {
  /** `student` is a folder, or empty for the class. A file that cannot be read is not `written`. */
  constructor(
    readonly student: string,
    readonly written: Decisions & ClassDecisions | undefined,
    readonly isWritable: boolean,
  ) {}

  textOf(field: Field): string {
    return textOf(this.written ?? {}, field);
  }

  /** The page shows `data-saved` in the field, unless a newer edit waits to be sent. */
  #attributes(field: Field, label: string, key?: string): Markup {
    return markup`data-field="${verbatim(JSON.stringify([this.student, ...field]))}"
      data-saved="${verbatim(this.textOf(field))}" aria-label="${label}"
      ${key && markup`aria-keyshortcuts="${key}"`} ${
      !(this.isWritable && this.written) && "disabled"
    }`;
  }

  input(field: Field, label: string, more: Markup, key?: string): Markup {
    return markup`<input ${this.#attributes(field, label, key)} autocomplete="off" ${more}>`;
  }

  comment(field: Field, label: string, key?: string): Markup {
    return markup`<div class="comment"><textarea ${this.#attributes(field, label, key)}
      placeholder="${label}"></textarea></div>`;
  }

  /** It sets the field to `text`, or clears it if it is that already. */
  button(field: Field, text: string, label: string, key?: string): Markup {
    return markup`<button class="button" ${this.#attributes(field, label, key)}
      value="${verbatim(text)}">${label}${key && markup` <kbd>${key}</kbd>`}</button>`;
  }
}
