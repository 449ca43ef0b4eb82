// What each key and click means. Most keys press the element that names them in `aria-keyshortcuts`.

import { commentBox } from "./comments.js";
import { around, choose, first, focused, isTextBox, stepAmong, the } from "./dom.js";
import { say } from "./foot.js";
import { cellAfterKey } from "./grid.js";
import { currentLine, lineAfterKey, startMending, stepThroughSource } from "./source.js";
import { isText, tabStop, type } from "./typing.js";

/** @typedef {import("./queue.js").Step} Step */

/** These lead to another student, from a field for a number too. */
const MOVES = "njk";
/** A pause this long ends a word. */
const PAUSE_MS = 1000;
const POINTS = ".rubric input, .timing :required";

/**
 * Keys that came outside a field with no pause. Each acts as a shortcut, until the word turns out
 * to be text in the wrong place. Then all that it changed is taken back.
 * @typedef {object} Word
 * @property {string} keys
 * @property {number} at When the last one came.
 * @property {boolean} isFromField Its first letter was typed in a field, and led out of it.
 * @property {() => void} takeBack
 */

/**
 * Text has a key that is no shortcut, or else a vowel that makes no sense as one. Among keys that
 * change something, `e` leads to a verdict, `u` to an edit or a move and `a` to nothing, and `y`
 * follows only a change or a new student. So `efep` and `un` are shortcuts, and "effect", "unused",
 * "yes" and "syntax" are text.
 * @param {string} keys
 */
function readsAsText(keys) {
  if (/[^njkgeEpfcsxdaymRu[\]/?]/.test(keys)) return true;
  return /[pfyu]/.test(keys) && /a|e[^epfu]|u[^uecnjk]|[^njkpfy]y/i.test(keys);
}

/** @param {string} keys */
function sayIgnored(keys, why = "no field has the focus") {
  say(`“${keys}” did nothing: ${why}. ? lists the keys.`);
}

