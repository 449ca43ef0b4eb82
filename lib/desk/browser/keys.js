// What each key and click means. Most keys press the element that names them in `aria-keyshortcuts`.

import { commentBox } from "./comments.js";
import { around, choose, first, focused, isTextBox, stepAmong, the } from "./dom.js";
import { say } from "./foot.js";
import { cellAfterKey } from "./grid.js";
import { currentLine, lineAfterKey, startMending, stepThroughSource } from "./source.js";
import { isText, tabStop, type } from "./typing.js";

/** @typedef {import("./queue.js").Step} Step */

/** These act in a field for a number, as does `c` straight after one. None decides anything. */
const KEYS_IN_NUMBERS = ["n", "j", "k", "?"];
/** These mean something in one view or another, so pressing one is no sign of typing a word. */
const SHORTCUTS = "njkgeEpfcsxdaymRu[]/? ";
/** A pause this long ends a word that was typed outside any field. */
const PAUSE_MS = 1000;
const POINTS = ".rubric input, .timing :required";

export class Keys {
  /** Text that was typed while no field had the focus. */
  #stray = { text: "", at: -Infinity };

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
    if (button?.matches(".mend")) return this.#afterSaving(startMending);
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
    if (!isText(event)) this.#stray.at = -Infinity;
    if (!isText(event) && (ctrlKey || metaKey || altKey)) {
      if (key === "Enter") return this.#shortcut("n");
      const isUndo = key === "z" && !altKey && !target.matches("textarea, [type=search]");
      return isUndo && !desk.editing.draft ? () => desk.undo() : undefined;
    }
    if (key === "Escape") return () => this.#leave();
    if (key === "Tab" && desk.editing.draft) {
      return this.#afterSaving(() => choose(tabStop(event.shiftKey)));
    }
    if (around(target, ".earlier") || target.matches("textarea")) return this.#inComment(key);
    if (isTextBox(target)) return this.#inField(key, target);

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

  /** @param {string} key @param {import("./dom.js").TextBox} box @returns {Step | undefined} */
  #inField(key, box) {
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
    const isShortcut = KEYS_IN_NUMBERS.includes(key) || key === "c" && draft && box.value !== "";
    if (!isShortcut || box.dataset.most === undefined || draft?.problem) return undefined;
    return this.#shortcut(key) ?? this.#afterSaving(() => box.select());
  }

  /**
   * A number goes to the chosen check, or else to the first open row. After any other key that is
   * no shortcut, the marker seems to be writing, and the rest of the word must not act as shortcuts.
   * @param {KeyboardEvent} event
   * @returns {Step | undefined}
   */
  #outsideFields({ key, timeStamp, repeat }) {
    // Held down, it would answer one question after another.
    if (repeat && "pf".includes(key)) return () => {};
    const isInWord = timeStamp - this.#stray.at < PAUSE_MS;
    const check = around(focused(), ".check");
    const needsCheck = !check && "pf".includes(key);
    if (!isInWord && !needsCheck && SHORTCUTS.includes(key)) return this.#shortcut(key);
    const box = check ? first("input", check) : first(":required:placeholder-shown");
    if (!isInWord && box && /[\d.,-]/.test(key)) return () => (choose(box), type(key));
    return () => {
      this.#stray = { text: isInWord ? this.#stray.text + key : key, at: timeStamp };
      const advice = needsCheck ? "choose a check first, with e" : "no field has the focus";
      say(`“${this.#stray.text}” did nothing: ${advice}. ? lists the keys.`);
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

  /** Esc cancels a short field, leaves a comment as it stands, and otherwise goes back to the list. */
  #leave() {
    const { desk } = this;
    const target = focused();
    const help = first(":popover-open");
    if (help) return help.hidePopover();
    if (around(target, ".earlier")) {
      return around(target, ".comment")?.querySelector("textarea")?.focus();
    }
    if (!isTextBox(target) && !desk.editing.draft) {
      return first(".grid") ? undefined : desk.go(first(".compare") ? "#similar" : "#");
    }
    desk.editing.cancel();
    const line = around(target, ".source li");
    around(target, "details")?.removeAttribute("open");
    choose(line ?? around(target, ".check") ?? the("main"));
    if (line && isTextBox(target) && target.value === "") target.parentElement?.remove();
    return desk.isWritable ? desk.save() : undefined;
  }
}
