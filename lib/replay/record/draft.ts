import { charactersOf } from "../transcript/keys.ts";
import { LONGEST_LINE } from "../transcript/lines.ts";
import type { Input } from "../transcript/transcript.ts";

/** A `# key:` line must stay within the limit on a setting. */
const MOST_BYTES = LONGEST_LINE - 100;

/** What a terminal's own editing keys leave of a line. */
const EDITS: Readonly<Record<string, RegExp>> = {
  "backspace": /.$/su,
  "ctrl-u": /^.*/s,
  "ctrl-w": /[\p{L}\p{N}_]*[^\p{L}\p{N}_]*$/u,
};

/** The keys pressed since the last whole input. Where it can, it makes a line of them. */
export class Draft {
  readonly keys: string[] = [];
  /** What they add up to. It is undefined once typing that would not do the same. */
  #line?: string = "";
  #isEntered = false;

  /** `echo` is all that the keys have shown, from a program that does its own editing. */
  add(key: string, echo?: string): void {
    this.keys.push(key);
    if (key === "enter" || (key === "ctrl-j" && echo === undefined)) this.#isEntered = true;
    else if (this.#line !== undefined) {
      const line = Object.hasOwn(EDITS, key)
        ? this.#line.replace(EDITS[key], "")
        : this.#line + charactersOf(key);
      const isPlain = !/[^\P{Cc}\t]/u.test(line) && (echo === undefined || echo === line);
      this.#line = isPlain ? line : undefined;
    }
  }

  ruleOutLine(): void {
    this.#line = undefined;
  }

  /** Whether it must be saved now: it is entered, or one more key might not fit. */
  get isComplete(): boolean {
    return this.#isEntered || new TextEncoder().encode(this.keys.join(" ")).length > MOST_BYTES;
  }

  input(): Input {
    return this.#isEntered && this.#line !== undefined ? this.#line : { keys: this.keys };
  }
}