export class Keys {
  /** @type {Word | undefined} */
  #word;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /** A step that waits until what was typed is saved, and is not taken if that is bad. @param {Step} step @returns {Step} */
  #afterSaving(step) {
    const { desk } = this;
    return () => desk.editing.draft ? desk.save().then((isGood) => isGood && step()) : step();
  }

  /** @param {HTMLElement} target @returns {Step | undefined} */
  forClick(target) {
    const { desk } = this;
    const link = around(target, "a[href^='#']")?.getAttribute("href");
    if (link) return () => desk.go(link);
    const button = around(target, "button");
    if (button?.dataset.sort) return () => desk.grid.sortBy(button);
    if (button?.matches("[data-mend]")) return this.#afterSaving(startMending);
    const request = button?.dataset.request;
    if (request) return this.#afterSaving(() => desk.request(request));
    if (button instanceof HTMLButtonElement && button.dataset.field) {
      return this.#afterSaving(() => {
        desk.editing.press(button);
        return desk.save();
      });
    }
    // A line's number is the one part of it that is not in a child.
    if (target.matches(".source li")) return this.#afterSaving(() => this.#commentOn(target));
    const line = target.matches("code") && getSelection()?.isCollapsed && around(target, "li");
    return line && around(line, ".source") ? this.#afterSaving(() => choose(line)) : undefined;
  }

  /** @param {KeyboardEvent} event @returns {Step | undefined} */
  forKey(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    const { desk } = this;
    const target = focused();
    if (!isText(event) || isTextBox(target)) this.#word = undefined;
    if (!isText(event) && (ctrlKey || metaKey || altKey)) {
      if (key === "Enter") return this.#shortcut("n");
      const isUndo = key.toLowerCase() === "z" && !event.shiftKey && !altKey &&
        !target.matches("textarea, [type=search]");
      return isUndo && !desk.editing.draft ? () => desk.undo() : undefined;
    }
    if (key === "Escape") return () => this.#leave();
    if (key === "Tab" && desk.editing.draft) {
      return this.#afterSaving(() => choose(tabStop(event.shiftKey)));
    }
    if (around(target, ".earlier") || target.matches("textarea")) return this.#inComment(key);
    if (isTextBox(target)) return this.#inField(event, target);

    const pane = around(target, ".source");
    const next = pane ? lineAfterKey(pane, key) : cellAfterKey(key);
    if (next) return () => choose(next);
    if (key === "Enter" && pane && target.matches(".source, li")) {
      return () => this.#commentOn(currentLine(pane));
    }
    if (key.match(/^Arrow(Up|Down)$/) && target.matches(".desk")) return this.#shortcut("s");
    return isText(event) ? this.#outsideFields(event) : this.#shortcut(key);
  }

  /** @param {string} key @returns {Step | undefined} */
  #inComment(key) {
    const target = focused();
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (target instanceof HTMLTextAreaElement) {
      const isAtEnd = target.selectionStart === target.value.length;
      const offered = step === 1 && isAtEnd && first(".earlier button");
      return offered ? () => choose(offered) : undefined;
    }
    const back = () => choose(around(target, ".comment")?.querySelector("textarea"));
    if (step === -1 && !target.previousSibling) return back;
    if (step) return () => choose(stepAmong(".earlier button", step));
    return [...key].length > 1 ? undefined : () => (back(), type(key));
  }

  /** @param {KeyboardEvent} event @param {import("./dom.js").TextBox} box @returns {Step | undefined} */
  #inField(event, box) {
    const { key } = event;
    if (box.type === "search") {
      const found = first(".grid tr:not([hidden]) .name");
      if (key === "ArrowDown") return () => choose(found);
      return key === "Enter" && found ? () => (choose(found), this.forClick(found)?.()) : undefined;
    }
    if (key === "Enter") {
      const next = box.matches(POINTS) ? stepAmong(POINTS, 1) : around(box, ".check");
      return this.#afterSaving(() => choose(next?.isConnected ? next : the("main")));
    }
    if (key === "ArrowDown" || key === "ArrowUp") return this.#shortcut("s");
    const { draft } = this.desk.editing;
    // After a space, as in "3 cases", a letter is text. So is the slash in "7/10".
    const isNumber = box.dataset.most !== undefined && !draft?.problem && !box.value.endsWith(" ");
    if (!isNumber || !`${MOVES}c?[]${draft ? "" : "/"}`.includes(key)) return undefined;
    if (!draft) this.#addToWord(event).isFromField = true;
    return this.#shortcut(key);
  }

  /**
   * A capital starts a new word. So does a move to another student, unless it may be in "unused".
   * @param {KeyboardEvent} event
   */
  #addToWord({ key, timeStamp: at }) {
    const last = this.#word;
    if (last && at - last.at < PAUSE_MS) {
      const keys = last.keys + key;
      const isStart = /\p{Lu}/u.test(key)
        ? !readsAsText(last.keys)
        : MOVES.includes(key) && !readsAsText(keys) && !last.keys.endsWith("u");
      if (!isStart) return this.#word = { ...last, keys, at };
    }
    const takeBack = this.desk.editing.checkpoint();
    return this.#word = { keys: key, at, isFromField: false, takeBack };
  }

  /** @param {KeyboardEvent} event @returns {Step | undefined} */
  #outsideFields(event) {
    const { key, repeat } = event;
    // Held down, it would answer one question after another, or undo everything.
    if (repeat && "pfu".includes(key)) return () => {};
    const { keys, isFromField, takeBack } = this.#addToWord(event);
    // A space by itself scrolls, or presses a button.
    if (keys === " ") return this.#word = undefined;
    const check = around(focused(), ".check");
    if (!readsAsText(keys)) {
      if (!"pf".includes(key)) return this.#shortcut(key);
      if (!check) return () => sayIgnored(key, "choose a check first, with e");
      // Typed in a field, "keep" would pass a check of the student before.
      return isFromField && keys.includes("e") ? () => sayIgnored(key) : this.#shortcut(key);
    }
    // A number goes to the chosen check, or else to the first open row.
    const box = check ? first("input", check) : first(":required:placeholder-shown");
    if (box && /[\d.,-]/.test(key) && !readsAsText(keys.slice(0, -1))) {
      return () => (choose(box), type(key));
    }
    return async () => {
      takeBack();
      // Backspace or Enter may follow, and must find nothing to clear or press.
      if (around(focused(), ".check, button")) the("main").focus({ preventScroll: true });
      await this.desk.save();
      sayIgnored(keys);
    };
  }

  /** @param {string} key @returns {Step | undefined} */
  #shortcut(key) {
    const { desk } = this;
    /** @type {Record<string, Step>} */
    const moves = {
      "/": () => first("[type=search]") ? choose(first("[type=search]")) : desk.go("#?find"),
      "g": () => choose(stepAmong(POINTS, 1)),
      "e": () => choose(stepAmong(".check", 1)),
      "E": () => choose(stepAmong(".check", -1)),
      "]": () => stepThroughSource(1),
      "[": () => stepThroughSource(-1),
      "u": () => desk.undo(),
      "m": startMending,
    };
    if (Object.hasOwn(moves, key)) return this.#afterSaving(moves[key]);

    const selector = `[aria-keyshortcuts~="${CSS.escape(key)}"]`;
    const check = around(focused(), ".check");
    const target = (check && first(selector, check)) ?? first(`${selector}:not(.check *)`);
    if (!target) return undefined;
    if (target.matches(".source")) return this.#afterSaving(() => choose(currentLine(target)));
    if (target.matches("[popovertarget]")) return () => target.click();
    if (!target.matches("a, button")) {
      return this.#afterSaving(() => choose(first("button", target) ?? target));
    }
    // Past the last student, the next keys must not go to that student again.
    if (target.matches("a:not([href])")) return () => this.#backToList();
    const press = this.forClick(target);
    if (!press || !check?.matches(".question") || !check.contains(target)) return press;
    return async () => {
      await press();
      const next = first(".question:focus-within ~ .question.open") ?? first(".question.open");
      if (next) choose(next, "center");
      else the("main").focus();
    };
  }

  /** @param {HTMLElement | undefined} line */
  #commentOn(line) {
    const box = line && commentBox(line);
    this.desk.editing.fill();
    choose(box);
  }

  #backToList() {
    return first(".grid") ? undefined : this.desk.go(first(".compare") ? "#similar" : "#");
  }

  /** Esc cancels a short field, leaves a comment as it stands, and otherwise goes back to the list. */
  #leave() {
    const { desk } = this;
    const target = focused();
    const help = first(":popover-open");
    if (help) return help.hidePopover();
    if (around(target, ".earlier")) {
      return around(target, ".comment")?.querySelector("textarea")?.focus();
    }
    if (!isTextBox(target) && !desk.editing.draft) return this.#backToList();
    desk.editing.cancel();
    const line = around(target, ".source li");
    around(target, "details")?.removeAttribute("open");
    choose(line ?? around(target, ".check") ?? the("main"));
    if (line && isTextBox(target) && target.value === "") target.parentElement?.remove();
    return desk.isWritable ? desk.save() : undefined;
  }
}
