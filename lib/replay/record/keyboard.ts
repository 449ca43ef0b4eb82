// Records a person at a terminal. Each key goes to the program when it is ready for one.

import type { Keyboard } from "../../core/host.ts";
import type { Running } from "../../process/driver.ts";
import type { Session } from "../run/format2_session.ts";
import { keysIn } from "../transcript/keys.ts";
import type { Input } from "../transcript/transcript.ts";
import { Draft } from "./draft.ts";

const STOP_KEY = "ctrl-]";
const GLANCE_MS = 30;
/** Within a line, a key that is already pressed need not wait long for a program that may be ready. */
const HURRIED_QUIET_MS = 30;
/** How long a busy program has to get ready for Ctrl-C, which a replay could then repeat. */
const PATIENCE_MS = 2000;

/**
 * What no one pressed: a terminal's answers, which the driver gives too, the marks around a paste,
 * changes of focus, and a mouse that only moves.
 */
const NOT_PRESSED = /^\\e\[([\d;]+R|[?>][\d;]*(c|\$y|u)|\d+n|20[01]~|[IO]|<35;\d+;\d+M)$/;
// deno-lint-ignore no-control-regex
const LONG_ANSWER = /\x1b[\]P].*?(\x07|\x1b\\)/g;
// deno-lint-ignore no-control-regex
const UNFINISHED = /\x1b\[[0-?]{0,32}$/;

class Keys {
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
      const text = held + decoder.decode(bytes, { stream: true }).replace(LONG_ANSWER, "");
      held = UNFINISHED.exec(text)?.[0] ?? "";
      for (const key of keysIn(text.slice(0, text.length - held.length))) {
        this.hasEnded ||= key === STOP_KEY;
        if (!this.hasEnded && !NOT_PRESSED.test(key)) this.queue.push(key);
      }
      this.#wake?.();
    }
    this.hasEnded = true;
  }
}

export async function recordLive(
  running: Running,
  session: Session,
  inputs: Input[],
  keyboard: Keyboard,
): Promise<void> {
  const keys = new Keys();
  keys.listen(keyboard);
  let draft = new Draft();

  /** Waits until the program is ready, or the person will wait no longer. */
  function settle(mayThink: boolean): Promise<void> {
    let urgedAt: number | undefined;
    return session.watch((quietMs, isIdle) => {
      if (keys.hasEnded || keys.queue.includes("ctrl-c")) urgedAt ??= performance.now();
      if (isIdle && !mayThink && keys.queue.length > 0 && quietMs > HURRIED_QUIET_MS) return true;
      const isInsistent = keys.queue.indexOf("ctrl-c") < keys.queue.lastIndexOf("ctrl-c");
      if (!isInsistent && performance.now() - (urgedAt ?? Infinity) < PATIENCE_MS) return false;
      // As on a terminal, Ctrl-C throws away what was typed ahead of it.
      keys.queue.splice(0, keys.hasEnded ? Infinity : keys.queue.indexOf("ctrl-c"));
      return true;
    });
  }

  function finishInput(): void {
    session.keep();
    inputs.push(draft.input());
    draft = new Draft();
  }

  await settle(true);
  while (session.isWaiting && !session.isTooLong && (keys.queue.length > 0 || !keys.hasEnded)) {
    const key = keys.queue.shift();
    if (key === undefined) {
      // A program may print, or end, while it waits.
      await keys.wait(GLANCE_MS);
      await session.watch(() => true);
      continue;
    }
    const { takesKeys } = running;
    // A terminal's own editing knows no arrow keys, and would put their codes into the line.
    if (!takesKeys && /^(\\e|(up|down|left|right|home|end|insert|delete|page-.*)$)/.test(key)) {
      continue;
    }
    const isFullScreen = takesKeys && running.isFullScreen;
    const isFirst = draft.keys.length === 0;
    if (isFirst) {
      session.keep();
      session.beginInput();
    }
    session.send(key, !isFirst);
    await settle(key === "enter" && !isFullScreen);
    const echo = running.peek();
    if (isFullScreen) draft.ruleOutLine();
    draft.add(key, takesKeys ? echo : undefined);
    const hasActed = echo.includes("\n") || isFullScreen;
    if (draft.isComplete || hasActed || !session.isWaiting) finishInput();
  }
  if (draft.keys.length > 0) finishInput();
  session.keep();
}
