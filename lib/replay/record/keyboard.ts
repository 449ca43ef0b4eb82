// Records a person at a terminal. Each key goes to the program when it is ready for one.

import type { Keyboard } from "../../core/host.ts";
import type { Running } from "../../process/driver.ts";
import type { Format2Session } from "../run/format2_session.ts";
import { charactersOf, keysIn, sendsSequence } from "../transcript/keys.ts";
import { LONGEST_LINE } from "../transcript/lines.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";

const STOP_KEY = "ctrl-]";
const POLL_MS = 30;
/** In mid-line, a waiting key is sent once an idle program has been quiet for this long. */
const HURRIED_QUIET_MS = 30;
/** How long a busy program has to get ready for Ctrl-C, which a replay could then repeat. */
const CTRL_C_WAIT_MS = 2000;

/**
 * Sequences that are not keys: a terminal's replies (the driver makes its own), the marks around a
 * paste, changes of focus, and mouse movement.
 */
const NOT_PRESSED = /^\\e\[([\d;]+R|[?>][\d;]*(c|\$y|u)|\d+n|20[01]~|[IO]|<35;\d+;\d+M)$/;
// deno-lint-ignore no-control-regex
const TERMINAL_STRING_REPLY = /\x1b[\]P].*?(\x07|\x1b\\)/g;
// deno-lint-ignore no-control-regex
const UNFINISHED_SEQUENCE = /\x1b\[[0-?]{0,32}$/;

class KeyQueue {
  readonly queue: string[] = [];
  /** Set by the stop key, or when the terminal has gone. */
  hasEnded = false;
  #wake?: () => void;

  /** Waits for a key, but no longer than this. */
  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#wake = () => (clearTimeout(timer), resolve());
    });
  }

  async listen(keyboard: Keyboard): Promise<void> {
    const decoder = new TextDecoder();
    let held = "";
    for (let bytes; !this.hasEnded && (bytes = await keyboard.read().catch(() => null));) {
      const text = held +
        decoder.decode(bytes, { stream: true }).replace(TERMINAL_STRING_REPLY, "");
      held = UNFINISHED_SEQUENCE.exec(text)?.[0] ?? "";
      for (const key of keysIn(text.slice(0, text.length - held.length))) {
        this.hasEnded ||= key === STOP_KEY;
        if (!this.hasEnded && !NOT_PRESSED.test(key)) this.queue.push(key);
      }
      this.#wake?.();
    }
    this.hasEnded = true;
  }
}

export async function recordKeyboard(
  running: Running,
  session: Format2Session,
  inputs: TranscriptInput[],
  keyboard: Keyboard,
): Promise<void> {
  const keys = new KeyQueue();
  keys.listen(keyboard);
  let pending = new PendingInput();

  /** Waits until the program is ready, or the person will wait no longer. */
  function settle(mayBeBusy: boolean): Promise<void> {
    let stopAskedAt: number | undefined;
    return session.watch((quietMs, isIdle) => {
      if (keys.hasEnded || keys.queue.includes("ctrl-c")) stopAskedAt ??= performance.now();
      if (isIdle && !mayBeBusy && keys.queue.length > 0 && quietMs > HURRIED_QUIET_MS) return true;
      const isSecondCtrlC = keys.queue.indexOf("ctrl-c") < keys.queue.lastIndexOf("ctrl-c");
      if (!isSecondCtrlC && performance.now() - (stopAskedAt ?? Infinity) < CTRL_C_WAIT_MS) {
        return false;
      }
      // As on a terminal, Ctrl-C throws away what was typed ahead of it.
      keys.queue.splice(0, keys.hasEnded ? Infinity : keys.queue.indexOf("ctrl-c"));
      return true;
    });
  }

  function finishInput(): void {
    session.keep();
    inputs.push(pending.input());
    pending = new PendingInput();
  }

  await settle(true);
  while (session.isWaiting && !session.isTooLong && (keys.queue.length > 0 || !keys.hasEnded)) {
    const key = keys.queue.shift();
    if (key === undefined) {
      // A program may print, or end, while it waits.
      await keys.wait(POLL_MS);
      await session.watch(() => true);
      continue;
    }
    const { takesKeys } = running;
    // A terminal's own editing knows no arrow keys, and would put their codes into the line.
    if (!takesKeys && sendsSequence(key)) {
      continue;
    }
    const isFullScreen = takesKeys && running.isFullScreen;
    const isFirst = pending.keys.length === 0;
    if (isFirst) {
      session.keep();
      session.beginInput();
    }
    session.send(key, !isFirst);
    await settle(key === "enter" && !isFullScreen);
    const echo = running.peek();
    if (isFullScreen) pending.ruleOutLine();
    pending.add(key, takesKeys ? echo : undefined);
    const hasActed = echo.includes("\n") || isFullScreen;
    if (pending.isComplete || hasActed || !session.isWaiting) finishInput();
  }
  if (pending.keys.length > 0) finishInput();
  session.keep();
}

/** A `# key:` line must stay within the limit on a setting. */
const MOST_BYTES = LONGEST_LINE - 100;

/** What a terminal's own editing keys leave of a line. */
const EDITS: Readonly<Record<string, RegExp>> = {
  "backspace": /.$/su,
  "ctrl-u": /^.*/s,
  "ctrl-w": /[\p{L}\p{N}_]*[^\p{L}\p{N}_]*$/u,
};

/** The keys pressed since the last whole input. Where it can, it makes a line of them. */
export class PendingInput {
  readonly keys: string[] = [];
  /** The line that they make, or undefined if typing that line would act differently. */
  #line?: string = "";
  #isEntered = false;

  /** `echo` is all that the keys have shown, from a program that does its own editing. */
  add(key: string, echo?: string): void {
    this.keys.push(key);
    if (key === "enter" || (key === "ctrl-j" && echo === undefined)) this.#isEntered = true;
    else if (this.#line !== undefined) {
      const line = Object.hasOwn(EDITS, key)
        ? this.#line.replace(EDITS[key], "")
        : this.#line + charactersOf(key);
      const isPlain = !/[^\P{Cc}\t]/u.test(line) && (echo === undefined || echo === line);
      this.#line = isPlain ? line : undefined;
    }
  }

  ruleOutLine(): void {
    this.#line = undefined;
  }

  /** Whether it must be saved now: it is entered, or one more key might not fit. */
  get isComplete(): boolean {
    return this.#isEntered || new TextEncoder().encode(this.keys.join(" ")).length > MOST_BYTES;
  }

  input(): TranscriptInput {
    return this.#isEntered && this.#line !== undefined ? this.#line : { keys: this.keys };
  }
}
