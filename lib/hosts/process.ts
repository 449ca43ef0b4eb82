import { createDialogue } from "../core/dialogue.ts";
import { type Host, SEED_ADVICE } from "../core/host.ts";
import { TerminalKeyboard } from "./keyboard.ts";
import { Lifetime } from "./lifetime.ts";
import { fileLog } from "./log_file.ts";
import { freshSeed } from "../core/random.ts";
import { readStdin, writeStderr } from "./stdio.ts";
import { Stdout } from "./stdout.ts";
import { findTerminal, variableIfAllowed } from "./terminal.ts";
import { printable } from "../core/text.ts";

/** Small, because the output of all the lines in one read is gathered before it is sent. */
const READ_SIZE = 8192;
const PAUSE_EVERY_MS = 100;

export interface ProcessHost extends Host {
  readonly lifetime: Lifetime;
  flush(): void;
}

function createHost(command: string, ownsStdio: boolean): ProcessHost {
  const lifetime = new Lifetime();
  const keyboard = Deno.stdin.isTerminal() ? new TerminalKeyboard(lifetime, write) : undefined;
  const terminal = findTerminal(keyboard);
  const stdout = new Stdout(ownsStdio);
  lifetime.atExit(() => stdout.close());
  const logs = {
    lifetime,
    hideScreen: () => keyboard?.hideScreen() ?? (() => {}),
    unshown: new Set<string>(),
  };
  let lastPause = performance.now();

  function write(data: string | Uint8Array): void {
    stdout.write(data);
    if (terminal || !ownsStdio) stdout.flush();
  }

  async function* input(): AsyncGenerator<Uint8Array> {
    // A host that shares stdin must not read past the line that it was asked for.
    const buffer = new Uint8Array(ownsStdio ? READ_SIZE : 1);
    while (true) {
      await stdout.drain();
      const chunk = await (keyboard && ownsStdio ? keyboard.readText() : readStdin(buffer));
      await lifetime.ending;
      if (chunk === null) return;
      yield chunk;
    }
  }

  function warn(message: string): void {
    try {
      stdout.flush();
    } finally {
      writeStderr(`${printable(message)}\n`);
      logs.unshown.delete(message);
    }
  }

  const dialogue = createDialogue(input(), write, { echo: !keyboard });
  return {
    ask: dialogue.ask,
    write,
    warn,
    now: variableIfAllowed("REPRISE_CLOCK") === "fixed" ? dialogue.fixedNow : Date.now,
    seed(chosen) {
      const seed = chosen ?? freshSeed();
      if (chosen === undefined) warn(`${SEED_ADVICE} ${seed}`);
      return seed;
    },
    openLog: (path, sibling) => fileLog(logs, path, sibling),
    async pause() {
      await stdout.drain();
      if (performance.now() - lastPause < PAUSE_EVERY_MS) return;
      await new Promise((resolve) => setTimeout(resolve));
      await lifetime.ending;
      lastPause = performance.now();
    },
    flush: () => stdout.flush(),
    command,
    terminal,
    lifetime,
  };
}

/** The host of a program that has the process to itself. It must end by `lifetime.exit`. */
export function processHost(command: string): ProcessHost {
  return createHost(command, true);
}

/** The host of one library call: it buffers no input or output, so calls can follow each other. */
export function stdioHost(): Host {
  return createHost("reprise", false);
}
