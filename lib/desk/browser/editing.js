// Turns what is typed and pressed into edits, and says whether they are saved.

import { Outbox } from "./outbox.js";

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Lists, under a comment, the earlier ones that have the words of its last line. */
export function suggestComments(area) {
  document.querySelector(".earlier")?.remove();
  if (!area.matches("textarea")) return;
  const lines = area.value.split("\n");
  const words = lines.at(-1).toLowerCase().split(" ");
  const buttons = [...document.querySelectorAll("#earlier option")].map(({ value }) => value)
    .filter((text) => !lines.includes(text) && words.every((w) => text.toLowerCase().includes(w)))
    .slice(0, 6).map((text) =>
      element("button", {
        tabIndex: -1,
        onmousedown: (event) => event.preventDefault(),
        onclick() {
          area.value = [...lines.slice(0, -1), text].join("\n");
          area.focus();
          area.dispatchEvent(new Event("input", { bubbles: true }));
        },
      }, text)
    );
  if (buttons.length > 0) area.after(element("div", { className: "earlier" }, ...buttons));
}

export class Editing {
  /** A short field counts once it is left, so that 12 is never saved as 1. */
  #unfinished;
  #trouble = "";
  #timer;

  /** Without a `classId`, it only fills the fields. `refresh` shows the view anew. */
  constructor(classId, refresh) {
    this.isWritable = classId !== undefined;
    const onChange = (isSettled) => isSettled ? refresh() : this.fill();
    this.outbox = new Outbox(`reprise ${classId} `, onChange);
    if (!this.isWritable) return;

    const onField = (type, handle) =>
      addEventListener(type, ({ target }) => {
        const field = target.closest?.("[data-field]");
        if (field) handle(field);
      });
    onField("input", (field) => {
      this.#unfinished ??= { field, was: field.dataset.saved };
      if (field.matches("textarea")) this.commit(300);
      suggestComments(field);
      this.#showStatus();
    });
    onField("change", () => this.commit());
    onField("focusout", () => this.commit());
    onField("click", (field) => {
      const was = field.dataset.saved;
      if (field.matches("button")) this.#edit(field, was, was === field.value ? "" : field.value);
    });
    addEventListener("focusin", ({ target }) => {
      if (!target.closest(".earlier")) suggestComments(target);
    });
    addEventListener("storage", ({ newValue }) => onChange(newValue === null));
    addEventListener("beforeunload", (event) => {
      this.commit();
      if (this.outbox.all().length > 0) event.preventDefault();
    });
    setInterval(() => {
      this.outbox.send();
      if (this.#trouble || document.querySelector("[data-waiting]")) refresh();
    }, 2000);
    this.outbox.send();
  }

  #edit({ dataset, ariaLabel }, was, text, delay) {
    const { stamp } = document.querySelector("main").dataset;
    const label = `${document.querySelector("h1").textContent}: ${ariaLabel}`;
    this.outbox.add({ field: dataset.field, was, text, stamp, label });
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.outbox.send();
    }, delay);
  }

  commit(delay = 0) {
    if (!this.#unfinished) return;
    const { field, was } = this.#unfinished;
    this.#unfinished = undefined;
    this.#edit(field, was, field.value, delay);
  }

  /** Whether a node that the saved view lacks must stay: a new comment, or the suggestions. */
  isInUse(node) {
    const field = node.querySelector?.("textarea")?.dataset.field;
    return node.className === "earlier" ||
      field && (node.contains(document.activeElement) || this.outbox.get(field));
  }

  commentOn(line) {
    if (!this.isWritable || !document.querySelector(".desk textarea:enabled")) return;
    if (!line.querySelector("textarea")) {
      const { student } = line.closest("main").dataset;
      const { file } = line.closest("section").dataset;
      const number = [...line.parentElement.children].indexOf(line) + 1;
      const label = `Comment on ${file}, line ${number}`;
      const area = element("textarea", { ariaLabel: label, placeholder: label });
      area.dataset.field = JSON.stringify([student, "lines", `${number}:${file}`]);
      area.dataset.saved = "";
      line.append(element("div", { className: "comment" }, area));
      this.fill();
    }
    line.querySelector("textarea").focus();
  }

  /** Gives each field its newest text, whether that is saved or waiting. */
  fill() {
    for (const field of document.querySelectorAll("[data-field]")) {
      const text = this.outbox.get(field.dataset.field)?.text ?? field.dataset.saved;
      field.dataset.saved = text;
      if (field.matches("button")) field.ariaPressed = text === field.value;
      else if (field !== this.#unfinished?.field && field.value !== text) field.value = text;
    }
    this.#showStatus();
  }

  /** Why the view could not be fetched, if it could not. */
  setTrouble(cause) {
    this.#trouble = cause;
    this.#showStatus();
  }

  #showStatus() {
    if (!this.isWritable) return;
    const waiting = this.outbox.all();
    const failed = waiting.filter(({ cause }) => cause);
    const status = document.getElementById("status");
    [status.className, status.value] = this.#trouble || failed.length > 0
      ? ["fail", `${waiting.length > 0 ? "Not saved" : "Saved"}. ${this.#trouble}`]
      : this.#unfinished
      ? ["unread", "Not saved yet: Enter saves it"]
      : waiting.length > 0
      ? ["unread", "Saving…"]
      : ["pass", "Saved"];

    // Each retry comes here, and must not take the focus from a button.
    if (this.listed === JSON.stringify(failed)) return;
    this.listed = JSON.stringify(failed);
    const button = (label, { field }, edit) =>
      element(
        "button",
        { className: "button", onclick: () => this.outbox.set(field, edit) },
        label,
      );
    document.getElementById("unsaved").replaceChildren(...failed.map((edit) =>
      element(
        "li",
        {},
        element(
          "p",
          {},
          element("b", {}, edit.label),
          ` “${edit.text}” is not saved: ${edit.cause}.`,
        ),
        edit.now === undefined ? "" : button("Keep mine", edit, { ...edit, was: edit.now }),
        button("Discard mine", edit),
      )
    ));
  }
}
