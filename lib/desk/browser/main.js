// Runs in the browser, as do the other scripts here: shows the view that the address names.
// The page holds the text of their exports, so they can define nothing else.

import { Editing } from "./editing.js";
import { arrangeGrid, listenToGrid } from "./grid.js";
import { choose, listenToKeys } from "./keys.js";
import { ask } from "./outbox.js";
import { patch } from "./patch.js";
import { listenToSource, stepThroughSource } from "./source.js";

export function packedView(route) {
  const packed = [...document.querySelectorAll("[data-route]")];
  const { text } = packed.find(({ dataset }) => dataset.route === route) ?? packed[0];
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")))
    .text();
}

/** Without a `classId`, the page is index.html, and read-only. */
export function runPage(classId) {
  const view = document.getElementById("view");
  const editing = new Editing(classId, () => show());
  let shown = {};
  let latest;

  function arrive(check, cameFrom) {
    const find = (selector, test) => [...view.querySelectorAll(selector)].find(test);
    const back = find(".name, .narrow .look a", ({ hash }) => hash === `#${cameFrom}`);
    const target = find(".check", ({ dataset }) => dataset.check === decodeURIComponent(check)) ??
      find(".phrase", (card) => !card.querySelector("[aria-pressed=true]")) ??
      find(":required:enabled", ({ value }) => value === "");
    if (cameFrom === "find") view.querySelector("[type=search]").select();
    else if (back) back.focus();
    else if (target) choose(target);
    else if (view.querySelector(".compare")) stepThroughSource(1);
    // The arrow keys scroll what has the focus.
    else view.querySelector("main").focus();
  }

  async function show() {
    const [route, check = ""] = location.hash.slice(1).split("?");
    const request = latest = classId
      ? ask(`view?route=${encodeURIComponent(route)}`)
      : packedView(route);
    const html = await request.catch((error) => error);
    if (request !== latest) return;
    editing.setTrouble(html instanceof Error ? html.message : "");
    if (html instanceof Error) {
      // The old view stays in use, under its own address.
      if (shown.route !== undefined) history.replaceState(null, "", `#${shown.route}`);
      else if (route !== "") location.hash = "";
      view.inert = false;
      return;
    }
    // The grid is sorted here, so patching it for nothing would move the focus.
    if (route !== "" || html !== shown.html) {
      const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
      if (route === shown.route) patch(view, fresh, (node) => editing.isInUse(node));
      else view.replaceChildren(fresh);
      document.title = `${view.querySelector("h1").textContent}: marks`;
      arrangeGrid();
    }
    editing.fill();
    const cameFrom = check === "find" && route === "" ? check : shown.route;
    shown = { route, html };
    if (!view.inert) return;
    view.inert = false;
    arrive(check, cameFrom);
  }

  addEventListener("hashchange", () => {
    // What is typed while the next student loads must not go to the last one.
    editing.commit();
    view.inert = true;
    show();
  });
  addEventListener("focus", () => show());
  listenToGrid();
  listenToSource((line) => editing.commentOn(line));
  listenToKeys();
  view.inert = true;
  show();
}
