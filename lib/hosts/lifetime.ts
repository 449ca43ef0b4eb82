import { causeOf, STATUS } from "../core/errors.ts";
import { writeStderr } from "./stdio.ts";

type Cleanup = () => void | Promise<void>;

const TERMINATED = 143;
const HUNG_UP = 129;
const QUIT = 131;

/** How the process ends: whatever the cause, its clean-ups run once, newest first. */
export class Lifetime {
  readonly #cleanups = new Set<Cleanup>();
  #ending?: Promise<never>;

  /** Set once the end has begun. Work that should go no further awaits it. */
  get ending(): Promise<never> | undefined {
    return this.#ending;
  }

  /** Adds a clean-up, and returns the function that withdraws it. */
  atExit(cleanup: Cleanup): () => void {
    this.#cleanups.add(cleanup);
    return () => void this.#cleanups.delete(cleanup);
  }

  /** Only the first call counts: under `deno task`, a terminal's signals arrive twice. */
  exit(status: number): Promise<never> {
    return this.#ending ??= this.#cleanUpAndExit(status);
  }

  listenToSignals(): void {
    Deno.addSignalListener("SIGINT", () => {
      // The shell's prompt should not start behind the ^C.
      if (!this.#ending && Deno.stderr.isTerminal()) writeStderr("\n");
      this.exit(STATUS.interrupted);
    });
    Deno.addSignalListener("SIGTERM", () => this.exit(TERMINATED));
    Deno.addSignalListener("SIGQUIT", () => this.exit(QUIT));
    // Deno ends on this signal even under `nohup`, so it may as well end cleanly.
    Deno.addSignalListener("SIGHUP", () => this.exit(HUNG_UP));
    if (Deno.build.os === "windows") {
      return Deno.addSignalListener("SIGBREAK", () => this.exit(STATUS.interrupted));
    }
    // Ctrl-Z would stop the game but not `deno task`, which hangs the terminal.
    Deno.addSignalListener("SIGTSTP", () => {});
    // A write past `ulimit -f` should fail with an error that can be reported, not kill us.
    Deno.addSignalListener("SIGXFSZ", () => {});
  }

  async #cleanUpAndExit(status: number): Promise<never> {
    for (const cleanup of [...this.#cleanups].reverse()) {
      try {
        await cleanup();
      } catch (error) {
        if (causeOf(error)) writeStderr(`${causeOf(error)}\n`);
      }
    }
    Deno.exit(status);
  }
}
