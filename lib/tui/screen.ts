import type { InteractiveHost, Size } from "../core/host.ts";
import { KeyReader } from "./key_reader.ts";
import type { Key } from "./keys.ts";

// The alternate screen, with no cursor, no wrapping of long lines, and marks around a paste.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
// On a terminal with only one screen, what follows starts on the last row.
const LEAVE = "\x1b[0m\x1b[999H\x1b[2K\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
// Clicks, then motion too, reported in the form that works past column 223.
const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1003l\x1b[?1000l\x1b[?1006l";

export interface FullScreen {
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
): FullScreen {
  const { terminal, terminal: { keyboard } } = host;
  const keys = new KeyReader(keyboard);
  let shown: readonly string[] = [];
  let isOpen = true;
  let isHidden = false;

  function draw(): void {
    if (!isOpen || isHidden) return;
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

  const enter = (): void => host.write(ENTER + (mouse ? MOUSE_ON : ""));
  function restore(): void {
    isHidden = false;
    enter();
    redrawAll();
  }
  function hide(): void {
    if (!isHidden) host.write((mouse ? MOUSE_OFF : "") + LEAVE);
    isHidden = true;
  }
  function leave(): void {
    isOpen = false;
    keys.giveBack();
    hide();
  }
  const release = keyboard.capture(redrawAll, leave, { hide, restore });
  enter();

  return {
    draw,
    async nextKey() {
      while (isOpen) {
        // Keys that arrive in a burst share one drawing.
        if (!keys.hasKey) draw();
        const key = await keys.next();
        if (!isOpen) break;
        if (key?.name === "ctrl-c" || key?.name === "ctrl-\\") return keyboard.interrupt();
        if (key?.name !== "ctrl-l") return key?.name === "ctrl-d" ? null : key;
        restore();
      }
      return null;
    },
    close() {
      if (isOpen) release();
    },
  };
}
