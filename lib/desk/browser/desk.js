// The page as a whole: shows the view that the address names, and keeps it in step with the disk.

import { all, around, choose, element, first, focused, the } from "./dom.js";
import { controlsOf, Editing } from "./editing.js";
import { editInWords, say, showRefused, showStatus } from "./foot.js";
import { Grid } from "./grid.js";
import { ask, needsTheMarker } from "./outbox.js";
import { patch } from "./patch.js";
import { Queue } from "./queue.js";
import { stepThroughSource } from "./source.js";

const RETRY_MS = 500;

/** A view that index.html carries. @param {string} route */
function unpack(route) {
  const packed = all("script[data-route]");
  const { textContent } = packed.find(({ dataset }) => dataset.route === route) ?? packed[0];
  const bytes = Uint8Array.from(atob(textContent ?? ""), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")))
    .text();
}

export class Desk {
  grid = new Grid();
  queue = new Queue(() => this.#showStatus());
  /** The route of the view that is shown. @type {string | undefined} */
  #route;
  /** Why the view could not be fetched. */
  #trouble = "";
  /** Counts views and saves, so that a view that was asked for before one of them is not shown. */
  #changes = 0;
  /** The disk may have changed since the view was fetched. */
  #isBehind = false;
  #isLoading = false;
  /** How each view was left. @type {Map<string, { top: number, list: string, link: string | null }>} */
  #places = new Map();

  /** @param {string} [classId] Without it, the page is index.html, and read-only. */
  constructor(classId) {
    this.isWritable = classId !== undefined;
    this.editing = new Editing(classId ?? "", (edit) => {
      this.#changes++;
      this.#isBehind = true;
      say(editInWords(edit));
    }, () => this.#showStatus());

    addEventListener("hashchange", ({ newURL }) => {
      this.queue.add(() => this.go(new URL(newURL).hash));
    });
    this.queue.add(() => this.go(location.hash));
    if (classId === undefined) return;
    this.#keepSaved();
    this.#followAddress(classId);
  }

  /** A new `review` opens a new tab, which gives its address to those that hold unsaved changes. @param {string} classId */
  #followAddress(classId) {
    let path = location.pathname;
    const follow = () => history.replaceState(null, "", path + location.hash);
    const tabs = new BroadcastChannel(classId);
    tabs.postMessage(path);
    tabs.onmessage = ({ data }) => {
      path = data;
      follow();
      this.#refresh();
    };
    addEventListener("popstate", follow);
  }

  #keepSaved() {
    const { editing, queue } = this;
    addEventListener("focusout", ({ target }) => {
      const isLeft = () =>
        editing.draft?.box === target && (focused() !== target || !document.hasFocus());
      if (isLeft()) setTimeout(() => queue.add(() => isLeft() && this.save()));
    });
    addEventListener("beforeunload", (event) => {
      editing.commit();
      editing.outbox.send();
      if (editing.draft || editing.outbox.edits.length > 0 || queue.typedAhead) {
        event.preventDefault();
      }
    });
    for (const type of ["scroll", "resize"]) {
      addEventListener(type, () => editing.showProblem(), { capture: true });
    }
    // An editor may have been at work.
    for (const type of ["focus", "visibilitychange"]) {
      addEventListener(type, () => {
        this.#changes++;
        this.#isBehind ||= !document.hidden;
      });
    }
    // Before the queue, in which Esc would only wait its turn.
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#isStuck) return;
      event.preventDefault();
      this.#isLoading = false;
    }, { capture: true });
    // The version of the folder that the view shows. A command or another tab changes it.
    let shown = "";
    const retry = async () => {
      const version = document.hidden ? shown : await ask("version");
      const isWanted = version !== shown || this.#isBehind || this.#trouble ||
        editing.outbox.edits.some((edit) => !needsTheMarker(edit)) || first("[data-waiting]");
      if (isWanted && await this.#refresh() && typeof version === "string") shown = version;
      setTimeout(retry, RETRY_MS);
    };
    retry();
  }

  /** Keys wait for a view, and the foot says why it may not come. */
  get #isStuck() {
    return this.#isLoading && Boolean(this.#trouble || this.editing.outbox.trouble);
  }

  #showStatus() {
    if (!this.isWritable) return;
    const trouble = this.#trouble && this.#trouble + (this.#isStuck ? ". Esc stops waiting" : "");
    this.editing.showProblem();
    showStatus(this.editing, trouble, this.queue.typedAhead);
    showRefused(this.editing, () => this.queue.add(() => this.save(true)));
  }

  /** Gives nothing, and notes why, if the view cannot be had. @param {string} route */
  async #fetch(route) {
    const answer =
      await (this.isWritable ? ask(`view?route=${encodeURIComponent(route)}`) : unpack(route));
    this.#trouble = typeof answer === "string" ? "" : answer.cause;
    this.#showStatus();
    return typeof answer === "string" ? answer : undefined;
  }

  /** @param {string} route @param {string} html */
  #draw(route, html) {
    const fresh = document.adoptNode(element("template", { innerHTML: html }).content);
    the("main", fresh).dataset.route = route;
    this.grid.arrange(fresh);
    this.grid.linkNeighbours(fresh);
    if (route === this.#route) patch(the("#view"), fresh, (node) => this.editing.isInUse(node));
    else the("#view").replaceChildren(fresh);
    this.#route = route;
    this.#changes++;
    this.#isBehind = false;
    document.title = `${the("h1").textContent}: marks`;
    this.editing.fill();
    this.#showStatus();
  }

  /** Catches up with the disk, without holding up any key. Gives false if it could not. */
  async #refresh() {
    if (this.queue.isBusy) return false;
    await this.editing.outbox.send();
    const [route, changes] = [this.#route ?? "", this.#changes];
    const html = await this.#fetch(route);
    if (!html || changes !== this.#changes || this.queue.isBusy) return false;
    this.#draw(route, html);
    return true;
  }

  /** Saves what was typed, and shows the result. Gives false if a field holds a bad value. */
  async save(isRedrawn = false) {
    const isGood = await this.editing.finish();
    const route = this.#route ?? "";
    const html = isGood && (this.#isBehind || isRedrawn) && await this.#fetch(route);
    await this.queue.returnFocus();
    if (html) this.#draw(route, html);
    return isGood;
  }

  /** Has `review` do something that is no edit, and says its answer. @param {string} path */
  async request(path) {
    const answer = await ask(path, {});
    say(typeof answer === "string" ? answer : `${answer.cause}.`);
    await this.save(true);
  }

  /** Takes back the last change, in sight of it. */
  async undo() {
    const { last } = this.editing;
    if (!last) return say("There is nothing to undo.");
    if (last.route !== this.#route && !await this.go(`#${last.route}`)) return;
    const check = around(focused(), ".check");
    the("main").focus();
    this.editing.undo();
    await this.save(true);
    const [field] = controlsOf(last.field);
    // The focus stays out of a field, in which another `u` would be only a letter.
    choose(around(field, ".check") ?? check);
    field?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows another view, once what was typed is saved. The keys that follow are meant for that view,
   * so it is asked for until it comes, or until Esc gives them up.
   * @param {string} hash A route, and after a `?` the check to choose.
   */
  async go(hash) {
    const [route, part = ""] = hash.slice(1).split("?");
    const cameFrom = this.#route;
    this.#notePlace();
    /** @type {string | undefined} */
    let html;
    the("#view").ariaBusy = "true";
    this.queue.borrowFocus();
    this.#isLoading = true;
    if (!await this.editing.finish()) this.#isLoading = false;
    while (this.#isLoading && !(html = await this.#fetch(route)) && cameFrom !== undefined) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    await this.queue.returnFocus();
    this.#isLoading = false;
    the("#view").ariaBusy = null;

    if (html) {
      if (location.hash.slice(1) !== hash.slice(1)) history.pushState(null, "", hash);
      this.#draw(route, html);
      this.#arrive(route, decodeURIComponent(part), cameFrom);
    } else if (cameFrom === undefined) {
      if (route !== "") await this.go("#");
    } else {
      history.replaceState(null, "", `#${cameFrom}`);
      if (!this.editing.draft) {
        if (this.queue.typedAhead) say(`These keys did nothing: ${this.queue.typedAhead}`);
        this.queue.clear();
      }
    }
    return Boolean(html);
  }

  #notePlace() {
    if (this.#route === undefined) return;
    const list = around(focused(), ".look") || !first(".grid") ? ".look" : ".grid";
    const link = focused().getAttribute("href");
    this.#places.set(this.#route, { top: the("main").scrollTop, list, link });
  }

  /**
   * Puts the focus where the marker's next key is most likely meant.
   * @param {string} route
   * @param {string} part
   * @param {string | undefined} cameFrom
   */
  #arrive(route, part, cameFrom) {
    const main = the("main");
    const { top = 0, list = ".grid", link } = this.#places.get(route) ?? {};
    main.scrollTop = top;
    const waysBack = [...all(`${list} a`), ...all(".name")].filter((each) =>
      each.getAttribute("href")?.split("?")[0] === `#${cameFrom}` && each.checkVisibility()
    );
    const target = (part === "find" ? first("[type=search]") : null) ??
      all(".check").find(({ dataset }) => dataset.check === part) ??
      waysBack.find((each) => each.getAttribute("href") === link) ?? waysBack[0] ??
      first(".question.open") ??
      // The key of a notice's button would be only a letter in a field.
      (first(".notice kbd") ? null : first(":required:placeholder-shown"));
    // The arrow keys scroll what has the focus.
    main.focus({ preventScroll: true });
    if (target) choose(target);
    else if (main.matches(".compare")) stepThroughSource(1);
  }
}
