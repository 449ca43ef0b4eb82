// A real browser, for the marker's page. It is loaded late: importing a test needs no permission.

import { pathToFileURL } from "node:url";
import type { Browser, KeyInput, Page } from "npm:puppeteer-core@26.3.0";
import { findTool } from "../../lib/driver/sandbox/tools.ts";
import { deepEqual } from "./assert.ts";

/** Only a test that has failed waits this long, so it is far more than a busy machine needs. */
const PATIENCE_MS = 300_000;

export async function launch(name: "chromium" | "firefox-esr") {
  const { launch } = await import("npm:puppeteer-core@26.3.0");
  const options = {
    executablePath: findTool(name)!.path,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
  };
  if (name === "firefox-esr") return launch({ ...options, browser: "firefox" });
  // Chromium's sandbox does not start as root.
  const args = ["--disable-gpu", "--disable-component-update"];
  return launch({ ...options, args: Deno.uid() ? args : [...args, "--no-sandbox"] });
}

/** Waits until `read` gives what is wanted, and else fails with what it gave. */
export async function eventually(read: () => unknown, wanted: unknown) {
  for (const end = performance.now() + PATIENCE_MS;;) {
    try {
      return deepEqual(await read(), wanted);
    } catch (error) {
      if (performance.now() > end) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}

/**
 * Runs in the page. The desk tells words apart by the time between keys, which a busy machine would
 * stretch. So that time stands still, but for the key `{Pause}`, which the desk does not see.
 */
function stopKeyboardClock() {
  let value = 0;
  addEventListener("keydown", (event) => {
    Object.defineProperty(event, "timeStamp", { value });
    if ((event as KeyboardEvent).key !== "Pause") return;
    value += 60_000;
    event.stopImmediatePropagation();
  }, { capture: true });
}

/** The marker's hands and eyes on one tab. No key waits for the page: the page must keep up. */
function tabOf(page: Page) {
  const texts = (selector: string) =>
    page.$$eval(selector, (all) =>
      all.filter((each) => each.checkVisibility())
        .map((each) =>
          (each.matches("input, textarea") ? (each as HTMLInputElement).value : each.textContent)
            .trim()
        ));
  return {
    page,
    /** Keys that are no letters stand in braces, as in `8{Enter}` and `{Control+z}`. */
    async type(text: string, delay = 0) {
      for (const [letters, chord] of text.matchAll(/\{(.+?)\}|[^{]+/g)) {
        const keys = (chord?.split("+") ?? []) as KeyInput[];
        for (const key of keys) await page.keyboard.down(key);
        for (const key of keys.reverse()) await page.keyboard.up(key);
        if (!chord) await page.keyboard.type(letters, { delay });
      }
    },
    /** Waits until the visible matches have these texts or values. */
    sees: (selector: string, ...wanted: string[]) => eventually(() => texts(selector), wanted),
    /** From now on, each request takes this long on its way there, and as long on its way back. */
    slowDown: (ms: number) =>
      page.evaluate((ms) => {
        const direct = fetch;
        const pause = () => new Promise((resolve) => setTimeout(resolve, ms));
        globalThis.fetch = (...request) => pause().then(() => direct(...request)).finally(pause);
      }, ms),
    /** No request goes out until the function that it gives is called. */
    async holdRequests() {
      const release = await page.evaluateHandle(() => {
        const direct = fetch;
        const { promise, resolve } = Promise.withResolvers<void>();
        globalThis.fetch = (...request) => promise.then(() => direct(...request));
        return resolve;
      });
      return () => release.evaluate((resolve) => resolve());
    },
  };
}

/** Opens an address or a file, with storage of its own. */
export async function openPage(browser: Browser, place: string, width = 1200, height = 800) {
  const context = await browser.createBrowserContext();
  const problems: string[] = [];
  async function openTab(address: string) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.evaluateOnNewDocument(stopKeyboardClock);
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => {
      if (!message.text().startsWith("Failed to load")) problems.push(message.text());
    });
    page.on("dialog", (dialog) => dialog.accept());
    await page.setViewport({ width, height });
    await page.goto(address);
    await page.waitForSelector("main");
    return tabOf(page);
  }
  return {
    ...await openTab(place.startsWith("http:") ? place : pathToFileURL(place).href),
    openTab,
    /** Fails if a script has thrown, or the browser has complained. */
    async [Symbol.asyncDispose]() {
      await context.close();
      deepEqual(problems, []);
    },
  };
}
