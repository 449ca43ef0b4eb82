// Chromium, for the marker's page. It is loaded late: importing a test needs no permission.

import { findTool } from "../../lib/driver/sandbox/tools.ts";
import { deepEqual } from "./assert.ts";
import { until } from "./system.ts";

const PATIENCE_MS = 20_000;

/** Opens an address, or a file with no network. */
export async function openPage(place: string, width = 1200, height = 800) {
  const { chromium } = await import("npm:playwright-core@1.66.1");
  const browser = await chromium.launch({ executablePath: findTool("chromium")!.path });
  const offline = !place.startsWith("http:");
  const context = await browser.newContext({ viewport: { width, height }, offline });
  const page = await context.newPage();
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(offline ? `file://${place.split("/").map(encodeURIComponent).join("/")}` : place);

  const texts = (selector: string) => page.locator(`${selector}:visible`).allTextContents();
  return {
    page,
    problems,
    /** Each key waits for the view that the last one led to. */
    async press(...keys: string[]) {
      for (const key of keys) {
        await page.locator("#view:not([inert])").waitFor();
        await page.keyboard.press(key);
      }
    },
    /** Waits until the visible matches have these texts. */
    async sees(selector: string, ...wanted: string[]) {
      const seen = async () => (await texts(selector)).map((text) => text.trim());
      const end = Date.now() + PATIENCE_MS;
      await until(
        selector,
        async () => String(await seen()) === String(wanted) || Date.now() > end,
      );
      deepEqual(await seen(), wanted);
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
