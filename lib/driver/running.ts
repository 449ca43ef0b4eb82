import { setImmediate } from "node:timers";
import { type Child, type Ending, killedBy } from "./child.ts";
import type { Pin } from "./pin/pin.ts";
import { Screen } from "./screen/screen.ts";
import type { Size } from "../core/host.ts";

/** How long a program that may be waiting must print nothing. It may think for a second. */
const QUIET_MS = 1500;
/** Most programs answer sooner than this, and a timer would be the larger part of the wait. */
const NAPPING_MS = 4;
const LONGEST_SLEEP_MS = 10;
const RUNAWAY_ENDS = 32_768;
/** From SIGILL to SIGSEGV, and the two that a limit sends. */
const CRASHES = [4, 5, 6, 7, 8, 9, 11, 24, 25];

export type Stop =
  | Ending
  | { readonly kind: "waiting" }
  | { readonly kind: "timeout" }
  | { readonly kind: "flood" };

export interface Step {
  /** Plain text since the last input, without its echo. */
  readonly printed: string;
  /** The same with the echo. These add up to the session as the terminal showed it. */
  readonly shown: string;
  readonly stop: Stop;
}

/** Asked again and again whether to stop waiting. `isIdle` means that the program may be ready. */
export type Hurry = (quietMs: number, isIdle: boolean) => boolean;

export interface Setup {
  readonly child: Child;
  readonly folder: string;
  readonly terminal?: Size;
  readonly pin?: Pin;
  readonly isConfined: boolean;
  readonly timeoutSeconds: number;
  readonly mostOutputBytes: number;
  readonly onOutput?: (bytes: Uint8Array) => void;
  /** Set once this process has begun to end. */
  ending(): Promise<never> | undefined;
  close(): Promise<void>;
}

/** Drawing all of a flood could take minutes, and nobody would read it. */
function withoutMiddle(output: string): string {
  if (output.length <= 2 * RUNAWAY_ENDS) return output;
  return `${output.slice(0, RUNAWAY_ENDS)}\r\n...\r\n${output.slice(-RUNAWAY_ENDS)}`.toWellFormed();
}

/** A sandbox turns a signal into a status, as a shell does. */
function unwrapped(ending: Ending): Ending {
  const signal = ending.kind === "exited" ? ending.status - 128 : 0;
  return CRASHES.includes(signal) ? killedBy(signal) : ending;
}

/** A program under the driver. Disposing of it kills all that it started, and removes its folder. */
export class Running implements AsyncDisposable {
  readonly folder: string;
  readonly #setup: Setup;
  readonly #child: Child;
  readonly #screen: Screen;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** Output that the screen has not been given yet. */
  #output = "";
  #echo = "";
  #inputs = 0;
  #hasReplied = false;
  #lastTurn = performance.now();
  #end?: Stop;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#child = setup.child;
    this.folder = setup.folder;
    this.#screen = new Screen(setup.terminal, (reply) => {
      this.#hasReplied = true;
      if (!this.#end) this.#child.write(reply);
    });
  }

  /** Whether it takes each key as it is pressed, and not whole lines. */
  get takesKeys(): boolean {
    return !this.#end && this.#child.takesKeys();
  }

  /** Whether it has switched to the terminal's other screen. */
  get isFullScreen(): boolean {
    return this.#screen.isFullScreen;
  }

  /** Whether it has asked for the arrow keys in their other form, which starts with ESC O. */
  get wantsApplicationKeys(): boolean {
    return this.#screen.wantsApplicationKeys;
  }

  /** Waits until the program wants input or ends. After any other stop, it is over. */
  async next(): Promise<Step> {
    const stop = await this.settle();
    const shown = this.take();
    const echo = this.#echo;
    this.#echo = "";
    return { printed: shown.startsWith(echo) ? shown.slice(echo.length) : shown, shown, stop };
  }

  /** Types a line, and Enter. */
  type(line: string): void {
    const { terminal } = this.#setup;
    this.send(line + (terminal ? "\r" : "\n"));
    if (terminal) this.#echo = `${line.trimEnd()}\n`;
  }

  press(key: "ctrl-d" | "ctrl-c"): void {
    this.send(key === "ctrl-d" ? "\x04" : "\x03");
  }

  /** Sends keys as they are. The pinned clock moves on, unless they continue the last input. */
  send(keys: string, { continues = false } = {}): void {
    if (this.#end) return;
    if (!continues) this.#setup.pin?.setInputs(++this.#inputs);
    if (keys === "\x04") this.#child.endInput();
    else if (keys !== "\x03") this.#child.write(keys);
    else {
      this.#echo = this.#child.interrupt();
      this.#output += this.#echo;
      this.#setup.onOutput?.(new TextEncoder().encode(this.#echo));
    }
  }

  /** The text that `take` would return. */
  peek(): string {
    return this.#screen.peek();
  }

  /** The text shown since the last call, as of the last `settle`. */
  take(): string {
    return this.#screen.take();
  }

  /** The waiting half of `next`. */
  async settle(hurry?: Hurry): Promise<Stop> {
    while (true) {
      const stop = this.#end ?? await this.#watch(hurry);
      if (stop.kind !== "waiting") this.#end = stop;
      const output = this.#output + (this.#end ? this.#decoder.decode() : "");
      this.#output = "";
      this.#hasReplied = false;
      const isRunaway = this.#setup.terminal && (stop.kind === "flood" || stop.kind === "timeout");
      await this.#screen.write(isRunaway ? withoutMiddle(output) : output);
      // It was waiting for the terminal's answer, not for the player's.
      if (this.#end || !this.#hasReplied) return stop;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#end ??= { kind: "killed", signal: "SIGKILL" };
    this.#screen.close();
    await this.#setup.close();
  }

  async #watch(hurry?: Hurry): Promise<Stop> {
    const { timeoutSeconds, mostOutputBytes, onOutput } = this.#setup;
    const child = this.#child;
    const started = performance.now();
    let lastOutput = started;
    let room = mostOutputBytes;
    while (true) {
      await this.#setup.ending();
      if (this.#end) return this.#end;
      // The state comes first: all that was printed before it is then sure to be read.
      const ending = child.ending();
      const activity = ending ? "busy" : child.activity();
      for (let bytes; (bytes = child.read());) {
        onOutput?.(bytes);
        this.#output += this.#decoder.decode(bytes.subarray(0, room), { stream: true });
        if ((room -= bytes.length) < 0) return { kind: "flood" };
        lastOutput = performance.now();
      }
      const now = performance.now();
      if (ending) return this.#setup.isConfined ? unwrapped(ending) : ending;
      const [quietMs, isIdle] = [now - lastOutput, activity === "idle"];
      if (activity === "asking" || (isIdle && quietMs >= QUIET_MS) || hurry?.(quietMs, isIdle)) {
        return { kind: "waiting" };
      }
      if (now - started > 1000 * timeoutSeconds) return { kind: "timeout" };
      await this.#rest(quietMs);
    }
  }

  async #rest(silentMs: number): Promise<void> {
    if (silentMs > NAPPING_MS) {
      const ms = Math.min(silentMs / 16, LONGEST_SLEEP_MS);
      await new Promise((resolve) => setTimeout(resolve, ms));
    } else if (performance.now() - this.#lastTurn > NAPPING_MS) {
      // Signals, timers and other runs need their turn.
      await new Promise((resolve) => setImmediate(resolve));
    } else return this.#child.nap();
    this.#lastTurn = performance.now();
  }
}
