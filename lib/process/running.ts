import type { Size } from "../core/host.ts";
import type { Child } from "./child.ts";
import type { Pin } from "./pin/pin.ts";
import { Screen } from "./screen/screen.ts";
import type { Stop } from "./stop.ts";
import { type IsReady, Waiter, type WaitOptions } from "./waiter.ts";

const FLOOD_ENDS_KEPT = 32_768;

export interface DriverStep {
  /** Plain text since the last input, without its echo. */
  readonly printed: string;
  /** The same with the echo. These add up to the session as the terminal showed it. */
  readonly shown: string;
  readonly stop: Stop;
}

export interface RunningOptions extends WaitOptions {
  readonly folder: string;
  readonly format?: 2 | 3;
  readonly terminal?: Size;
  readonly pin?: Pin;
  readonly onOutput?: (bytes: Uint8Array) => void;
  close(): Promise<void>;
}

/** Drawing all of a flood could take minutes, and nobody would read it. */
function withoutMiddle(output: string): string {
  if (output.length <= 2 * FLOOD_ENDS_KEPT) return output;
  return `${output.slice(0, FLOOD_ENDS_KEPT)}\r\n...\r\n${output.slice(-FLOOD_ENDS_KEPT)}`
    .toWellFormed();
}

/** A program under the driver. Disposing of it kills all that it started, and removes its folder. */
export class Running implements AsyncDisposable {
  readonly folder: string;
  readonly screen: Screen;
  readonly #options: RunningOptions;
  readonly #child: Child;
  readonly #waiter: Waiter;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** Output that the screen has not been given yet. */
  #output = "";
  #echo = "";
  #inputs = 0;
  #hasReplied = false;
  #finalStop?: Stop;

  constructor(options: RunningOptions) {
    this.#options = options;
    this.#child = options.child;
    this.folder = options.folder;
    this.#waiter = new Waiter(options, (bytes) => {
      options.onOutput?.(bytes);
      this.#output += this.#decoder.decode(bytes, { stream: true });
    });
    this.screen = new Screen(options.terminal, (reply) => {
      this.#hasReplied = true;
      if (!this.#finalStop) this.#child.write(reply);
    }, options.format);
  }

  /** Whether it takes each key as it is pressed, and not whole lines. */
  get takesKeys(): boolean {
    return !this.#finalStop && this.#child.takesKeys();
  }

  /** Whether it has switched to the terminal's other screen. */
  get isFullScreen(): boolean {
    return this.screen.isFullScreen;
  }

  /** Whether it has asked for the arrow keys in their other form, which starts with ESC O. */
  get wantsApplicationKeys(): boolean {
    return this.screen.wantsApplicationKeys;
  }

  /** Waits until the program wants input or ends. Any stop but `waiting` is final. */
  async next(): Promise<DriverStep> {
    const stop = await this.settle();
    const shown = this.take();
    const echo = this.#echo;
    this.#echo = "";
    return { printed: shown.startsWith(echo) ? shown.slice(echo.length) : shown, shown, stop };
  }

  /** Types a line, and Enter. */
  type(line: string): void {
    const { terminal } = this.#options;
    this.send(line + (terminal ? "\r" : "\n"));
    if (terminal) this.#echo = `${line.trimEnd()}\n`;
  }

  press(key: "ctrl-d" | "ctrl-c"): void {
    this.send(key === "ctrl-d" ? "\x04" : "\x03");
  }

  /** Sends keys as they are. The pinned clock moves on, unless they continue the last input. */
  send(keys: string, { continues = false } = {}): void {
    if (this.#finalStop) return;
    if (!continues) this.#options.pin?.setInputs(++this.#inputs);
    if (keys === "\x04") this.#child.endInput();
    else if (keys !== "\x03") this.#child.write(keys);
    else {
      this.#echo = this.#child.interrupt();
      this.#output += this.#echo;
      this.#options.onOutput?.(new TextEncoder().encode(this.#echo));
    }
  }

  /** The text that `take` would return. */
  peek(): string {
    return this.screen.peek();
  }

  /** The text shown since the last call, as of the last `settle`. */
  take(): string {
    return this.screen.take();
  }

  /** Waits as `next` does, but leaves the text for `take`. */
  async settle(isReady?: IsReady): Promise<Stop> {
    const started = performance.now();
    while (true) {
      const stop = this.#finalStop ?? await this.#waiter.wait(isReady);
      if (stop.kind !== "waiting") this.#finalStop = stop;
      const output = this.#output + (this.#finalStop ? this.#decoder.decode() : "");
      this.#output = "";
      this.#hasReplied = false;
      const isRunaway = this.#options.terminal &&
        (stop.kind === "flood" || stop.kind === "timeout");
      await this.screen.write(isRunaway ? withoutMiddle(output) : output);
      // It was waiting for the terminal's answer, not for the player's.
      if (this.#finalStop || !this.#hasReplied) return stop;
      if (performance.now() - started > 1000 * this.#options.timeoutSeconds) {
        return this.#finalStop = { kind: "timeout" };
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#finalStop ??= { kind: "killed", signal: "SIGKILL" };
    this.#waiter.cancel();
    this.screen.close();
    await this.#options.close();
  }
}
