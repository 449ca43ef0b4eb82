// The one rule of input: keys and clicks take effect in order, each on the page as the one before
// left it. While a change is saved or a student loads, whatever comes next waits here.

import { around, choose, focused, isTextBox, the } from "./dom.js";
import { imitate, isText, type } from "./typing.js";

/** @typedef {() => unknown} Step */

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];

export class Queue {
  /** @type {{ step: Step, text: string }[]} */
  #waiting = [];
  #composed = Promise.resolve();
  /** What had the focus before a composition took it. @type {HTMLElement | undefined} */
  #lender;
  /** A step has begun, and waits for an answer. */
  isBusy = false;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** What has been typed, and has had no effect yet. */
  get typedAhead() {
    return this.#waiting.map(({ text }) => text).join("");
  }

  /** It runs at once if nothing is before it. @param {Step} step */
  add(step, text = "") {
    this.#waiting.push({ step, text });
    if (this.isBusy) this.onChange();
    else this.#run();
  }

  clear() {
    this.#waiting = [];
  }

  async #run() {
    this.isBusy = true;
    try {
      for (let next; (next = this.#waiting.shift());) {
        const result = next.step();
        if (result instanceof Promise) await result;
      }
    } finally {
      // After a fault, the keys that are left could reach the wrong student.
      this.clear();
      this.isBusy = false;
      this.onChange();
    }
  }

  /**
   * The text of an accent or an input method cannot be held back as a key can. So while a step
   * waits, it is composed in a hidden box, and joins the queue from there.
   */
  borrowFocus() {
    this.#lender ??= focused();
    the("#ahead").focus();
  }

  /** A step calls it before it changes the page, which would cut a composition short. */
  async returnFocus() {
    await this.#composed;
    if (focused() === the("#ahead")) {
      focused().blur();
      this.#lender?.focus({ preventScroll: true });
    }
    this.#lender = undefined;
  }

  /**
   * Each of these gives the step for an event, or nothing if the browser's own effect is wanted.
   * @param {(key: KeyboardEvent) => Step | undefined} stepForKey
   * @param {(target: HTMLElement) => Step | undefined} stepForClick
   */
  listen(stepForKey, stepForClick) {
    /** @type {(event: Event, step: Step | undefined, text?: string) => void} */
    const take = (event, step, text) => {
      if (!step) return;
      event.preventDefault();
      this.add(step, text);
    };
    /** @type {(target: HTMLElement) => unknown} */
    const click = (target) => (stepForClick(target) ?? (() => target.click()))();

    addEventListener("keydown", (key) => {
      if (key.defaultPrevented || key.isComposing || MODIFIERS.includes(key.key)) return;
      if (["Dead", "Process"].includes(key.key)) return this.isBusy && this.borrowFocus();
      if (!this.isBusy) return take(key, stepForKey(key));
      if (isForBrowser(key)) return;
      // A key that is held down would run on long after it is let go.
      if (key.repeat) return key.preventDefault();
      const step = () => (stepForKey(key) ?? (() => imitate(key, click)))();
      take(key, step, isText(key) ? key.key : key.key === "Enter" ? "⏎" : "");
    });
    addEventListener("click", (event) => {
      const { target, ctrlKey, metaKey, shiftKey } = event;
      const control = around(target, "a, button, code") ??
        (target instanceof HTMLElement && target);
      if (!control || ctrlKey || metaKey || shiftKey || !stepForClick(control)) return;
      take(event, () => control.isConnected && click(control));
    });
    addEventListener("mousedown", (event) => {
      if (!this.isBusy || !around(event.target, "#view")) return;
      const target = around(event.target, "input, textarea, [tabindex]");
      take(
        event,
        () => isTextBox(target) ? choose(target) : target?.focus({ preventScroll: true }),
      );
    });

    /** @type {(event: Event, text: string | null | undefined) => void} */
    const takeText = (event, text) => {
      if (this.isBusy && text) take(event, () => type(text), text);
    };
    addEventListener("paste", (event) => takeText(event, event.clipboardData?.getData("text")));
    addEventListener("beforeinput", (event) => {
      if (event.inputType === "insertText") takeText(event, event.data);
      // The browser's own undo would go on into the fields that were typed in before.
      if (event.inputType.startsWith("history") && event.target !== focused()) {
        event.preventDefault();
      }
    });
    const ahead = the("#ahead");
    ahead.addEventListener("compositionend", (event) => takeText(event, event.data));
    ahead.addEventListener("compositionstart", () => {
      this.#composed = new Promise((resolve) =>
        ahead.addEventListener("compositionend", () => resolve(), { once: true })
      );
    });
  }
}

/** Such as the keys that reload the page or open a tab. @param {KeyboardEvent} event */
function isForBrowser(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (isText(event)) return false;
  if (ctrlKey || metaKey) return !/^(Enter|Backspace|a|z)$/i.test(key);
  return altKey || /^F\d/.test(key);
}
