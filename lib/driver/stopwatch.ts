// Limits go by the time that a program really had. That leaves out the time in which we or it were
// stopped, and the time that it spent waiting for a core.

import { readProcFile, statOf, type Thread, threadsUnder } from "./linux/threads.ts";

const LOOK_EVERY_MS = 50;
/** After a longer gap between two looks, we must have been stopped or starved ourselves. */
const LONGEST_GAP_MS = 250;
/** A program may have stopped itself, and must still reach its limit in the end. */
const SHARE_WHILE_STOPPED = 0.1;
const MOST_OWED_MS = 1000;

/** The milliseconds that a thread has spent on a core, and in the queue for one. */
type Usage = readonly [running: number, queued: number];

function usageOf({ path }: Thread): Usage {
  const [running = 0, queued = 0] = readProcFile(`${path}/schedstat`)?.split(" ").map(Number) ?? [];
  return [running / 1e6, queued / 1e6];
}

/** It times a process and its descendants, for as long as it is read a few times a second. */
export class Stopwatch {
  readonly #threads: () => Thread[];
  #usage = new Map<number, Usage>();
  #lookedAt = performance.now();
  #ms = 0;
  /** The kernel reports a wait for a core when it is over, so it is made up for afterwards. */
  #owedMs = 0;

  /** Where there is no /proc, or no `root`, only our own stops are left out. */
  constructor(root?: number) {
    const isSeen = root !== undefined && Deno.build.os === "linux";
    this.#threads = () => isSeen ? threadsUnder(root, readProcFile) : [];
  }

  /** The time so far, which moves in steps of about a twentieth of a second. */
  ms(): number {
    const gap = performance.now() - this.#lookedAt;
    if (gap < LOOK_EVERY_MS) return this.#ms;
    this.#lookedAt += gap;
    this.#ms += this.#usableIn(gap > LONGEST_GAP_MS ? LOOK_EVERY_MS : gap);
    return this.#ms;
  }

  #usableIn(ms: number): number {
    const threads = this.#threads();
    const before = this.#usage;
    this.#usage = new Map(threads.map((thread) => [thread.tid, usageOf(thread)]));
    let ran = 0;
    for (const [tid, [running, queued]] of this.#usage) {
      ran += Math.max(0, running - (before.get(tid)?.[0] ?? 0));
      this.#owedMs += Math.max(0, queued - (before.get(tid)?.[1] ?? 0));
    }
    const excused = Math.min(this.#owedMs, Math.max(0, ms - ran));
    this.#owedMs = Math.min(this.#owedMs - excused, MOST_OWED_MS);
    // One that has not run at all may be stopped, stuck on a disk, or still in the queue.
    const hasFigures = this.#usage.values().some(([running]) => running > 0);
    const isHeldUp = hasFigures && ran === 0 &&
      threads.some(({ path }) => /[TDR]/.test(statOf(path, readProcFile).state ?? ""));
    return (ms - excused) * (isHeldUp ? SHARE_WHILE_STOPPED : 1);
  }
}

/** Calls `onReached` once a process and its descendants have had this long. Disposing cancels it. */
export function timeLimit(seconds: number, onReached: () => void, root?: number): Disposable {
  const stopwatch = new Stopwatch(root);
  const timer = setInterval(() => {
    if (stopwatch.ms() < 1000 * seconds) return;
    clearInterval(timer);
    onReached();
  }, LOOK_EVERY_MS + 1);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
