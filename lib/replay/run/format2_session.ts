// One run under the driver, as a transcript of format 2 sees it. Recording and replaying share it,
// so that both make the same golden.

import { isUtf8 } from "node:buffer";
import { join, sep } from "node:path";
import { concatBytes } from "../../core/lines.ts";
import { MB, readFile } from "../../hosts/files.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import type { IsReady, Running } from "../../process/driver.ts";
import type { Stop } from "../../process/stop.ts";
import { escapeWildcards } from "../compare/wildcard.ts";
import { charactersOf } from "../transcript/keys.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";

/** The most that a program may print after one input. */
export const MOST_OUTPUT_MB = 16;
const ENCODER = new TextEncoder();

/** Read as text, all the bytes that are not UTF-8 would look alike, and a change would pass. */
function fileSection(path: string, bytes: Uint8Array): string {
  return isUtf8(bytes)
    ? `--- ${path} ---\n${new TextDecoder().decode(bytes)}`
    : `--- ${path} (hex) ---\n${bytes.toHex().replace(/.{1,32}/g, "$&\n")}`;
}

export class Format2Session {
  /** For each input, how many bytes had been shown before it. */
  readonly readAt: number[] = [];
  stop: Stop = { kind: "waiting" };
  /** Whether the last thing that the program was given is the end of its input. */
  hasAllInput = false;
  readonly #running: Running;
  readonly #callersFolder: string;
  readonly #pieces: Uint8Array[] = [];
  #length = 0;
  /** The unfinished last line. It is escaped only when whole, since `[..]` may come in pieces. */
  #open = "";
  #beforeInput = { pieces: 0, length: 0, open: "" };

  constructor(running: Running, callersFolder: string = Deno.cwd()) {
    this.#callersFolder = callersFolder;
    this.#running = running;
  }

  get isWaiting(): boolean {
    return this.stop.kind === "waiting";
  }

  get isTooLong(): boolean {
    return this.#length + this.#open.length > LARGEST_FILE_MB * MB;
  }

  get isMidLine(): boolean {
    return this.#open !== "";
  }

  /** Waits for the program. What it shows is not kept until `keep`. */
  async watch(hurry?: IsReady): Promise<void> {
    this.stop = await this.#running.settle(hurry);
  }

  /** Waits for the program, and keeps and returns what it showed. */
  async settle(): Promise<string> {
    await this.watch();
    return this.keep();
  }

  /** Gives a whole input, and returns what was then shown. */
  async give(input: TranscriptInput): Promise<string> {
    this.beginInput();
    if (typeof input === "string") {
      this.#running.type(input);
      return await this.settle();
    }
    for (const [index, key] of input.keys.entries()) {
      if (!this.isWaiting) break;
      this.send(key, index > 0);
      await this.watch();
    }
    return this.keep();
  }

  beginInput(): void {
    this.readAt.push(this.#length + ENCODER.encode(this.#open).length);
    this.#beforeInput = { pieces: this.#pieces.length, length: this.#length, open: this.#open };
    this.hasAllInput = false;
  }

  /** Ends the session as it stood before its last input. */
  takeBackInput(): void {
    ({ pieces: this.#pieces.length, length: this.#length, open: this.#open } = this.#beforeInput);
    this.readAt.pop();
    this.stop = { kind: "waiting" };
  }

  /** Sends one key of an input. */
  send(key: string, continues: boolean): void {
    const characters = charactersOf(key, this.#running.wantsApplicationKeys)!;
    this.hasAllInput = characters === "\x04";
    this.#running.send(characters, { continues });
  }

  keep(): string {
    const shown = this.#running.take();
    this.#add(shown);
    return shown;
  }

  /** Ends a pipe's input. A program that then asks for ever has simply come to the end of its run. */
  async closePipe(): Promise<void> {
    this.send("ctrl-d", false);
    await this.watch();
    const shown = this.#running.take();
    const once = this.stop.kind === "flood" ? withoutEndlessRepeats(shown) : undefined;
    if (once !== undefined) this.stop = { kind: "waiting" };
    this.#add(once ?? shown);
  }

  /** Adds a file of the program's to the text, if it is there. */
  addFile(path: string): boolean {
    const bytes = readFile(join(this.#running.folder, path), LARGEST_FILE_MB);
    if (!bytes) return false;
    this.#add(`${this.#open ? "\n" : ""}${fileSection(path, bytes)}`);
    return true;
  }

  /** All that was shown, as a golden holds it. */
  text(): Uint8Array {
    return concatBytes([...this.#pieces, this.#encode(this.#open)]);
  }

  #add(text: string): void {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) {
      this.#pieces.push(this.#encode(this.#open + text.slice(0, end)));
      this.#length += this.#pieces.at(-1)!.length;
      this.#open = "";
    }
    this.#open += text.slice(end);
  }

  /** Hides the run's folder and the caller's, which differ from run to run, and escapes wildcards. */
  #encode(text: string): Uint8Array {
    let portable = text.replaceAll(this.#running.folder, "~");
    if (!this.#callersFolder.endsWith(sep) && portable.includes(this.#callersFolder)) {
      const path = new RegExp(`(?<![\\w./~-])${RegExp.escape(this.#callersFolder + sep)}`, "g");
      portable = portable.replace(path, `.${sep}`);
    }
    return ENCODER.encode(escapeWildcards(portable));
  }
}

const SAMPLE = 8192;
/** A flood is cut anywhere, even within a character or an escape code. */
const IGNORED_END = 64;

/** A flood with one turn of its loop left in, or undefined if it does not end in a loop. */
export function withoutEndlessRepeats(flood: string): string | undefined {
  const sampleAt = flood.length - IGNORED_END - SAMPLE;
  if (sampleAt <= SAMPLE) return undefined;
  const nearby = flood.slice(sampleAt - SAMPLE, sampleAt + SAMPLE - 1);
  const found = nearby.lastIndexOf(flood.slice(sampleAt, sampleAt + SAMPLE));
  if (found < 0) return undefined;
  const period = SAMPLE - found;
  let start = sampleAt;
  while (start > 0 && flood[start - 1] === flood[start - 1 + period]) start--;
  return flood.slice(0, start + period);
}
