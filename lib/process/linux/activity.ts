import type { Activity } from "../child.ts";
import { waitOf } from "./system_calls.ts";
import { Proc, type Thread } from "./proc.ts";

/** A timer further off than this is a runtime's housekeeping, not a program's pause. */
const LONGEST_PAUSE_MS = 4000;
/** /dev/tty, through which any program can reach its terminal. */
const OWN_TERMINAL = 5 << 8;

/** Tells from /proc whether a program, with its wrappers and children, is waiting for input. */
export class Watch {
  readonly #proc = new Proc();
  readonly #root: number;
  readonly #input: Deno.FileInfo;

  /** `inputFd` is our own descriptor of what the program reads. */
  constructor(root: number, inputFd: number) {
    this.#root = root;
    this.#input = Deno.statSync(`/proc/self/fd/${inputFd}`);
  }

  /** `takesKeys` is asked only of a program that sleeps: it may be polling the keyboard. */
  activity(takesKeys: () => boolean): Activity {
    const proc = this.#proc;
    const threads = proc.threads(this.#root);
    const turns = threads.length > 1 ? this.#turns(threads) : "";
    let reader: Thread | undefined;
    const running: Thread[] = [];
    let hasTimer = false;
    for (const thread of threads) {
      const call = proc.text(`${thread.path}/syscall`);
      if (call === undefined) {
        const state = proc.status(thread.path)?.[0];
        // One that is closed to us is taken for a wrapper, if it has children.
        if (state === "Z" || (state === "S" && proc.text(`${thread.path}/children`))) continue;
        return state === "S" ? "idle" : "busy";
      }
      if (this.#runs(call, thread)) running.push(thread);
      else {
        const { fds, timerMs } = waitOf(call, thread, proc);
        if (!reader && fds.some((fd) => this.#isInput(thread, fd))) reader = thread;
        hasTimer ||= timerMs < LONGEST_PAUSE_MS;
      }
    }
    // A main thread that reads may be asking, even if another of its threads never rests.
    if (running.length > 0) {
      return running.every(({ pid }) => pid === reader?.tid) ? "idle" : "busy";
    }
    if (!reader) return hasTimer && takesKeys() ? "idle" : "busy";
    if (hasTimer) return "idle";
    // Threads are seen one by one. They all slept at once only if none has had a turn since.
    const now = proc.threads(this.#root);
    if (now.length !== threads.length) return "busy";
    return threads.length === 1 || this.#turns(now) === turns ? "asking" : "busy";
  }

  processes(): Set<number> {
    return new Set(this.#proc.threads(this.#root).map(({ pid }) => pid));
  }

  close(): void {
    this.#proc.close();
  }

  /** A thread outside any call waits for the disk, unless it has ended. */
  #runs(call: string, { path }: Thread): boolean {
    return call === "running\n" || (call.startsWith("-1") && this.#proc.status(path)?.[0] !== "Z");
  }

  #turns(threads: readonly Thread[]): string {
    return threads.map(({ path }) => this.#proc.text(`${path}/schedstat`)).join();
  }

  #isInput({ path }: Thread, fd: number): boolean {
    try {
      const { dev, ino, rdev } = Deno.statSync(`${path}/fd/${fd}`);
      return (dev === this.#input.dev && ino === this.#input.ino) || rdev === OWN_TERMINAL;
    } catch {
      return false;
    }
  }
}
