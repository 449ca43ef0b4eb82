// Chromium, for the pages that `mark` writes. It is loaded late: importing a test needs no permission.

import { findTool } from "../../lib/process/sandbox/tools.ts";

export async function openPage(path: string, width = 1200, height = 800) {
  const { chromium } = await import("npm:playwright-core@1.66.1");
  const browser = await chromium.launch({ executablePath: findTool("chromium")!.path });
  const page = await browser.newPage({ viewport: { width, height }, offline: true });
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  await page.goto(`file://${path.split("/").map(encodeURIComponent).join("/")}`);
  return { page, problems, [Symbol.asyncDispose]: () => browser.close() };
}
