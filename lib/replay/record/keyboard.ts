// Records a person at a terminal. Each key goes straight to the program.

import type { Keyboard } from "../../core/host.ts";
import type { Running } from "../../driver/driver.ts";
import type { DrivenSession } from "../run/driven_session.ts";
import { keysIn, sendsSequence } from "../transcript/keys.ts";
import { PendingInput } from "./pending_input.ts";
import type { Recording } from "./recording.ts";

const STOP_KEY = "ctrl-]";
const POLL_MS = 30;
/**
 * A program at work gets this long to finish before a key, so that pasted lines find it asking. It
 * is counted in the time that the program really has, so a busy machine records the same.
 */
const GRACE_MS = 250;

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
  session: DrivenSession,
  recording: Recording,
  keyboard: Keyboard,
): Promise<void> {
  const keys = new KeyQueue();
  keys.listen(keyboard);
  const hasKey = (): boolean => keys.queue.length > 0 || keys.hasEnded;
  const patience = (): number => running.activity === "busy" ? GRACE_MS : POLL_MS;
  let inputAt = performance.now();
  let pending = new PendingInput();
  let wasBusy = false;

  /** Lets the program run at the pace of the real clock, until there is a key or it ends. */
  async function watchForKey(): Promise<void> {
    while (session.isWaiting && !hasKey()) {
      const afterMs = Math.floor(performance.now() - inputAt);
      await session.watch((quietMs) => hasKey() || quietMs > patience(), afterMs);
      recording.noteLook();
      if (session.isWaiting && !hasKey()) await keys.wait(POLL_MS);
    }
    const deadline = running.seconds + (wasBusy ? POLL_MS : GRACE_MS) / 1000;
    // No more timers run out, so the key lands between two ticks.
    const afterMs = running.pinnedMs ?? 0;
    if (session.isWaiting) await session.watch(() => running.seconds > deadline, afterMs);
    wasBusy = running.activity === "busy";
  }

  function finishInput(): void {
    if (pending.keys.length > 0) recording.add(pending.input());
    pending = new PendingInput();
  }

  function beginInput(key: string): void {
    // A line for a program that is not listening lies in the terminal until the program asks.
    const isTypedAhead = !running.takesKeys && key !== "ctrl-c" &&
      (running.activity === "busy" || running.activity === "resting");
    if (isTypedAhead) recording.isExact = false;
    else recording.cue(running.pinnedMs);
    session.keep();
    session.beginInput();
    inputAt = performance.now();
  }

  await watchForKey();
  for (let key; session.isWaiting && !session.isTooLong && (key = keys.queue.shift());) {
    const { takesKeys, activity } = running;
    // A terminal's own editing knows no arrow keys, and would put their codes into the line.
    if (!takesKeys && activity === "asking" && sendsSequence(key)) {
      await watchForKey();
      continue;
    }
    const isFullScreen = takesKeys && running.isFullScreen;
    const isFirst = pending.keys.length === 0;
    if (isFirst) beginInput(key);
    // A replay gives an input's keys at one moment.
    else if (activity !== "asking" || running.pinnedMs !== undefined) recording.isExact = false;
    const { written } = running.screen;
    session.send(key, !isFirst);
    recording.noteKey();
    await watchForKey();
    const echo = running.peek();
    if (isFullScreen) pending.ruleOutLine();
    pending.add(key, takesKeys ? echo : undefined);
    // What a key draws in place of its echo must be in the golden, even if it is only a colour.
    const hasDrawn = takesKeys && !pending.isLine && running.screen.written > written;
    const hasActed = echo.includes("\n") || isFullScreen || hasDrawn;
    if (pending.isComplete || hasActed || key === "ctrl-c") finishInput();
  }
  finishInput();
  recording.cue(running.pinnedMs);
  session.keep();
}
