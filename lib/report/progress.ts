import { writeStderr } from "../hosts/stdio.ts";
import { isDumbTerminal } from "../hosts/terminal.ts";

const REFRESH_MS = 500;
const CLEAR_LINE = "\r\x1b[K";

/** A counter on stderr's last line, if that is a terminal. A short run ends before it appears. */
export class Progress {
  done = 0;
  #isShown = false;
  readonly #timer?: ReturnType<typeof setInterval>;

  /** `total` is how many transcripts there are, or else a function that says how far work is. */
  constructor(total: number | (() => string), wanted: boolean) {
    if (!wanted || !Deno.stderr.isTerminal() || isDumbTerminal()) return;
    const startedAt = performance.now();
    this.#timer = setInterval(() => {
      const seconds = Math.floor((performance.now() - startedAt) / 1000);
      const state = typeof total === "number" ? `${this.done} of ${total} replayed` : total();
      writeStderr(`${CLEAR_LINE}${state}, ${seconds} s`);
      this.#isShown = true;
    }, REFRESH_MS);
  }

  /** Makes way for other output. */
  hide(): void {
    if (this.#isShown) writeStderr(CLEAR_LINE);
    this.#isShown = false;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.hide();
  }
}
