// Waits until a program wants input or ends. It polls: no event tells that a process has blocked.

import { setImmediate } from "node:timers";
import { type Child, killedBy } from "./child.ts";
import type { Exit, Stop } from "./stop.ts";

/** How long a program that may be waiting must print nothing. It may think for a second. */
const QUIET_MS = 1500;
/** Most programs answer sooner than this, and a timer would be the larger part of the wait. */
const NAPPING_MS = 4;
const LONGEST_SLEEP_MS = 10;
/** From SIGILL to SIGSEGV, and the two that a limit sends. */
const CRASHES = [4, 5, 6, 7, 8, 9, 11, 24, 25];

/** Asked again and again whether to stop waiting. `isIdle` means that the program may be ready. */
export type IsReady = (quietMs: number, isIdle: boolean) => boolean;

export interface Watching {
  readonly child: Child;
  readonly isConfined: boolean;
  readonly timeoutSeconds: number;
  readonly mostOutputBytes: number;
  /** Set once this process has begun to end. */
  ending(): Promise<never> | undefined;
}

/** A sandbox turns a signal into a status, as a shell does. */
function unwrapped(ending: Exit): Exit {
  const signal = ending.kind === "exited" ? ending.status - 128 : 0;
  return CRASHES.includes(signal) ? killedBy(signal) : ending;
}

export class Waiter {
  readonly #watching: Watching;
  readonly #take: (bytes: Uint8Array) => void;
  #lastTurn = performance.now();
  #isCancelled = false;

  /** `take` is given the output, up to the limit. */
  constructor(watching: Watching, take: (bytes: Uint8Array) => void) {
    this.#watching = watching;
    this.#take = take;
  }

  async wait(hurry?: IsReady): Promise<Stop> {
    const { child, isConfined, timeoutSeconds, mostOutputBytes } = this.#watching;
    const started = performance.now();
    let lastOutput = started;
    let room = mostOutputBytes;
    while (true) {
      await this.#watching.ending();
      if (this.#isCancelled) return { kind: "killed", signal: "SIGKILL" };
      // The state comes first: all that was printed before it is then sure to be read.
      const ending = child.ending();
      const activity = ending ? "busy" : child.activity();
      for (let bytes; (bytes = child.read());) {
        this.#take(bytes.subarray(0, room));
        if ((room -= bytes.length) < 0) return { kind: "flood" };
        lastOutput = performance.now();
      }
      if (ending) return isConfined ? unwrapped(ending) : ending;
      const now = performance.now();
      const [quietMs, isIdle] = [now - lastOutput, activity === "idle"];
      if (activity === "asking" || (isIdle && quietMs >= QUIET_MS) || hurry?.(quietMs, isIdle)) {
        return { kind: "waiting" };
      }
      if (now - started > 1000 * timeoutSeconds) return { kind: "timeout" };
      await this.#rest(quietMs);
    }
  }

  /** The child is about to be closed, and must not be looked at again. */
  cancel(): void {
    this.#isCancelled = true;
  }

  async #rest(quietMs: number): Promise<void> {
    if (quietMs > NAPPING_MS) {
      const ms = Math.min(quietMs / 16, LONGEST_SLEEP_MS);
      await new Promise((resolve) => setTimeout(resolve, ms));
    } else if (performance.now() - this.#lastTurn > NAPPING_MS) {
      // Signals, timers and other runs need their turn.
      await new Promise((resolve) => setImmediate(resolve));
    } else return this.#watching.child.nap();
    this.#lastTurn = performance.now();
  }
}
