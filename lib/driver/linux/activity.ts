import { constants } from "node:os";
import { type Activity, type HeldTimer, LONGEST_PAUSE_MS, type SpawnRequest } from "../child.ts";
import type { DriverOptions } from "../options.ts";
import { cString, libc } from "./libc.ts";
import { ProcFiles } from "./proc.ts";
import type { Process } from "./process.ts";
import { POLLED_INPUT, waitOf } from "./system_calls.ts";
import { childrenOf, statOf, type Thread, threadsUnder } from "./threads.ts";

/** /dev/tty, through which any program can reach its terminal. */
const OWN_TERMINAL = 5 << 8;
const SOCKET_KIND = cString("system.sockprotoname");
const TGKILL = Deno.build.arch === "x86_64" ? 234n : 131n;

/** What the program's terminal tells, where /proc does not. */
export interface TerminalState {
  takesKeys(): boolean;
  isBeingRead(): boolean;
}

/** One look at every thread. */
interface Survey {
  readonly running: Thread[];
  /** Those that sleep in a call that we may not see. */
  readonly hidden: Thread[];
  reader?: Thread;
  hasRealTimer?: boolean;
  awaitsNetwork?: boolean;
}

/** Makes the pin's library look at the clock again. */
function wake({ pid, tid }: Thread): void {
  libc.syscall(TGKILL, BigInt(pid), BigInt(tid), BigInt(constants.signals.SIGURG));
}

function isNetworkSocket({ path }: Thread, fd: number): boolean {
  const kind = new Uint8Array(16);
  libc.getxattr(cString(`${path}/fd/${fd}`), SOCKET_KIND, kind, BigInt(kind.length));
  return /^(TCP|UDP|MPTCP)/.test(String.fromCharCode(...kind));
}

/** Tells from /proc whether a program, with its wrappers and children, is waiting for input. */
export class ActivityReader {
  /** As of the last look. */
  firstTimer?: HeldTimer;
  /** Whether /proc hid the calls of a thread, and the terminal could not make up for it. */
  wasBlind = false;
  readonly #proc = new ProcFiles();
  readonly #process: Process;
  readonly #input: Deno.FileInfo;
  readonly #options: DriverOptions;
  readonly #releaseTimers?: () => void;
  #timers: "held" | "being released" | "real";

  /** `inputFd` is our own descriptor of what the program reads. */
  constructor(process: Process, inputFd: number, { options, releaseTimers }: SpawnRequest) {
    this.#process = process;
    this.#input = Deno.statSync(`/proc/self/fd/${inputFd}`);
    this.#options = options;
    this.#releaseTimers = releaseTimers;
    this.#timers = options.holdsTimers && releaseTimers ? "held" : "real";
  }

  activity(terminal: TerminalState): Activity | "listening" {
    return this.#asItsUser(() => this.#activity(terminal));
  }

  processes(): Set<number> {
    return new Set(this.#threads().map(({ pid }) => pid));
  }

  /** The files of the programs that are running. */
  programs(): string[] {
    return [...this.processes()].flatMap((pid) => {
      try {
        return this.#asItsUser(() => Deno.readLinkSync(`/proc/${pid}/exe`));
      } catch {
        return [];
      }
    });
  }

  close(): void {
    this.#proc.close();
  }

  /** Root in a container may not look into another user's processes, but may look as that user. */
  #asItsUser<Result>(look: () => Result): Result {
    const user = this.#process.supervisor?.user;
    if (user === undefined) return look();
    const [ownGroup, ownUser] = [libc.setfsgid(user), libc.setfsuid(user)];
    try {
      return look();
    } finally {
      libc.setfsuid(ownUser);
      libc.setfsgid(ownGroup);
    }
  }

