import { writeStderr } from "../../hosts/stdio.ts";
import { isDumbTerminal } from "../../hosts/terminal.ts";

const REFRESH_MS = 500;
const CLEAR_LINE = "\r\x1b[K";
const WIDTH = 24;

/** The bar's text. The time left is a guess from the pace so far. */
export function barText(done: number, total: number, seconds: number): string {
  const filled = Math.floor(WIDTH * done / total);
  const left = Math.ceil(seconds / done * (total - done));
  const guess = done < 2
    ? ""
    : `, about ${left < 90 ? `${left} s` : `${Math.round(left / 60)} min`} left`;
  return `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${done} of ${total}${guess}`;
}

/** A bar on stderr's last line, if that is a terminal. */
export class ProgressBar {
  #done = 0;
  #timer?: ReturnType<typeof setInterval>;
  readonly #startedAt = performance.now();

  constructor(readonly total: number) {
    if (total === 0 || !Deno.stderr.isTerminal() || isDumbTerminal()) return;
    this.#timer = setInterval(() => this.#draw(), REFRESH_MS);
    this.#draw();
  }

  /** Counts one more, and lets `print` write above the bar. */
  advance(print: () => void): void {
    this.#done++;
    if (this.#timer !== undefined) writeStderr(CLEAR_LINE);
    print();
    this.#draw();
  }

  #draw(): void {
    if (this.#timer === undefined) return;
    const text = barText(this.#done, this.total, (performance.now() - this.#startedAt) / 1000);
    writeStderr(CLEAR_LINE + text.slice(0, (Deno.consoleSize().columns || 80) - 1));
  }

  [Symbol.dispose](): void {
    if (this.#timer !== undefined) writeStderr(CLEAR_LINE);
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
