import type { Activity } from "../child.ts";
import { ProcFiles } from "./proc.ts";
import { waitOf } from "./system_calls.ts";
import { statOf, type Thread, threadsUnder } from "./threads.ts";

/** A longer timer is taken to be the runtime's own, and not a pause in the program. */
const LONGEST_PAUSE_MS = 4000;
/** /dev/tty, through which any program can reach its terminal. */
const OWN_TERMINAL = 5 << 8;

/** Tells from /proc whether a program, with its wrappers and children, is waiting for input. */
export class ActivityReader {
  readonly #proc = new ProcFiles();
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
    const threads = this.#threads();
    const cpuTimes = threads.length > 1 ? this.#cpuTimes(threads) : "";
    let reader: Thread | undefined;
    const running: Thread[] = [];
    let hasTimer = false;
    for (const thread of threads) {
      const call = proc.text(`${thread.path}/syscall`);
      if (call === undefined) {
        const { state } = statOf(thread.path, proc.text);
        // We may not see its calls. If it has children, it is taken to be waiting for them.
        if (state === "Z" || (state === "S" && proc.text(`${thread.path}/children`))) continue;
        return state === "S" ? "idle" : "busy";
      }
      if (this.#isBusy(call, thread)) running.push(thread);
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
    // Threads are seen one by one. They all slept at once only if none has run since.
    const now = this.#threads();
    if (now.length !== threads.length) return "busy";
    return threads.length === 1 || this.#cpuTimes(now) === cpuTimes ? "asking" : "busy";
  }

  processes(): Set<number> {
    return new Set(this.#threads().map(({ pid }) => pid));
  }

  close(): void {
    this.#proc.close();
  }

  #threads(): Thread[] {
    return threadsUnder(this.#root, this.#proc.text);
  }

  /** A thread that sleeps outside any call waits for the disk, so it is busy unless it has ended. */
  #isBusy(call: string, { path }: Thread): boolean {
    return call === "running\n" ||
      (call.startsWith("-1") && statOf(path, this.#proc.text).state !== "Z");
  }

  #cpuTimes(threads: readonly Thread[]): string {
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
