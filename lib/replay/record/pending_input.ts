// Makes a line of the keys that a person pressed, where typing that line would do the same.

import { charactersOf } from "../transcript/keys.ts";
import { LONGEST_LINE } from "../transcript/lines.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";

/** A `# key:` line must stay within the limit on a setting. */
const MOST_BYTES = LONGEST_LINE - 100;

/** What each of a terminal's own editing keys takes from a line. */
const EDITS: Readonly<Record<string, RegExp>> = {
  "backspace": /.$/su,
  "ctrl-u": /^.*/s,
  "ctrl-w": /[\p{L}\p{N}_]*[^\p{L}\p{N}_]*$/u,
};

function edited(line: string, key: string): string {
  return Object.hasOwn(EDITS, key) ? line.replace(EDITS[key], "") : line + charactersOf(key);
}

/** Whether a key adds a character to a line, or erases some. */
export function isTyping(key: string): boolean {
  return /^(.|space)$/u.test(key) || Object.hasOwn(EDITS, key);
}

/** The text that these keys leave. Those that type nothing are passed over. */
export function editedText(keys: readonly string[]): string {
  return keys.filter(isTyping).reduce(edited, "");
}

/** The keys pressed since the last whole input. Where it can, it makes a line of them. */
export class PendingInput {
  readonly keys: string[] = [];
  /** The line that they make, or undefined if typing that line would act differently. */
  #line?: string = "";
  #isEntered = false;

  /** `echo` is all that the keys have shown, from a program that does its own editing. */
  add(key: string, echo?: string): void {
    this.keys.push(key);
    if (key === "enter" || (key === "ctrl-j" && echo === undefined)) this.#isEntered = true;
    else if (this.#line !== undefined) {
      const line = edited(this.#line, key);
      const isPlain = !/[^\P{Cc}\t]/u.test(line) && (echo === undefined || echo === line);
      this.#line = isPlain ? line : undefined;
    }
  }

  ruleOutLine(): void {
    this.#line = undefined;
  }

  /** Whether the keys so far would do the same as a typed line. */
  get isLine(): boolean {
    return this.#line !== undefined;
  }

  /** Whether it must be saved now: it is entered, or one more key might not fit. */
  get isComplete(): boolean {
    return this.#isEntered || new TextEncoder().encode(this.keys.join(" ")).length > MOST_BYTES;
  }

  input(): TranscriptInput {
    return this.#isEntered && this.#line !== undefined ? this.#line : { keys: this.keys };
  }
}
