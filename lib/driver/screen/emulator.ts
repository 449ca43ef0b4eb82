// The text of a screen on which a program moves the cursor, by way of a terminal emulator.

import xterm from "npm:@xterm/headless@6.0.0";
import type { Size } from "../../core/host.ts";
import type { DriverOptions } from "../options.ts";
import { styledRow } from "./styled_row.ts";
import { CURRENT_WIDTHS } from "./widths.ts";

/** Output goes in by slices, so that few lines scroll off before they are collected. */
const SLICE = 1024;

const SCROLLBACK = 3;

/**
 * What xterm keeps to itself. Its public `write` waits for a timer, which costs more than
 * all the rest of a typed line, and its public ways to drop the scrollback move the cursor.
 */
interface Core {
  writeSync(text: string): void;
  coreService: { isCursorHidden: boolean };
  _inputHandler: { eraseInDisplay(part: { params: number[] }): void };
}

interface Row {
  readonly text: string;
  readonly isWrapped: boolean;
}

/** The window as it stands. */
export interface View {
  /** Each row as plain text, without the spaces at its end. */
  readonly rows: readonly string[];
  /** Counted from 0. */
  readonly cursor: { readonly row: number; readonly column: number; readonly isShown: boolean };
}

function joinWrapped(rows: readonly Row[]): string[] {
  const lines: string[] = [];
  for (const { text, isWrapped } of rows) {
    if (isWrapped && lines.length > 0) lines[lines.length - 1] += text;
    else lines.push(text);
  }
  return lines;
}

export class Emulator {
  readonly #terminal: xterm.Terminal;
  readonly #core: Core;
  /** The rows that left the window since the last `take`. */
  #scrolled: Row[] = [];
  /** The window's lines at the last `take`. The last of them is unfinished. */
  #taken: string[] = [""];
  /** The same for the ordinary screen, while a full screen hides it. */
  #hidden: string[] = [""];
  /** New text that has been wiped from the window. */
  #wiped = "";
  #isLineOpen = false;
  /** Whether the program has chosen a row since the last `take`, as when it repaints. */
  #hasJumped = false;

