// Turns what a program prints into plain text. Most programs only add lines, and for them the
// emulator is neither loaded nor needed.

import { stripVTControlCharacters } from "node:util";
import type { Size } from "../../core/host.ts";
import { CURRENT_OPTIONS, type DriverOptions } from "../options.ts";
import type { Emulator } from "./emulator.ts";

/** Colours, the bell, the cursor's visibility and bracketed paste: none changes the text. */
// deno-lint-ignore no-control-regex
const DECORATION = /\x1b\[[\d;:]*m|\x07|\x1b\[\?(?:25|2004)[hl]/g;
const NOT_PLAIN = /[^\P{Cc}\t\r\n]|\r(?!\n)|(?<!\r)\n/u;
const TAB_WIDTH = 8;

/** The line with spaces for its tabs, unless that takes more than counting characters. */
function expandTabs(line: string, columns: number): string | undefined {
  if (!line.includes("\t")) return line;
  const expanded = line.split("\t").reduce((text, next) =>
    text + " ".repeat(TAB_WIDTH - text.length % TAB_WIDTH) + next
  );
  return expanded.length < columns && /^[ -~]*$/.test(expanded) ? expanded : undefined;
}

function withoutTrailingSpaces(text: string): string {
  return text.includes(" \n") ? text.replace(/(?<! ) +\n/g, "\n") : text;
}

export class Screen {
  /** How many characters it has been given. */
  written = 0;
  readonly #options: DriverOptions;
  readonly #size?: Size;
  readonly #reply: (text: string) => void;
  #emulator?: Emulator;
  /** Until there is an emulator: enough of the last lines to fill its window, as last taken. */
  #taken: string[] = [""];
  /** Until there is an emulator: the unfinished line of those, and all that has come since. */
  #lines: string[] = [""];

  /** With no size it is a pipe, whose text loses only its escape codes. */
  constructor(
    size: Size | undefined,
    reply: (text: string) => void,
    options: DriverOptions = CURRENT_OPTIONS,
  ) {
    this.#options = options;
    this.#size = size;
    this.#reply = reply;
  }

  get isFullScreen(): boolean {
    return this.#emulator?.isFullScreen ?? false;
  }

  get wantsApplicationKeys(): boolean {
    return this.#emulator?.wantsApplicationKeys ?? false;
  }

  async write(output: string): Promise<void> {
    this.written += output.length;
    if (!this.#size) return void (this.#lines[0] += stripVTControlCharacters(output));
    if (!this.#emulator && this.#addPlain(output, this.#size)) return;
    (await this.emulator()).write(output);
  }

  /** The emulator of a terminal. It knows the styles only of what is written after the first call. */
  async emulator(): Promise<Emulator> {
    return this.#emulator ??= await this.#emulate(this.#size!);
  }

  /** The text that is new since the last `take`. */
  peek(): string {
    if (!this.#size) return this.#lines[0];
    return withoutTrailingSpaces(
      this.#emulator?.peek() ?? this.#lines.join("\n").slice(this.#taken.at(-1)!.length),
    );
  }

  take(): string {
    if (this.#emulator) return withoutTrailingSpaces(this.#emulator.take());
    const text = this.peek();
    if (this.#size) {
      this.#taken = [...this.#taken.slice(0, -1), ...this.#lines].slice(-this.#size.rows);
    }
    this.#lines = this.#taken.slice(-1);
    return text;
  }

  close(): void {
    this.#emulator?.close();
  }

  #addPlain(output: string, { columns }: Size): boolean {
    const text = output.replace(DECORATION, "");
    if (NOT_PLAIN.test(text)) return false;
    const lines = (this.#lines.at(-1) + text).split("\r\n").map((line) =>
      expandTabs(line, columns)
    );
    if (!lines.every((line) => line !== undefined)) return false;
    this.#lines = this.#lines.slice(0, -1).concat(lines);
    return true;
  }

  /** An emulator that has caught up with the plain text. */
  async #emulate(size: Size): Promise<Emulator> {
    const emulator = new (await import("./emulator.ts")).Emulator(size, this.#reply, this.#options);
    emulator.write(this.#taken.join("\r\n"));
    emulator.take();
    emulator.write(this.#lines.join("\r\n").slice(this.#taken.at(-1)!.length));
    return emulator;
  }
}
