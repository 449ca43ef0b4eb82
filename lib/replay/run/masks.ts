// Takes out of a program's output what a golden must not hold: passwords, and the names of folders
// that differ from run to run.

import { basename, dirname, sep } from "node:path";
import type { Passwords } from "../transcript/passwords.ts";

export const HIDDEN = "[hidden]";
/** A shorter password would be found inside other words. */
export const SHORTEST_DISTINCT_PASSWORD = 4;
/** What a screen may put between two letters of a password: a style, or the end of a row. */
const BREAK = String.raw`(?:«[a-z\d #/-]+»|\n)`;

/** Finds a password in any letter case, and as a request would hold it: in JSON, a URL or base 64. */
function patternOf(password: string): RegExp {
  if (password.length < SHORTEST_DISTINCT_PASSWORD) {
    return new RegExp(`(?<![\\p{L}\\p{N}])${RegExp.escape(password)}(?![\\p{L}\\p{N}])`, "gu");
  }
  const bytes = new TextEncoder().encode(password);
  // These are the digits that depend on its bytes alone, for each place at which they can start.
  const base64 = [0, 1, 2].map((offset) =>
    Uint8Array.from([...Array(offset).fill(0), ...bytes]).toBase64()
      .slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  const encoded = [JSON.stringify(password).slice(1, -1), encodeURIComponent(password), ...base64];
  const broken = [...password].map(RegExp.escape).join(`${BREAK}{0,3}`);
  return new RegExp([broken, ...encoded.map(RegExp.escape)].join("|"), "giu");
}

/** Each password has a mask of its own, so that a program which mixes two of them up fails. */
export function passwordMask(passwords: readonly string[]): (text: string) => string {
  const masks = passwords.map((password, at) => ({
    length: password.length,
    pattern: patternOf(password),
    // The styles and row ends within a password stay, so that a screen keeps its shape.
    hide: (found: string): string =>
      (at > 0 ? `[hidden ${at + 1}]` : HIDDEN) + (found.match(RegExp(BREAK, "g")) ?? []).join(""),
  }));
  // One password may be the start of another.
  masks.sort((a, b) => b.length - a.length);
  return (text) => masks.reduce((text, { pattern, hide }) => text.replace(pattern, hide), text);
}

export class Masks {
  hasPasswords = false;
  withoutPasswords = passwordMask([]);
  readonly #runFolder: string;
  readonly #callersFolder: string;
  /** The random part of the run folder's name. */
  readonly #random: string;
  readonly #hiddenInputs: string[] = [];

  constructor(runFolder: string, callersFolder: string, passwords: Passwords) {
    this.#runFolder = runFolder;
    this.#callersFolder = callersFolder;
    this.#random = basename(dirname(runFolder)).slice(-6);
    this.setPasswords(passwords);
  }

  setPasswords(passwords: Passwords): void {
    this.hasPasswords = passwords.size > 0;
    this.withoutPasswords = passwordMask(
      [...passwords].sort(([a], [b]) => a < b ? -1 : 1).map(([, text]) => text),
    );
  }

  /** The text of an input under `# input: hidden`, which is masked from here on. */
  addHiddenInput(text: string): void {
    if (text.length >= SHORTEST_DISTINCT_PASSWORD) this.#hiddenInputs.push(text);
  }

  apply(text: string): string {
    const masked = this.#hiddenInputs
      .reduce((text, input) => text.replaceAll(input, HIDDEN), this.#withoutFolders(text));
    return this.withoutPasswords(masked);
  }

  #withoutFolders(text: string): string {
    // A screen may wrap the path, cut it short or colour its parts, so its pieces are masked too.
    let masked = text.replaceAll(this.#runFolder, "~").replaceAll(this.#random, "XXXXXX")
      .replace(/(?<=prise-)[a-z\d]{1,5}\b/gi, this.#maskIf((word) => this.#random.startsWith(word)))
      .replace(/\b[a-z\d]{1,5}(?=\/home)/gi, this.#maskIf((word) => this.#random.endsWith(word)));
    if (!this.#callersFolder.endsWith(sep) && masked.includes(this.#callersFolder)) {
      const path = new RegExp(`(?<![\\w./~-])${RegExp.escape(this.#callersFolder + sep)}`, "g");
      masked = masked.replace(path, `.${sep}`);
    }
    return masked;
  }

  #maskIf(isRandom: (word: string) => boolean): (word: string) => string {
    return (word) => isRandom(word) ? "X".repeat(word.length) : word;
  }
}
