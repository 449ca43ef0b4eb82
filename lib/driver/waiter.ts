// Waits until a program wants input or ends. It polls: no event tells that a process has blocked.

import { setImmediate } from "node:timers";
import type { Activity, Child } from "./child.ts";
import type { DriverOptions } from "./options.ts";
import type { Pin } from "./pin/pin.ts";
import { Timers } from "./pin/timers.ts";
import type { Stop } from "./stop.ts";
import { Stopwatch } from "./stopwatch.ts";

/** An idle program counts as waiting after this long without output. It may think for a second. */
const QUIET_MS = 1500;
/** One that listens and never stops printing gets this long once, and from then on `QUIET_MS`. */
const LONGEST_ANIMATION_MS = 10_000;
/** A hang must still take its time, even if it is made of short sleeps. */
const MOST_SKIPPED_MS = 300_000;
/** A program that never rests may be spinning until one of its timers runs out. */
const LONGEST_HOLD_MS = 1000;
/** Once the awaited text is there, a busy program has this long to come to rest. */
const GRACE_MS = 200;
/** For this long we poll with no timer: most programs answer before a timer could fire. */
const POLLING_MS = 4;
const LONGEST_SLEEP_MS = 10;
/** Enough to empty a pipe. */
const MOST_READS_OF_STDERR = 16;
const LINE_FEED = 10;

/** A caller's own test of whether the wait is over. `isIdle` means that it may want input. */
export type IsReady = (quietMs: number, isIdle: boolean) => boolean;

/** What to wait for in place of the program's asking. With both, `afterMs` comes first. */
export interface Goal {
  /** Its timers have run for this long since the last input. */
  readonly afterMs?: number;
  /** It is asked with the screen up to date. */
  readonly until?: () => boolean;
}

export interface WaitSetup {
  readonly child: Child;
  readonly options: DriverOptions;
  /** It was given all of its input at the start, so it can't be asking for more. */
  readonly hasAllInput: boolean;
  readonly pin?: Pin;
  readonly timeoutSeconds: number;
  readonly mostOutputBytes: number;
  /** Set once this process has begun to end. */
  ending(): Promise<never> | undefined;
}

export interface Output {
  /** Is given what was printed, up to the limit. */
  take(bytes: Uint8Array): void;
  takeErrors(bytes: Uint8Array): void;
  /** Puts that on the screen, and says whether the terminal has answered the program. */
  show(): Promise<boolean>;
  isFullScreen(): boolean;
  /** The unfinished line that has been shown since the last input. */
  lastLine(): string;
}

/** One wait, so far. Its moments are by the stopwatch. */
interface Progress {
  readonly startedAt: number;
  afterMs?: number;
  readonly until?: () => boolean;
  printedAt: number;
  shownAt?: number;
}

/** `ticked` means that a timer has run out, and the program is on its way again. */
type Outcome = "waiting" | "ticked" | undefined;

export class Waiter {
  readonly stopwatch: Stopwatch;
  readonly timers: Timers;
  /** As of the last look. */
  activity: Activity = "busy";
  /** Whether a held timer would soon run out, even one that is left alone for being silent. */
  hasTimer = false;
  readonly #setup: WaitSetup;
  readonly #output: Output;
  /** The pinned moment of the last output, until the next input. */
  #pinnedOutputAt = 0;
  #restedAt = 0;
  readonly #silentPrompts = new Set<string>();
  #isAnimated = false;
  #isMidLine = false;
  #lastYield = performance.now();
  #isCancelled = false;

  constructor(setup: WaitSetup, output: Output) {
    this.#setup = setup;
    this.#output = output;
    this.stopwatch = new Stopwatch(setup.child.pid);
    this.timers = new Timers(setup.pin);
  }

  countInput(): void {
    this.timers.countInput();
    this.#pinnedOutputAt = 0;
  }

