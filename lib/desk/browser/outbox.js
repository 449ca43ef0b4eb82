// Edits that are not on disk yet. They wait in the browser's storage, which outlasts a reload and
// which all tabs share, until `review` has saved them.

/** Gives the answer of `review`, or throws why there is none. */
export async function ask(path, options) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(20_000) })
    .catch(() => {
      throw new Error("review does not answer. If it has stopped, start it again");
    });
  if (response.ok) return response.text();
  if (response.status === 403) throw new Error("review was started again. Open its new address");
  const { cause, now } = await response.json();
  throw Object.assign(new Error(cause), { now });
}

export class Outbox {
  /** A browser may refuse storage. Edits then last as long as the page. */
  #storage = {};

  constructor(prefix, onChange) {
    this.prefix = prefix;
    this.onChange = onChange;
    try {
      this.#storage = localStorage;
    } catch { /* as above */ }
  }

  /** The oldest first. */
  all() {
    return Object.keys(this.#storage).filter((key) => key.startsWith(this.prefix))
      .map((key) => JSON.parse(this.#storage[key])).sort((a, b) => a.time - b.time);
  }

  get(field) {
    return JSON.parse(this.#storage[this.prefix + field] ?? "null");
  }

  set(field, edit) {
    if (edit) this.#storage[this.prefix + field] = JSON.stringify(edit);
    else delete this.#storage[this.prefix + field];
    this.onChange(!edit);
  }

  /** Edits of one field merge into one, which starts from what the first of them saw. */
  add(edit) {
    const { was = edit.was, time = Date.now() } = this.get(edit.field) ?? {};
    this.set(edit.field, { ...edit, was, time });
  }

  /** Tries each edit once. One that fails stays, with its cause. */
  send() {
    return navigator.locks.request(this.prefix, async () => {
      for (const { field } of this.all()) {
        const sent = this.get(field);
        if (!sent) continue;
        const [student, setting, entry] = JSON.parse(field);
        const body = JSON.stringify({ ...sent, student, setting, entry });
        const error = await ask("edit", { method: "POST", body }).then(() => {}, (error) => error);
        // More may have been typed meanwhile.
        const edit = this.get(field);
        if (!edit) continue;
        if (error) this.set(field, { ...edit, cause: error.message, now: error.now });
        else this.set(field, edit.text !== sent.text && { ...edit, was: sent.text });
      }
    });
  }
}
