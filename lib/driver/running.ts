import type { Size } from "../core/host.ts";
import { concatBytes } from "../core/lines.ts";
import type { Activity, Child } from "./child.ts";
import { pinWarning } from "./pin/reach.ts";
import { Screen } from "./screen/screen.ts";
import type { Stop } from "./stop.ts";
import { type Goal, type IsReady, Waiter, type WaitSetup } from "./waiter.ts";

const FLOOD_ENDS_KEPT = 32_768;
const STDERR_BYTES_KEPT = 16_384;
const BLIND = "Linux hides what the program waits for, so each input waits for 1.5 s of quiet. " +
  "The program must be readable and not setgid, and Yama must allow it: " +
  "sudo sysctl kernel.yama.ptrace_scope=1";

export interface DriverStep {
  /** Plain text since the last input, without its echo. */
  readonly printed: string;
  /** The same with the echo. These add up to the session as the terminal showed it. */
  readonly shown: string;
  readonly stop: Stop;
  /** The end of its stderr, where that is kept apart. */
  readonly stderr?: string;
}

export interface RunningSetup extends WaitSetup {
  /** The first word of its command. */
  readonly program: string;
  readonly folder: string;
  readonly terminal?: Size;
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
  readonly #setup: RunningSetup;
  readonly #child: Child;
  readonly #waiter: Waiter;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** Output that the screen has not been given yet. */
  #output = "";
  #echo = "";
  #stderr: Uint8Array = new Uint8Array();
  /** The files of the programs that it was running at its first stop. */
  #programs?: string[];
  #hasReplied = false;
  #finalStop?: Stop;

  constructor(setup: RunningSetup) {
    this.#setup = setup;
    this.#child = setup.child;
    this.folder = setup.folder;
    this.#waiter = new Waiter(setup, {
      take: (bytes) => {
        const text = this.#decoder.decode(bytes, { stream: true });
        setup.pin?.refuseIfNotLoaded(text);
        setup.onOutput?.(bytes);
        this.#output += text;
      },
      takeErrors: (bytes) => {
        setup.pin?.refuseIfNotLoaded(new TextDecoder().decode(bytes));
        this.#stderr = concatBytes([this.#stderr, bytes]).subarray(-STDERR_BYTES_KEPT);
      },
      show: () => this.#show(),
      isFullScreen: () => this.isFullScreen,
      lastLine: () => this.peek().split("\n").at(-1)!,
    });
    this.screen = new Screen(setup.terminal, (reply) => {
      this.#hasReplied = true;
      if (!this.#finalStop) this.#child.write(reply);
    }, setup.options);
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

  /** Whether it takes lines without showing them, as for a password. */
  get hidesInput(): boolean {
    return !this.#finalStop && this.#child.hidesInput();
  }

  /** As of the last look. */
  get activity(): Activity {
    return this.#waiter.activity;
  }

  /** Whether a held timer would soon run out. */
  get hasTimer(): boolean {
    return this.#waiter.hasTimer;
  }

  /** How long its timers have run since the last input, if any has played a part. */
  get pinnedMs(): number | undefined {
    const { now, isDueSoon, hasFired } = this.#waiter.timers;
    return isDueSoon || hasFired ? Math.ceil(now) : undefined;
  }

  /** The time that it has really had while it was waited for. */
  get seconds(): number {
    return this.#waiter.stopwatch.ms() / 1000;
  }

  /** What the driver cannot do for this program, in whole sentences. */
  get warnings(): string[] {
    const pinned = this.#setup.pin ? [this.#setup.program, ...this.#programs ?? []] : [];
    const ofPin = new Set([...new Set(pinned)].flatMap((path) => pinWarning(path) ?? []));
    return [...ofPin, ...this.#child.wasBlind() ? [BLIND] : []];
  }

  /** Waits until the program wants input or ends. Any stop but `waiting` is final. */
  async next(): Promise<DriverStep> {
    const stop = await this.settle();
    const shown = this.take();
    const echo = this.#echo;
    this.#echo = "";
    const printed = shown.startsWith(echo) ? shown.slice(echo.length) : shown;
    if (!this.#setup.hasAllInput) return { printed, shown, stop };
    return { printed, shown, stop, stderr: new TextDecoder().decode(this.#stderr) };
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
    if (this.#finalStop) return;
    if (!continues) this.#waiter.countInput();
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
    return this.screen.peek();
  }

  /** The text shown since the last call, as of the last `settle`. */
  take(): string {
    return this.screen.take();
  }

  /** Waits as `next` does, but leaves the text for `take`. */
  async settle(isReady?: IsReady, goal?: Goal): Promise<Stop> {
    const started = this.seconds;
    while (true) {
      const stop = this.#finalStop ?? await this.#waiter.wait(isReady, goal);
      if (stop.kind !== "waiting") this.#finalStop = stop;
      if (this.#finalStop) this.#output += this.#decoder.decode();
      else this.#programs ??= this.#child.programs();
      if (this.#setup.terminal && (stop.kind === "flood" || stop.kind === "timeout")) {
        this.#output = withoutMiddle(this.#output);
      }
      // It was waiting for the terminal's answer, not for the player's.
      if (!await this.#show() || this.#finalStop) return stop;
      if (this.seconds - started > this.#setup.timeoutSeconds) {
        return this.#finalStop = { kind: "timeout" };
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#finalStop ??= { kind: "killed", signal: "SIGKILL" };
    this.#waiter.cancel();
    this.screen.close();
    await this.#setup.close();
  }

  async #show(): Promise<boolean> {
    const output = this.#output;
    this.#output = "";
    this.#hasReplied = false;
    if (output !== "") await this.screen.write(output);
    return this.#hasReplied;
  }
}
