// Keys from a keyboard. Time tells a lone Esc from a sequence, and a paste from typing.
// A paste presses no key.

import type { Keyboard } from "../core/host.ts";
import { bytesToChars, charsToBytes } from "../core/lines.ts";
import { ESC, firstStroke, type Key, type Stroke } from "./keys.ts";

const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** How long a silence ends a lone Esc, a burst of text, and a paste whose end was lost. */
const ESCAPE_MS = 50;
const BURST_MS = 5;
const PASTE_MS = 1000;
/** A longer burst is judged, and acted on, a part at a time. */
const MOST_STROKES = 4096;

/** The character that a key would add to a text, if any. */
function textOf({ bytes, key }: Stroke): string {
  if (!key || bytes.startsWith(ESC)) return "";
  return /^[ \t\r\n]$/.test(bytes) ? bytes : [...key.name].length === 1 ? key.name : "";
}

/** Words have vowels, and a run of game keys, such as `jjll`, has none: `u` is undo. */
function isProse(strokes: readonly Stroke[]): boolean {
  const words = strokes.map((stroke) => textOf(stroke) || " ").join("").match(/\p{L}{3,}/gu);
  return words?.some((word) => /[aeio\P{ASCII}]/iv.test(word)) ?? false;
}

export class KeyReader {
  /** The start of a key whose other bytes are still to come. */
  #partial = "";
  #ready: Stroke[] = [];
  #paste?: "bracketed" | "prose";

  constructor(private readonly keyboard: Keyboard) {}

  get hasKey(): boolean {
    return this.#ready.length > 0;
  }

  /** The next key, or null when no more will come. */
  async next(): Promise<Key | null> {
    while (!this.hasKey) if (!await this.#readBurst()) return null;
    return this.#ready.shift()!.key!;
  }

  /** Leaves the keys that were not taken to the keyboard's next reader. */
  giveBack(): void {
    const keys = this.#ready.splice(0).map(({ bytes }) => bytes).join("");
    const paste = this.#paste === "bracketed" ? PASTE_START : "";
    this.keyboard.unread(charsToBytes(keys + paste + this.#partial));
  }

  /** How long to wait for more of a burst; for ever, when there is nothing to settle. */
  #timeoutFor(burst: readonly Stroke[]): number | undefined {
    if (this.#paste === "bracketed") return PASTE_MS;
    if (this.#partial === ESC) return ESCAPE_MS;
    if (burst.length > 0) return burst.some(textOf) ? BURST_MS : 0;
    return this.#paste ? BURST_MS : undefined;
  }

  /** Reads what arrives together. Returns false when the keyboard has gone. */
  async #readBurst(): Promise<boolean> {
    const burst: Stroke[] = [];
    let typed: string | null = "";
    for (let wait; burst.length < MOST_STROKES && (wait = this.#timeoutFor(burst)) !== 0;) {
      const bytes = await this.keyboard.read(wait);
      typed = bytes && bytesToChars(bytes);
      if (!typed) break;
      this.#split(typed, burst);
    }
    if (!typed && this.#partial === ESC) {
      burst.push({ bytes: ESC, key: { name: "escape" } });
      this.#partial = "";
    }
    if (isProse(burst)) this.#paste ??= "prose";
    this.#ready = this.#paste === "prose" ? burst.filter((stroke) => !textOf(stroke)) : burst;
    if (!typed) this.#paste = undefined;
    return typed !== null || this.hasKey;
  }

  #split(typed: string, burst: Stroke[]): void {
    this.#partial += typed;
    for (let stroke; (stroke = firstStroke(this.#partial));) {
      this.#partial = this.#partial.slice(stroke.bytes.length);
      // Some terminals send both for Enter.
      if (stroke.bytes === "\n" && burst.at(-1)?.bytes === "\r") continue;
      if (stroke.bytes === PASTE_START) this.#paste = "bracketed";
      else if (stroke.bytes === PASTE_END) this.#paste = undefined;
      else if (this.#paste !== "bracketed") burst.push(...stroke.key ? [stroke] : []);
    }
  }
}
