import { charactersOf } from "../transcript/keys.ts";
import { LONGEST_LINE } from "../transcript/lines.ts";
import type { Input } from "../transcript/transcript.ts";

/** A `# key:` line must stay within the limit on a setting. */
const MOST_KEY_CHARACTERS = 900;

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

  /** Whether it can be saved as it is: a line that is entered, or as many keys as will fit. */
  get isComplete(): boolean {
    if (this.#isEntered) return true;
    return this.#line === undefined
      ? this.keys.join(" ").length > MOST_KEY_CHARACTERS
      : new TextEncoder().encode(this.#line).length > LONGEST_LINE - 4;
  }

  inputs(): Input[] {
    if (this.#isEntered && this.#line !== undefined) return [this.#line];
    const runs: string[][] = [[]];
    for (const key of this.keys) {
      if (runs.at(-1)!.join(" ").length > MOST_KEY_CHARACTERS) runs.push([]);
      runs.at(-1)!.push(key);
    }
    return runs.map((keys) => ({ keys }));
  }
}
