import type { InteractiveHost, Size } from "../core/host.ts";
import { type Key, KeyDecoder } from "./keys.ts";

// The alternate screen, with no cursor and no wrapping of long lines.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
// Clicks, then motion too, reported in the form that works past column 223.
const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";

export interface Screen {
  draw(): void;
  /** Draws, then waits for a key. Null means that no more will come. Ctrl-C never returns. */
  nextKey(): Promise<Key | null>;
  /** Gives the terminal back as it was. It is safe to call twice. */
  close(): void;
}

/** Takes over the whole terminal, and keeps it showing the lines that `render` gives. */
export function openScreen(
  host: InteractiveHost,
  render: (size: Size) => readonly string[],
  { mouse }: { mouse: boolean },
): Screen {
  const { terminal, terminal: { keyboard } } = host;
  const decoder = new KeyDecoder();
  let waiting: Key[] = [];
  let shown: readonly string[] = [];
  let isOpen = true;

  function draw(): void {
    if (!isOpen) return;
    const size = terminal.size();
    const lines = render(size);
    const frame = Array.from({ length: size.rows }, (_, row) => lines[row] ?? "");
    const changes = frame.map((line, row) =>
      line === shown[row] ? "" : `\x1b[${row + 1}H\x1b[2K${line}`
    );
    shown = frame;
    host.write(changes.join(""));
  }

  function redrawAll(): void {
    shown = [];
    draw();
  }

  const release = keyboard.capture(redrawAll, () => {
    isOpen = false;
    host.write((mouse ? MOUSE_OFF : "") + LEAVE);
  });
  host.write(ENTER + (mouse ? MOUSE_ON : ""));

  return {
    draw,
    async nextKey() {
      // Keys that arrive in a burst share one drawing.
      while (waiting.length === 0) {
        draw();
        const bytes = await keyboard.read();
        if (bytes === null) return null;
        waiting = decoder.decode(bytes);
      }
      const key = waiting.shift()!;
      if (key.name === "ctrl-c") return keyboard.interrupt();
      return key.name === "ctrl-d" ? null : key;
    },
    close() {
      if (isOpen) release();
    },
  };
}