  #activity(terminal: TerminalState): Activity | "listening" {
    const threads = this.#threads();
    // Its supervisor has yet to start it, or to say that it has ended.
    if (threads.length === 0) return "busy";
    const cpuTimes = threads.length > 1 ? this.#cpuTimes(threads) : "";
    const { running, hidden, reader, hasRealTimer, awaitsNetwork } = this.#survey(threads);
    if (running.length > 0) {
      return running.every(({ pid }) => pid === reader?.tid) ? "listening" : "busy";
    }
    if (hidden.length > 0) {
      if (this.#stopHolding()) return "busy";
      this.wasBlind = !terminal.isBeingRead();
      if (this.wasBlind) return "idle";
    }
    const isListening = reader !== undefined || hidden.length > 0;
    const cannotTell = hasRealTimer || awaitsNetwork;
    // One that sleeps and takes keys may be polling the keyboard.
    if (cannotTell && !isListening && !(hasRealTimer && terminal.takesKeys())) return "busy";
    if (cannotTell && !this.firstTimer) return "idle";
    // A thread that has just been woken, waits for a lock of the kernel's or is being killed still
    // shows its last call.
    if (threads.some((thread) => /[RD]/.test(this.#stateOf(thread)))) return "busy";
    // Threads are seen one by one. They all slept at once only if none has run since.
    const now = this.#threads();
    if (now.length !== threads.length) return "busy";
    if (threads.length > 1 && this.#cpuTimes(now) !== cpuTimes) return "busy";
    return cannotTell ? "idle" : isListening ? "asking" : "resting";
  }

  #survey(threads: readonly Thread[]): Survey {
    const proc = this.#proc;
    const survey: Survey = { running: [], hidden: [] };
    this.firstTimer = undefined;
    for (const thread of threads) {
      const call = proc.text(`${thread.path}/syscall`);
      if (call === undefined) {
        const state = this.#stateOf(thread);
        // If it has children, it is taken to be waiting for them.
        if (state === "Z" || (state === "S" && proc.text(`${thread.path}/children`))) continue;
        survey[state === "S" ? "hidden" : "running"].push(thread);
      } else if (this.#isBusy(call, thread)) survey.running.push(thread);
      else {
        const { fds, timerMs, heldUntilNs: dueNs } = waitOf(call, thread, proc);
        const input = survey.reader ? undefined : fds.find((fd) => this.#isInput(thread, fd));
        if (input !== undefined) survey.reader = thread;
        survey.hasRealTimer ||= timerMs < LONGEST_PAUSE_MS;
        survey.awaitsNetwork ||= this.#options.noticesSockets &&
          fds.some((fd) => fd !== input && isNetworkSocket(thread, fd));
        if (this.#timers === "held" && dueNs < (this.firstTimer?.dueNs ?? Infinity)) {
          this.firstTimer = { dueNs, wake: () => wake(thread) };
        }
      }
    }
    return survey;
  }

  /** A timer that we can't see must not be held. It takes two looks, lest a thread miss the news. */
  #stopHolding(): boolean {
    if (this.#timers === "real") return false;
    if (this.#timers === "held") this.#releaseTimers!();
    else this.#threads().forEach(wake);
    this.#timers = this.#timers === "held" ? "being released" : "real";
    return true;
  }

  #threads(): Thread[] {
    const [{ root, supervisor }, read] = [this.#process, this.#proc.text];
    const firsts = supervisor ? childrenOf({ path: `/proc/${root}/task/${root}` }, read) : [root];
    return firsts.flatMap((pid) => threadsUnder(pid, read));
  }

  #stateOf({ path }: Thread): string {
    return statOf(path, this.#proc.text).state ?? "";
  }

  /** A thread that sleeps outside any call waits for the disk, unless it has ended or is stopped. */
  #isBusy(call: string, thread: Thread): boolean {
    const atRest = this.#options.countsStoppedAsResting ? /[ZTt]/ : /Z/;
    return call === "running\n" || (call.startsWith("-1") && !atRest.test(this.#stateOf(thread)));
  }

  #cpuTimes(threads: readonly Thread[]): string {
    return threads.map(({ path }) => this.#proc.text(`${path}/schedstat`)).join();
  }

  #isInput({ path }: Thread, fd: number): boolean {
    if (fd === POLLED_INPUT) return true;
    try {
      const { dev, ino, rdev } = Deno.statSync(`${path}/fd/${fd}`);
      return (dev === this.#input.dev && ino === this.#input.ino) || rdev === OWN_TERMINAL;
    } catch {
      return false;
    }
  }
}
