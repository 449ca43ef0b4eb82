import type { Size } from "../core/host.ts";
import type { Child } from "./child.ts";
import type { Pin } from "./pin/pin.ts";
import { Screen } from "./screen/screen.ts";
import { type IsReady, Waiter, type Watching } from "./waiter.ts";
import type { Stop } from "./stop.ts";

const RUNAWAY_ENDS = 32_768;

export interface DriverStep {
  /** Plain text since the last input, without its echo. */
  readonly printed: string;
  /** The same with the echo. These add up to the session as the terminal showed it. */
  readonly shown: string;
  readonly stop: Stop;
}

export interface Setup extends Watching {
  readonly folder: string;
  readonly terminal?: Size;
  readonly pin?: Pin;
  readonly onOutput?: (bytes: Uint8Array) => void;
  close(): Promise<void>;
}

/** Drawing all of a flood could take minutes, and nobody would read it. */
function withoutMiddle(output: string): string {
  if (output.length <= 2 * RUNAWAY_ENDS) return output;
  return `${output.slice(0, RUNAWAY_ENDS)}\r\n...\r\n${output.slice(-RUNAWAY_ENDS)}`.toWellFormed();
}

/** A program under the driver. Disposing of it kills all that it started, and removes its folder. */
export class Running implements AsyncDisposable {
  readonly folder: string;
  readonly #setup: Setup;
  readonly #child: Child;
  readonly #screen: Screen;
  readonly #waiter: Waiter;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** Output that the screen has not been given yet. */
  #output = "";
  #echo = "";
  #inputs = 0;
  #hasReplied = false;
  #end?: Stop;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#child = setup.child;
    this.folder = setup.folder;
    this.#waiter = new Waiter(setup, (bytes) => {
      setup.onOutput?.(bytes);
      this.#output += this.#decoder.decode(bytes, { stream: true });
    });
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
  async next(): Promise<DriverStep> {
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
  async settle(hurry?: IsReady): Promise<Stop> {
    const started = performance.now();
    while (true) {
      const stop = this.#end ?? await this.#waiter.wait(hurry);
      if (stop.kind !== "waiting") this.#end = stop;
      const output = this.#output + (this.#end ? this.#decoder.decode() : "");
      this.#output = "";
      this.#hasReplied = false;
      const isRunaway = this.#setup.terminal && (stop.kind === "flood" || stop.kind === "timeout");
      await this.#screen.write(isRunaway ? withoutMiddle(output) : output);
      // It was waiting for the terminal's answer, not for the player's.
      if (this.#end || !this.#hasReplied) return stop;
      if (performance.now() - started > 1000 * this.#setup.timeoutSeconds) {
        return this.#end = { kind: "timeout" };
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#end ??= { kind: "killed", signal: "SIGKILL" };
    this.#waiter.cancel();
    this.#screen.close();
    await this.#setup.close();
  }
}
