// The fields of the desk: what is being typed, what is saved, and how to take it back.

import { all, first, focused, isTextBox, the } from "./dom.js";
import { Outbox } from "./outbox.js";

/** @typedef {import("./outbox.js").Edit} Edit */
/** @typedef {import("./dom.js").TextBox} TextBox */

/** What the marker did, and the edits that take it back. @typedef {{ edit: Edit, undoing: Edit[] }} Change */

/** A comment is saved this long after the first letter that is not saved yet. */
const COMMENT_DELAY_MS = 400;

/** Whether a field for a number holds one that it does not take. @param {TextBox} box */
function isBadNumber({ value, validity, dataset: { most } }) {
  return validity.patternMismatch || Number(value.replace(",", ".")) > Number(most);
}

/** The boxes and buttons that edit one field. @param {string} field */
export function controlsOf(field) {
  return all(`[data-field="${CSS.escape(field)}"]`);
}

export class Editing {
  /**
   * What is being typed. A short field counts only once it is left, so 12 is never saved as 1.
   * `problem` says what the field takes, while it holds something else.
   * @type {{ box: TextBox, start: Edit, problem?: string } | undefined}
   */
  draft;
  /** This tab's changes, saved yet or not. @type {Change[]} */
  #history = [];
  /** A comment is saved in many pieces, and undone a visit at a time. @type {Change | undefined} */
  #visit;
  /** The text that each box was last given, or gave. @type {WeakMap<HTMLElement, string>} */
  #base = new WeakMap();

  /**
   * @param {string} classId
   * @param {(edit: Edit) => void} onSaved
   * @param {() => void} onChange
   */
  constructor(classId, onSaved, onChange) {
    this.onChange = onChange;
    this.outbox = new Outbox(classId, (edit, text) => {
      for (const field of controlsOf(edit.field)) field.dataset.saved = text;
      onSaved({ ...edit, text });
    });
    addEventListener("input", ({ target }) => {
      if (isTextBox(target) && target.dataset.field) this.#onTyping(target);
    });
    addEventListener("focusin", ({ target }) => {
      if (isTextBox(target) && target.dataset.field) this.#visit = undefined;
    });
    addEventListener("focusout", () => setTimeout(() => this.fill()));
  }

