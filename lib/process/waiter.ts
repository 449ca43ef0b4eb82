// Waits until a program wants input or ends. It polls: no event tells that a process has blocked.

import { setImmediate } from "node:timers";
import type { Child } from "./child.ts";
import { exitInSandbox } from "./sandbox/init.ts";
import type { Stop } from "./stop.ts";

/** An idle program counts as waiting after this long without output. It may think for a second. */
const QUIET_MS = 1500;
/** For this long we poll with no timer: most programs answer before a timer could fire. */
const POLLING_MS = 4;
const LONGEST_SLEEP_MS = 10;

/** A caller's own test of whether the wait is over. `isIdle` means that it may want input. */
export type IsReady = (quietMs: number, isIdle: boolean) => boolean;

export interface WaitOptions {
  readonly child: Child;
  readonly folder: string;
  readonly isConfined: boolean;
  readonly timeoutSeconds: number;
  readonly mostOutputBytes: number;
  /** Set once this process has begun to end. */
  ending(): Promise<never> | undefined;
}

export class Waiter {
  readonly #options: WaitOptions;
  readonly #take: (bytes: Uint8Array) => void;
  #lastYield = performance.now();
  #isCancelled = false;

  /** `take` is given the output, up to the limit. */
  constructor(options: WaitOptions, take: (bytes: Uint8Array) => void) {
    this.#options = options;
    this.#take = take;
  }

  async wait(isReady?: IsReady): Promise<Stop> {
    const { child, isConfined, timeoutSeconds, mostOutputBytes } = this.#options;
    const started = performance.now();
    let lastOutput = started;
    let room = mostOutputBytes;
    while (true) {
      await this.#options.ending();
      if (this.#isCancelled) return { kind: "killed", signal: "SIGKILL" };
      // The state comes first: all that was printed before it is then sure to be read.
      const exit = child.exit();
      const activity = exit ? "busy" : child.activity();
      for (let bytes; (bytes = child.read());) {
        this.#take(bytes.subarray(0, room));
        if ((room -= bytes.length) < 0) return { kind: "flood" };
        lastOutput = performance.now();
      }
      if (exit) return isConfined ? exitInSandbox(exit, this.#options.folder) : exit;
      const now = performance.now();
      const [quietMs, isIdle] = [now - lastOutput, activity === "idle"];
      if (activity === "asking" || (isIdle && quietMs >= QUIET_MS) || isReady?.(quietMs, isIdle)) {
        return { kind: "waiting" };
      }
      if (now - started > 1000 * timeoutSeconds) return { kind: "timeout" };
      await this.#pause(quietMs);
    }
  }

  /** The child is about to be closed, and must not be looked at again. */
  cancel(): void {
    this.#isCancelled = true;
  }

  async #pause(quietMs: number): Promise<void> {
    if (quietMs > POLLING_MS) {
      const ms = Math.min(quietMs / 16, LONGEST_SLEEP_MS);
      await new Promise((resolve) => setTimeout(resolve, ms));
    } else if (performance.now() - this.#lastYield > POLLING_MS) {
      // Signals, timers and other runs need their turn.
      await new Promise((resolve) => setImmediate(resolve));
    } else return this.#options.child.briefWait();
    this.#lastYield = performance.now();
  }
}