  async wait(isReady?: IsReady, goal: Goal = {}): Promise<Stop> {
    const { child, options, timeoutSeconds, mostOutputBytes } = this.#setup;
    const startedAt = this.stopwatch.ms();
    const progress: Progress = { ...goal, startedAt, printedAt: startedAt };
    let lastOutput = performance.now();
    let lastEvent = lastOutput;
    let room = mostOutputBytes;
    while (true) {
      await this.#setup.ending();
      if (this.#isCancelled) return { kind: "killed", signal: "SIGKILL" };
      // The state comes first: all that was printed before it is then sure to be read.
      const exit = child.exit();
      const now = this.stopwatch.ms();
      if (exit) this.activity = "busy";
      else this.#look(now);
      for (let bytes; (bytes = child.read());) {
        this.#output.take(bytes.subarray(0, room));
        if ((room -= bytes.length) < 0) return { kind: "flood" };
        lastEvent = lastOutput = performance.now();
        progress.printedAt = now;
        this.#pinnedOutputAt = this.timers.now;
        this.#isMidLine = bytes.at(-1) !== LINE_FEED;
        // It may have been waiting only for room to print.
        if (this.activity === "resting") this.activity = "busy";
      }
      // However much goes to stderr, it is no flood, but the time limit must still be looked at.
      for (
        let bytes, reads = 0;
        reads < MOST_READS_OF_STDERR && (bytes = child.readErrors());
        reads++
      ) {
        this.#output.takeErrors(bytes);
        lastEvent = performance.now();
      }
      if (exit) return exit;

      const { activity } = this;
      // It may be waiting for the terminal's answer, which must come before its timers run out.
      const mustShow = options.answersTerminalFirst && (activity !== "busy" || goal.until);
      const wasAnswered = mustShow && await this.#output.show();
      if (this.#isCancelled) continue;
      const outcome = wasAnswered
        ? "ticked"
        : isReady?.(performance.now() - lastOutput, activity === "idle")
        ? "waiting"
        : this.#advance(progress, now);
      if (outcome === "waiting") return { kind: outcome };
      if (now - startedAt > 1000 * timeoutSeconds + (goal.afterMs ?? 0)) return { kind: "timeout" };
      if (outcome === "ticked") lastEvent = performance.now();
      await this.#pause(performance.now() - lastEvent);
    }
  }

  /** The child is about to be closed, and must not be looked at again. */
  cancel(): void {
    this.#isCancelled = true;
  }

  #look(now: number): void {
    const { child, options } = this.#setup;
    const seen = child.activity();
    if (seen !== "busy" && seen !== "listening") this.#restedAt = now;
    // A runtime's other threads soon rest. If one never does, the main one may still be asking.
    const isRestless = !options.waitsForOtherThreads || now - this.#restedAt > LONGEST_HOLD_MS;
    this.activity = seen !== "listening" ? seen : isRestless ? "idle" : "busy";
    if (this.#mayTick(now)) this.timers.see(child.firstTimer());
    this.hasTimer = this.timers.isDueSoon;
  }

  #mayTick(now: number): boolean {
    return this.activity !== "busy" || now - this.#restedAt > LONGEST_HOLD_MS;
  }

  #advance(progress: Progress, now: number): Outcome {
    const { activity, timers } = this;
    if (progress.afterMs !== undefined) {
      if (timers.due <= progress.afterMs) return this.#tick(now, true);
      if (activity === "busy" || (activity === "resting" && timers.due === Infinity)) return;
      if (activity === "idle" && timers.pacedNow < progress.afterMs) return;
      timers.passTo(progress.afterMs);
      if (!progress.until) return "waiting";
      progress.afterMs = undefined;
    }
    if (progress.until) {
      if (progress.shownAt === undefined && progress.until()) progress.shownAt = now;
      if (progress.shownAt !== undefined) {
        return activity !== "busy" || now - progress.shownAt > GRACE_MS ? "waiting" : undefined;
      }
    } else if (this.#isAsking(progress, now)) return "waiting";
    const { timeoutSeconds } = this.#setup;
    // With no limit, a person is watching.
    const maySkip = Number.isFinite(timeoutSeconds) && timers.now < MOST_SKIPPED_MS &&
      timers.due - timers.now < 1000 * timeoutSeconds;
    return this.#tick(now, maySkip);
  }

  /** A program that listens while a timer runs may be thinking, asking or animating. */
  #isAsking({ startedAt, printedAt }: Progress, now: number): boolean {
    const { activity, timers } = this;
    if (this.#setup.hasAllInput) return false;
    const isFullScreen = this.#setup.options.interruptsFullScreens && this.#output.isFullScreen();
    if (activity === "idle") return now - (isFullScreen ? startedAt : printedAt) >= QUIET_MS;
    if (activity === "resting") {
      // It may look for keys in some way that the pin does not notice.
      return timers.now > LONGEST_ANIMATION_MS && timers.isDueSoon &&
        this.#setup.child.takesKeys();
    }
    if (activity === "busy") return false;
    if (!timers.isDueSoon || this.#isTimerSilent()) return true;
    this.#isAnimated ||= timers.due > LONGEST_ANIMATION_MS;
    return (isFullScreen || this.#isAnimated) && timers.due > QUIET_MS;
  }

  /** A prompt whose timers have once brought nothing is not tried again. */
  #isTimerSilent(): boolean {
    const { timers } = this;
    const hasJustPrinted = timers.now === this.#pinnedOutputAt;
    // A long timer after a prompt is a limit on the answer. After a whole line it is a pause.
    if (hasJustPrinted && !this.#isMidLine) return false;
    const isQuiet = timers.due > this.#pinnedOutputAt + QUIET_MS;
    if (!isQuiet && !hasJustPrinted) return false;
    const prompt = this.#output.lastLine();
    if (isQuiet && prompt !== "" && !hasJustPrinted) this.#silentPrompts.add(prompt);
    if (isQuiet ? this.#setup.child.takesKeys() : !this.#silentPrompts.has(prompt)) {
      return isQuiet;
    }
    // With its timers left alone, only the input can move the clock, which must not stand still.
    timers.see(undefined);
    return true;
  }

  /** Time is skipped only while nothing else could happen in it. */
  #tick(now: number, maySkip: boolean): Outcome {
    if (maySkip && (this.activity === "asking" || this.activity === "resting")) this.timers.skip();
    else if (!this.#mayTick(now) || !this.timers.keepPace()) return undefined;
    return "ticked";
  }

  async #pause(quietMs: number): Promise<void> {
    if (quietMs > POLLING_MS) {
      const ms = Math.min(quietMs / 16, LONGEST_SLEEP_MS);
      await new Promise((resolve) => setTimeout(resolve, ms));
    } else if (performance.now() - this.#lastYield > POLLING_MS) {
      // Signals, timers and other runs need their turn.
      await new Promise((resolve) => setImmediate(resolve));
    } else return this.#setup.child.briefWait();
    this.#lastYield = performance.now();
  }
}
