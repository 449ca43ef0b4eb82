// The line that says how far a long run has come.

import { writeStderr } from "../hosts/stdio.ts";
import { isDumbTerminal } from "../hosts/terminal.ts";

const REFRESH_MS = 500;
const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;

/** A bar and a count. The time left is a guess from the pace so far. */
export function barText(done: number, total: number, seconds: number): string {
  const filled = Math.floor(BAR_WIDTH * done / total);
  const left = Math.ceil(seconds / done * (total - done));
  const guess = done < 2
    ? ""
    : `, about ${left < 90 ? `${left} s` : `${Math.round(left / 60)} min`} left`;
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done} of ${total}${guess}`;
}

/** Keeps stderr's last line up to date, if that is a terminal. A short run ends before it shows. */
export class Progress {
  readonly #text: (seconds: number) => string;
  readonly #startedAt = performance.now();
  #timer?: ReturnType<typeof setInterval>;
  #isShown = false;

  /** `text` words the line, given the whole seconds since the start. */
  constructor(text: (seconds: number) => string, isWanted: boolean = true) {
    this.#text = text;
    if (isWanted && Deno.stderr.isTerminal() && !isDumbTerminal()) {
      this.#timer = setInterval(() => this.show(), REFRESH_MS);
    }
  }

  /** Draws the line now, without waiting for the next refresh. */
  show(): void {
    if (this.#timer === undefined) return;
    const text = this.#text(Math.floor((performance.now() - this.#startedAt) / 1000));
    // A line that wrapped could not be cleared.
    writeStderr(CLEAR_LINE + text.slice(0, (Deno.consoleSize().columns || 80) - 1));
    this.#isShown = true;
  }

  /** Makes way for other output, until the next refresh. */
  hide(): void {
    if (this.#isShown) writeStderr(CLEAR_LINE);
    this.#isShown = false;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.hide();
  }
}
