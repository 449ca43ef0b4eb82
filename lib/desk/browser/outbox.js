// This tab's edits that are not on disk yet, in order. The browser keeps a copy, so that they
// outlast a reload, a closed tab and a restart of `review`.

/**
 * @typedef {object} Edit
 * @property {string} field What it changes, as the server names it.
 * @property {string} was What the field showed before.
 * @property {string} text
 * @property {string} stamp Stands for the work that the page showed.
 * @property {string} route The view in which it was made.
 * @property {string} label Whose field it is, and which, in words.
 * @property {Refusal} [refusal] Why it was not saved, when it was last tried.
 */

/**
 * @typedef {object} Refusal
 * @property {string} cause
 * @property {string} [now] What the field holds, if it was changed elsewhere.
 * @property {boolean} [isBadValue]
 * @property {boolean} [isUnanswered] `review` could not be reached.
 */

const PATIENCE_MS = 30_000;

/**
 * The answer of `review`, or why there is none. With a body, it is a POST.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<string | Refusal>}
 */
export async function ask(path, body) {
  try {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status !== 403) return await (response.ok ? response.text() : response.json());
    return { cause: "review was started again. Open its new address", isUnanswered: true };
  } catch {
    const cause = "review does not answer. If it has stopped, start it again";
    return { cause, isUnanswered: true };
  }
}

/** It was refused, and would be again. @param {Edit} edit */
export function needsTheMarker({ refusal }) {
  return refusal?.now !== undefined || refusal?.isBadValue === true;
}

/** A browser may refuse storage. Edits then last as long as the page. @param {() => void} use */
function tryStorage(use) {
  try {
    use();
  } catch { /* as above */ }
}

export class Outbox {
  /** @type {Edit[]} */
  edits = [];
  /** Why `review` could not be reached at the last try. */
  trouble = "";
  #key;
  #sending = Promise.resolve();

  /**
   * @param {string} classId It is empty on the read-only page.
   * @param {(edit: Edit, saved: string) => void} onSaved `saved` is the text in its written form.
   */
  constructor(classId, onSaved) {
    this.onSaved = onSaved;
    const prefix = `reprise edits ${classId} `;
    this.#key = prefix + crypto.randomUUID();
    if (classId === "") return;
    // A tab holds the lock on its key for life. Whoever gets it afterwards inherits the edits.
    navigator.locks.request(this.#key, () => new Promise(() => {}));
    const awaited = new Set([this.#key]);
    /** @param {string | null} key */
    const inherit = (key) => {
      if (!key?.startsWith(prefix) || awaited.has(key)) return;
      awaited.add(key);
      navigator.locks.request(key, () => {
        this.#keep([...JSON.parse(localStorage.getItem(key) ?? "[]"), ...this.edits]);
        localStorage.removeItem(key);
      });
    };
    tryStorage(() => Object.keys(localStorage).forEach(inherit));
    addEventListener("storage", ({ key }) => inherit(key));
  }

  /** @param {Edit[]} edits */
  #keep(edits) {
    this.edits = edits;
    tryStorage(() => {
      if (edits.length > 0) localStorage.setItem(this.#key, JSON.stringify(edits));
      else localStorage.removeItem(this.#key);
    });
  }

  /** @param {string} field */
  newest(field) {
    return this.edits.findLast((edit) => edit.field === field);
  }

  /** @param {Edit} edit */
  add(edit) {
    this.#keep([...this.edits, edit]);
  }

  /** @param {Edit} edit */
  remove(edit) {
    this.#keep(this.edits.filter((each) => each !== edit));
  }

  /** Tries each edit once, after any earlier call has ended. */
  send() {
    return this.#sending = this.#sending.then(async () => {
      for (const edit of this.edits) {
        if (edit.refusal && this.#passOn(edit) || needsTheMarker(edit)) continue;
        const answer = await ask("edit", edit);
        if (typeof answer === "string") {
          this.remove(edit);
          this.onSaved(edit, answer);
        } else if (answer.isUnanswered) {
          this.trouble = answer.cause;
          return;
        } else if (!this.#passOn(edit)) {
          edit.refusal = answer;
          this.#keep(this.edits);
        }
      }
      this.trouble = "";
    });
  }

  /** A refused edit gives way to the next of its field, if there is one. @param {Edit} refused */
  #passOn(refused) {
    const next = this.edits.find((each, index) =>
      each.field === refused.field && index > this.edits.indexOf(refused)
    );
    if (!next) return false;
    next.was = refused.was;
    this.remove(refused);
    return true;
  }
}
