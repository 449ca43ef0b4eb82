import { STATUS } from "../core/errors.ts";
import type { Keyboard, Size, Terminal } from "../core/host.ts";
import type { Lifetime } from "./lifetime.ts";
import { readStdin } from "./stdio.ts";

const USUAL_SIZE: Size = { columns: 80, rows: 24 };
const RESIZE_POLL_MS = 250;

function windowSize(): Size {
  try {
    const size = Deno.consoleSize();
    // A pseudo-terminal may report 0x0.
    return size.columns > 0 && size.rows > 0 ? size : USUAL_SIZE;
  } catch {
    return USUAL_SIZE;
  }
}

function watchSize(onResize: () => void): () => void {
  if (Deno.build.os === "windows") {
    const timer = setInterval(onResize, RESIZE_POLL_MS);
    return () => clearInterval(timer);
  }
  Deno.addSignalListener("SIGWINCH", onResize);
  return () => Deno.removeSignalListener("SIGWINCH", onResize);
}

function keyboard(lifetime: Lifetime): Keyboard {
  return {
    read: () => readStdin(new Uint8Array(1024)),
    interrupt: () => lifetime.exit(STATUS.interrupted),
    capture(onResize, onRelease) {
      Deno.stdin.setRaw(true);
      const stopWatching = watchSize(onResize);
      const withdraw = lifetime.atExit(release);
      function release(): void {
        withdraw();
        stopWatching();
        Deno.stdin.setRaw(false);
        onRelease();
      }
      return release;
    },
  };
}

/** A variable's value. Without the permission to read it there is none, and no prompt for it. */
export function variableIfAllowed(variable: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable });
  return state === "granted" ? Deno.env.get(variable) : undefined;
}

/** Whether the terminal, if there is one, would show escape codes as text. */
export function isDumbTerminal(): boolean {
  return variableIfAllowed("TERM") === "dumb";
}

/** The terminal that stdout is, if it is one. */
export function findTerminal(lifetime: Lifetime): Terminal | undefined {
  if (!Deno.stdout.isTerminal()) return undefined;
  if (isDumbTerminal()) return { colour: false, isDumb: true, size: windowSize };
  return {
    colour: !Deno.noColor,
    size: windowSize,
    keyboard: Deno.stdin.isTerminal() ? keyboard(lifetime) : undefined,
  };
}