  /** Sends an edit on its way, and notes how to take it back. @param {Edit} edit */
  #make(edit) {
    this.outbox.add(edit);
    const visit = this.#visit;
    if (visit && visit === this.#history.at(-1) && visit.edit.field === edit.field) {
      visit.edit.text = visit.undoing[0].was = edit.text;
      return;
    }
    // An extension clears the days late.
    const [student, setting] = JSON.parse(edit.field);
    const cleared = (setting === "due" ? controlsOf(JSON.stringify([student, "late-days"])) : [])
      .map((field) => ({ ...this.#startEdit(field), text: "" })).filter(({ was }) => was !== "");
    // A decision that waited to be confirmed comes back with no stamp, and so waits again.
    const stamp = first("[aria-keyshortcuts=y]") ? "" : edit.stamp;
    const undoing = [...cleared, edit].reverse().map((each) => (
      { ...each, was: each.text, text: each.was, stamp, label: `Undone. ${each.label}` }
    ));
    this.#history.push({ edit: { ...edit }, undoing });
    if (controlsOf(edit.field)[0]?.matches("textarea")) this.#visit = this.#history.at(-1);
  }

  /** An edit of this field that changes nothing yet. @param {HTMLElement} field @returns {Edit} */
  #startEdit(field) {
    const { field: name = "", saved = "", name: what } = field.dataset;
    const { stamp = "", route = "", whose } = the("main").dataset;
    const was = this.#base.get(field) ?? saved;
    const label = whose ? `${whose}, ${what}` : `${what}`;
    return { field: name, was, text: was, stamp, route, label };
  }

  /** @param {TextBox} box */
  #onTyping(box) {
    if (this.draft?.box !== box) {
      this.commit();
      this.draft = { box, start: this.#startEdit(box) };
      if (box.matches("textarea")) {
        setTimeout(async () => {
          if (this.draft?.box === box) this.commit();
          await this.outbox.send();
          this.onChange();
        }, COMMENT_DELAY_MS);
      }
    }
    this.draft.problem = isBadNumber(box) ? `It takes ${box.dataset.takes}` : undefined;
    this.onChange();
  }

  /** Puts the draft in the outbox, unless it is bad. */
  commit() {
    if (!this.draft || this.draft.problem) return undefined;
    const { box, start } = this.draft;
    this.draft = undefined;
    if (box.value === textFor(box, start.was)) return undefined;
    const edit = { ...start, text: box.value };
    this.#base.set(box, edit.text);
    this.#make(edit);
    return edit;
  }

  /** Saves all that has been typed. Gives false if a field holds a bad value, which keeps the focus. */
  async finish() {
    const { draft } = this;
    const edit = this.commit();
    this.onChange();
    await this.outbox.send();
    if (draft && edit?.refusal?.isBadValue) {
      this.outbox.remove(edit);
      this.#history.pop();
      this.#base.set(draft.box, edit.was);
      draft.box.value = edit.text;
      this.draft = { ...draft, problem: edit.refusal.cause };
    }
    if (this.draft?.problem) this.draft.box.focus();
    this.onChange();
    return !this.draft?.problem;
  }

  /** Gives a short field its earlier text again. */
  cancel() {
    if (!this.draft?.box.matches("input")) return;
    this.draft.box.value = textFor(this.draft.box, this.draft.start.was);
    this.draft = undefined;
  }

  /** A button sets its field, so a second press changes nothing. @param {HTMLButtonElement} button */
  press(button) {
    const edit = { ...this.#startEdit(button), text: button.value };
    if (edit.text !== edit.was) this.#make(edit);
    this.fill();
  }

  /** The edit that `undo` would take back. */
  get last() {
    return this.#history.at(-1)?.edit;
  }

  undo() {
    for (const edit of this.#history.pop()?.undoing ?? []) this.outbox.add(edit);
  }

  /** Gives a function that comes back to this point: it undoes what is new, and redoes what is gone. */
  checkpoint() {
    const [history, before] = [this.#history, [...this.#history]];
    return () => {
      while (history.at(-1) !== before[history.length - 1]) this.undo();
      for (const change of before.slice(history.length)) {
        history.push(change);
        this.outbox.add({ ...change.edit });
      }
    };
  }

  /** Whether a node holds text that the marker is working on. @param {Node} node */
  isInUse(node) {
    if (!(node instanceof HTMLElement)) return false;
    return [node, ...all("[data-field]", node)].some((box) =>
      isTextBox(box) && box.dataset.field &&
      (box === focused() || box === this.draft?.box || this.outbox.newest(box.dataset.field))
    ) || node.matches(".earlier");
  }

  /** Gives each field its newest text, saved or not. One that has the focus keeps what it holds. */
  fill() {
    for (const field of all("[data-field]")) {
      const { field: name = "", saved = "" } = field.dataset;
      const text = this.outbox.newest(name)?.text ?? saved;
      const isHeld = this.#base.has(field) && (field === focused() || field === this.draft?.box);
      if (isHeld && isTextBox(field)) continue;
      this.#base.set(field, text);
      if (field instanceof HTMLButtonElement) field.ariaPressed = String(text === field.value);
      else if (isTextBox(field) && field.value !== textFor(field, text)) {
        field.value = textFor(field, text);
      }
    }
  }

  /** Marks the field that holds a bad value, and says beside it what it takes. */
  showProblem() {
    for (const marked of all("[aria-invalid]")) marked.ariaInvalid = null;
    const note = the("#problem");
    const { box, problem } = this.draft ?? {};
    note.hidden = !problem;
    if (!box || !problem) return;
    box.ariaInvalid = "true";
    note.textContent = `${problem}. Esc cancels.`;
    const { bottom, right } = box.getBoundingClientRect();
    note.style.top = `${bottom + 4}px`;
    note.style.right = `${Math.min(innerWidth - right, innerWidth - 320)}px`;
  }
}

/** A check's field for points shares its decision with the buttons. @param {TextBox} box @param {string} text */
function textFor(box, text) {
  return box.matches("input") && ["pass", "fail"].includes(text) ? "" : text;
}