  /** `reply` gets a terminal's answers, such as where the cursor is. */
  constructor({ columns, rows }: Size, reply: (text: string) => void, options: DriverOptions) {
    const terminal = this.#terminal = new xterm.Terminal({
      cols: columns,
      rows,
      scrollback: SLICE,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.#core = (terminal as unknown as { _core: Core })._core;
    terminal.onData((text) => text && reply(text));
    if (options.usesCurrentWidths) {
      terminal.unicode.register(CURRENT_WIDTHS);
      terminal.unicode.activeVersion = CURRENT_WIDTHS.version;
    }
    if (options.ignoresLinks) terminal.parser.registerOscHandler(8, () => true);
    // Each handler returns false, so that the sequence then has its usual effect.
    const { parser } = terminal;
    parser.registerCsiHandler({ final: "J" }, ([part]) => {
      const { cursorX, cursorY } = terminal.buffer.active;
      if (part === 2 || (part === 0 && cursorX + cursorY === 0)) this.#beforeWipe();
      if (part === SCROLLBACK) this.#collect();
      return false;
    });
    parser.registerEscHandler({ final: "c" }, () => (this.#beforeWipe(), false));
    for (const final of "Hfd") {
      parser.registerCsiHandler({ final }, () => (this.#hasJumped = true, false));
    }
    for (const final of "hl") {
      parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        const switches = modes.some((mode) => mode === 47 || mode === 1047 || mode === 1049);
        if (switches && this.isFullScreen === (final === "l")) this.#beforeSwitch();
        return false;
      });
    }
  }

  get isFullScreen(): boolean {
    return this.#terminal.buffer.active.type === "alternate";
  }

  get wantsApplicationKeys(): boolean {
    return this.#terminal.modes.applicationCursorKeysMode;
  }

  /** Whether any text from before the last `take` has changed, or been wiped. */
  get hasRedrawn(): boolean {
    return this.isFullScreen || this.#hasJumped || this.#wiped !== "" ||
      this.#firstChanged(this.#allLines()) >= 0;
  }

  view(): View {
    const { cursorX, cursorY } = this.#terminal.buffer.active;
    const column = Math.min(cursorX, this.#terminal.cols - 1);
    return {
      rows: this.#lines().map((line) => line.translateToString(true).trimEnd()),
      cursor: { row: cursorY, column, isShown: !this.#core.coreService.isCursorHidden },
    };
  }

  styledRows(): string[] {
    return this.#lines().map(styledRow);
  }

  write(text: string): void {
    for (let start = 0; start < text.length; start += SLICE) {
      this.#core.writeSync(text.slice(start, start + SLICE));
      this.#collect();
    }
  }

  /** What `take` would return. */
  peek(): string {
    return this.#wiped + this.#newText();
  }

  /** The text that is new since the last call. */
  take(): string {
    const text = this.peek();
    if (text !== "") this.#isLineOpen = !text.endsWith("\n");
    this.#startFrom(joinWrapped(this.#window()));
    this.#wiped = "";
    return text;
  }

  close(): void {
    this.#terminal.dispose();
  }

  #startFrom(lines: string[]): void {
    this.#taken = lines;
    this.#scrolled = [];
    this.#hasJumped = false;
  }

  #lines(): xterm.IBufferLine[] {
    const { active } = this.#terminal.buffer;
    return Array.from({ length: this.#terminal.rows }, (_, y) => active.getLine(active.baseY + y)!);
  }

  #row(index: number): Row {
    const line = this.#terminal.buffer.active.getLine(index)!;
    const next = this.#terminal.buffer.active.getLine(index + 1);
    // A row that goes on keeps its gaps, but not the cell that a wide character could not fit in.
    const isFull = next?.isWrapped && next.getCell(0)!.getWidth() < 2;
    return { text: line.translateToString(!isFull), isWrapped: line.isWrapped };
  }

  #collect(): void {
    const { baseY } = this.#terminal.buffer.active;
    if (baseY === 0) return;
    for (let index = 0; index < baseY; index++) this.#scrolled.push(this.#row(index));
    this.#core._inputHandler.eraseInDisplay({ params: [SCROLLBACK] });
  }

  /** The rows down to the cursor or the last text, whichever is lower. */
  #window(): Row[] {
    const { active } = this.#terminal.buffer;
    const { baseY, cursorX, cursorY } = active;
    const rows = Array.from({ length: this.#terminal.rows }, (_, y) => this.#row(baseY + y));
    while (rows.length > cursorY + 1 && rows.at(-1)!.text.trim() === "") rows.pop();
    if (rows.length === cursorY + 1) {
      const { text, isWrapped } = rows[cursorY];
      const upToCursor = active.getLine(baseY + cursorY)!.translateToString(false, 0, cursorX);
      const written = text.replace(/ +$/, "");
      rows[cursorY] = {
        text: written.length > upToCursor.length ? written : upToCursor,
        isWrapped,
      };
    }
    return rows;
  }

  #allLines(): string[] {
    return joinWrapped([...this.#scrolled, ...this.#window()]);
  }

  #firstChanged(lines: readonly string[]): number {
    return this.#taken.findIndex((old, n) =>
      n < this.#taken.length - 1
        ? old.trimEnd() !== (lines[n] ?? "").trimEnd()
        : !(lines[n] ?? "").padEnd(old.length).startsWith(old)
    );
  }

  #newText(): string {
    const lines = this.#allLines();
    const last = this.#taken.length - 1;
    const open = this.#taken[last];
    const changed = this.#firstChanged(lines);
    if (changed < 0) return [lines[last]?.slice(open.length), ...lines.slice(last + 1)].join("\n");
    // Old text has changed. A repainted screen is given whole, after an empty line.
    const lineEnd = this.#isLineOpen && this.#wiped === "" ? "\n" : "";
    return lineEnd +
      (this.#hasJumped || this.isFullScreen
        ? ["", ...lines].join("\n")
        : lines.slice(changed).join("\n"));
  }

  #beforeSwitch(): void {
    this.#beforeWipe();
    if (this.isFullScreen) this.#taken = this.#hidden;
    else this.#hidden = joinWrapped(this.#window());
  }

  #beforeWipe(): void {
    this.#collect();
    const text = this.#newText();
    const isOpen = text === "" ? this.#isLineOpen && this.#wiped === "" : !text.endsWith("\n");
    this.#wiped += isOpen ? `${text}\n` : text;
    this.#startFrom([""]);
  }
}
