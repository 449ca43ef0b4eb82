import { createDialogue } from "../../lib/core/dialogue.ts";
import { runInMemory } from "../../lib/hosts/memory.ts";
import type { InteractiveHost } from "../../lib/core/host.ts";
import { concatBytes } from "../../lib/core/lines.ts";
import { Emulator } from "./emulator.ts";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
};

export function click(column: number, row: number) {
  return `\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`;
}

/** Runs a program on an emulated terminal, where a test presses its keys. */
export async function onTerminal(
  program: (host: InteractiveHost) => unknown,
  { columns = 80, rows = 24, colour = true } = {},
) {
  const screen = new Emulator(columns, rows);
  let typed = Promise.withResolvers<Uint8Array | null>();
  let idle = Promise.withResolvers<void>();
  let resized = () => {};
  let written = 0;
  let unread: Uint8Array = new Uint8Array();

  function read() {
    idle.resolve();
    return typed.promise;
  }
  async function* lines() {
    for (let chunk; (chunk = await read());) yield chunk;
  }
  function write(data: string | Uint8Array) {
    written += data.length;
    screen.write(data);
  }

  const done = runInMemory(
    async (_args, memory) => {
      const dialogue = createDialogue(lines(), write, { echo: false });
      await program({
        ...memory,
        write,
        ask: dialogue.ask,
        now: dialogue.fixedNow,
        terminal: {
          colour,
          size: () => ({ columns: screen.term.cols, rows: screen.term.rows }),
          keyboard: {
            read(timeoutMs) {
              const held = unread;
              unread = new Uint8Array();
              // Each press is a burst of its own, so a wait for more of it is in vain.
              return held.length > 0 || timeoutMs !== undefined ? Promise.resolve(held) : read();
            },
            unread: (bytes) => void (unread = concatBytes([bytes, unread])),
            interrupt: () => Promise.reject(new Error("interrupted")),
            capture(onResize, onRelease) {
              resized = onResize;
              return onRelease;
            },
          },
        },
      });
    },
    [],
    [],
  );
  const settled = () => Promise.race([idle.promise, done.catch(() => {})]);
  await settled();

  return {
    screen,
    done,
    written: () => written,
    async press(...keys: string[]) {
      const waiting = typed;
      typed = Promise.withResolvers();
      idle = Promise.withResolvers();
      waiting.resolve(new TextEncoder().encode(keys.join("")));
      await settled();
      return await screen.text();
    },
    async resize(columns: number, rows: number) {
      await screen.lines();
      screen.term.resize(columns, rows);
      resized();
      return await screen.text();
    },
    async [Symbol.asyncDispose]() {
      typed.resolve(null);
      await done.catch(() => {});
      await screen.lines();
      screen[Symbol.dispose]();
    },
  };
}
