// Text that is shown a screenful at a time.

import type { Host, InteractiveHost, Size } from "../core/host.ts";
import { printable } from "../core/text.ts";
import { topAndBottom, wrap } from "./layout.ts";
import { openScreen } from "./screen.ts";
import { type Paint, painter } from "./style.ts";

export const SMALLEST_WINDOW: Size = { columns: 40, rows: 16 };

/** What to show in place of everything else, if the window is too small. */
export function tooSmallLines({ columns, rows }: Size): string[] | undefined {
  const { columns: fewestColumns, rows: fewestRows } = SMALLEST_WINDOW;
  if (columns >= fewestColumns && rows >= fewestRows) return undefined;
  const advice = `Enlarge it to ${fewestColumns}x${fewestRows}, or press q to quit.`;
  return wrap(`Window too small. ${advice}`, columns);
}

/** Text that takes over the window, a screenful at a time, until it has been read. */
export class Page {
  #lines: readonly string[] = [];

  get isOpen(): boolean {
    return this.#lines.length > 0;
  }

  open(lines: readonly string[]): void {
    this.#lines = lines;
  }

  render({ rows }: Size, paint: Paint): string[] {
    const hasMore = this.#lines.length > rows - 2;
    const prompt = hasMore ? "Press space for more, or q to go back." : "Press space to go on.";
    return topAndBottom(this.#lines, ["", paint(prompt, "dim")], rows);
  }

  press(key: string, { rows }: Size): void {
    if (key === "q" || key === "escape") this.#lines = [];
    else if (key !== "hover") this.#lines = this.#lines.slice(rows - 2);
  }
}

/** Shows lines on a screen of their own, until they have been read. */
export async function showPage(host: InteractiveHost, lines: readonly string[]): Promise<void> {
  const paint = painter(host.terminal.colour);
  const page = new Page();
  page.open(lines);
  const screen = openScreen(host, (size) => page.render(size, paint), { mouse: false });
  try {
    for (let key; page.isOpen && (key = await screen.nextKey());) {
      page.press(key.name, host.terminal.size());
    }
  } finally {
    screen.close();
  }
}

/** The lines that something prints or warns of, for a screen to show in a place of its own. */
export async function captureLines(
  host: Host,
  print: (host: Host) => Promise<void>,
): Promise<string[]> {
  let text = "";
  await print({
    ...host,
    write: (data) => void (text += data),
    warn: (message) => void (text += `${printable(message)}\n`),
  });
  return text.split("\n").slice(0, -1);
}
