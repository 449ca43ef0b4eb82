// Stdin when it is a terminal. Screens and prompts take turns at it, and no key is lost between.

import { STATUS } from "../core/errors.ts";
import type { Keyboard, ScreenControl } from "../core/host.ts";
import { bytesToChars, charsToBytes } from "../core/lines.ts";
import type { Lifetime } from "./lifetime.ts";
import { readStdin } from "./stdio.ts";

const READ_SIZE = 4096;

// deno-lint-ignore no-control-regex
const SEQUENCE = /\x1b\[200~.*?(\x1b\[201~|$)|\x1b\[M.{3}|\x1b([[O][0-?]*[$@-~]?)?/gs;
// deno-lint-ignore no-control-regex
const MOUSE_REPORT = /\x1b\[[<M]/;

/** A terminal answers this question after it has sent all else that it had. */
const ASK_STATUS = "\x1b[5n";
const STATUS_ANSWER = "\x1b[0n";
/** Reports can still be on their way if the last came this recently. */
const MOUSE_ACTIVE_MS = 1000;
const QUIET_MS = 30;
const LONGEST_DRAIN_MS = 700;
/** An answer that came after we had gone would be typed into the shell, and a link may be slow. */
const LONGEST_ANSWER_MS = 5000;

function listen(signal: Deno.Signal, listener: () => void): () => void {
  Deno.addSignalListener(signal, listener);
  return () => Deno.removeSignalListener(signal, listener);
}

export class TerminalKeyboard implements Keyboard {
  /** Bytes that were read and not yet taken, a character for each. */
  #held = "";
  /** A read cannot be cancelled, so one that timed out is kept for the next caller. */
  #reading?: Promise<boolean>;
  #hasEnded = false;
  #mouseSeenAt = -Infinity;
  #isAnswerDue = false;
  /** Counts captures and releases, so that a waiting reader can tell that its turn is over. */
  #turn = 0;
  #released?: Promise<void>;
  #screen?: ScreenControl;
  #isScreenHidden = false;

  constructor(
    private readonly lifetime: Lifetime,
    private readonly write: (text: string) => void,
  ) {}

  async read(timeoutMs?: number): Promise<Uint8Array | null> {
    const turn = this.#turn;
    if (!this.#held) await this.#waitForBytes(timeoutMs);
    await this.lifetime.ending;
    if (turn !== this.#turn || (this.#hasEnded && !this.#held)) return null;
    return charsToBytes(this.#take());
  }

  unread(bytes: Uint8Array): void {
    this.#held = bytesToChars(bytes) + this.#held;
  }

  interrupt(): Promise<never> {
    return this.lifetime.exit(STATUS.interrupted);
  }

  capture(onResize: () => void, onRelease: () => void, screen?: ScreenControl): () => void {
    this.#turn++;
    Deno.stdin.setRaw(true);
    this.#screen = screen;
    const listening = [listen("SIGWINCH", onResize)];
    if (Deno.build.os !== "windows") listening.push(listen("SIGCONT", () => this.#resume()));

    let released: Promise<void> | undefined;
    const release = (): Promise<void> => {
      if (released) return released;
      this.#screen = undefined;
      listening.forEach((stop) => stop());
      try {
        onRelease();
      } finally {
        // A terminal that has gone needs no restoring.
        released = this.#released = this.#drain().catch(() => {}).then(withdraw);
      }
      return released;
    };
    const withdraw = this.lifetime.atExit(release);
    return release;
  }

  /** Hides a full screen, if one is open, and lets Ctrl-C through. Returns what brings it back. */
  hideScreen(): () => void {
    if (!this.#screen) return () => {};
    this.#isScreenHidden = true;
    this.#screen.hide();
    Deno.stdin.setRaw(false);
    return () => {
      this.#isScreenHidden = false;
      if (this.#screen) this.#resume();
    };
  }

  /** The next bytes for a prompt. First come the characters that a screen left, echoed here. */
  async readText(): Promise<Uint8Array | null> {
    await this.#released;
    const early = this.#released ? this.#take().replace(SEQUENCE, "").replace(/\r\n?/g, "\n") : "";
    this.#released = undefined;
    if (!early) return await this.read();
    if (early.includes("\x04")) return null;
    const bytes = charsToBytes(early);
    this.write(new TextDecoder().decode(bytes).replace(/[^\P{Cc}\n]/gu, ""));
    return bytes;
  }

  #resume(): void {
    if (this.#isScreenHidden) return;
    Deno.stdin.setRaw(true);
    this.#screen?.restore();
  }

  #take(): string {
    const bytes = this.#held;
    this.#held = "";
    return bytes;
  }

  /** Returns whether any came. */
  async #waitForBytes(timeoutMs?: number): Promise<boolean> {
    this.#reading ??= readStdin(new Uint8Array(READ_SIZE)).then((chunk) => {
      const bytes = chunk ? bytesToChars(chunk) : "";
      this.#held += bytes;
      if (MOUSE_REPORT.test(bytes)) this.#mouseSeenAt = performance.now();
      if (this.#held.includes(STATUS_ANSWER)) this.#isAnswerDue = false;
      this.#held = this.#held.replace(STATUS_ANSWER, "");
      this.#hasEnded = chunk === null;
      this.#reading = undefined;
      return !this.#hasEnded;
    });
    if (timeoutMs === undefined) return await this.#reading;
    const timeUp = Promise.withResolvers<boolean>();
    const timer = setTimeout(timeUp.resolve, timeoutMs, false);
    return await Promise.race([this.#reading, timeUp.promise]).finally(() => clearTimeout(timer));
  }

  /**
   * Reads the mouse reports that were on their way when the mouse was switched off, which the shell
   * would take for typing. Then the terminal edits lines again, unless a new screen has opened.
   */
  async #drain(): Promise<void> {
    const turn = ++this.#turn;
    const startedAt = performance.now();
    for (let hasAsked = false; turn === this.#turn;) {
      if (!hasAsked && !this.#isAnswerDue && this.#mouseSeenAt > startedAt - MOUSE_ACTIVE_MS) {
        this.write(ASK_STATUS);
        hasAsked = this.#isAnswerDue = true;
      }
      const limit = this.#isAnswerDue ? LONGEST_ANSWER_MS : LONGEST_DRAIN_MS;
      const left = startedAt + limit - performance.now();
      if (left <= 0 || !await this.#waitForBytes(this.#isAnswerDue ? left : QUIET_MS)) break;
    }
    if (turn !== this.#turn) return;
    Deno.stdin.setRaw(false);
    if (this.#held.includes("\x03")) this.interrupt();
  }
}
