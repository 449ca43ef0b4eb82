// The foot of the page: whether all is saved, what was saved last, and what could not be.

import { all, element, the } from "./dom.js";

/** @typedef {import("./outbox.js").Edit} Edit */
/** @typedef {import("./editing.js").Editing} Editing */

const LONGEST_NAMED = 60;

/** Says what just happened. @param {string} text */
export function say(text) {
  the("#said").textContent = text;
}

/** `Ada, build: fail` @param {Edit} edit */
export function editInWords({ label, text }) {
  const isShort = text.length <= LONGEST_NAMED && !text.includes("\n");
  return `${label}: ${isShort ? text || "none" : `${text.length} characters`}`;
}

/**
 * @param {Editing} editing
 * @param {string} trouble Why the view could not be fetched, if it could not.
 * @returns {[kind: string, words: string]}
 */
function statusOf({ draft, outbox }, trouble) {
  const cause = outbox.trouble || trouble;
  if (draft?.problem) return ["fail", `Not saved. ${draft.start.label}: ${draft.problem}.`];
  if (cause) return ["fail", `${outbox.edits.length > 0 || draft ? "Not saved: " : ""}${cause}.`];
  if (outbox.edits.some(({ refusal }) => refusal)) return ["fail", "Not saved"];
  if (draft?.box.matches("input")) return ["unread", "Not saved yet: Enter saves it"];
  return draft || outbox.edits.length > 0 ? ["unread", "Saving…"] : ["pass", "Saved"];
}

/** @param {Editing} editing @param {string} trouble @param {string} typedAhead */
export function showStatus(editing, trouble, typedAhead) {
  const [kind, words] = statusOf(editing, trouble);
  const isAhead = typedAhead !== "" && kind === "pass";
  Object.assign(the("#status"), {
    className: isAhead ? "unread" : kind,
    textContent: isAhead ? "Loading…" : words,
  });
  the("#waiting").textContent = typedAhead && `Keys that wait: ${typedAhead}`;

  // No grade is called final while the page holds something that is not saved.
  const isUnsaved = editing.draft?.problem || editing.draft?.box.matches("input") ||
    kind === "fail" && editing.outbox.edits.length > 0;
  for (const claim of all("[data-final]")) {
    claim.textContent = isUnsaved ? "Not final: a change is not saved" : claim.dataset.final ?? "";
  }
}

/**
 * Lists the edits that were refused.
 * @param {Editing} editing
 * @param {() => void} onChoice
 */
export function showRefused({ outbox }, onChoice) {
  const list = the("#unsaved");
  const refused = outbox.edits.filter(({ refusal }) => refusal);
  // Each retry comes here, and must not take the focus from a button.
  if (list.dataset.listed === JSON.stringify(refused)) return;
  list.dataset.listed = JSON.stringify(refused);
  list.replaceChildren(...refused.map((edit) => {
    const { label, text, refusal } = edit;
    /** @type {(name: string, instead?: Edit) => HTMLElement} */
    const choice = (name, instead) =>
      element("button", {
        className: "button",
        onclick() {
          outbox.remove(edit);
          if (instead) outbox.add(instead);
          onChoice();
        },
      }, name);
    const words = ` “${text}” is not saved. ${refusal?.cause}.`;
    const mine = refusal?.now !== undefined && { ...edit, was: refusal.now, refusal: undefined };
    return element(
      "li",
      {},
      element("p", {}, element("b", {}, `${label}:`), words),
      mine ? choice("Keep mine", mine) : "",
      choice("Discard mine"),
    );
  }));
}
