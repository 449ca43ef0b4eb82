// Takes out of a program's output what a golden must not hold: passwords, and the names of folders
// that differ from run to run.

import { basename, dirname, sep } from "node:path";
import { fromByteString, toByteString } from "../../hosts/encoding.ts";

export const HIDDEN = "[hidden]";
/** A shorter password would be found inside other words. */
export const SHORTEST_DISTINCT_PASSWORD = 4;
/** What may stand between two letters of a password: a style, the end of a row, or UTF-16's zero. */
const BREAK = String.raw`(?:«[a-z\d #/-]+»|[\n\0])`;
const ENCODER = new TextEncoder();

/** The base 64 digits that depend on these bytes alone, for each place at which they can start. */
function base64Spellings(bytes: Uint8Array): string[] {
  return [0, 1, 2].map((offset) =>
    Uint8Array.from([...Array(offset).fill(0), ...bytes]).toBase64()
      .slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
}

/** Finds a password in any letter case, and as programs commonly encode one. */
function patternOf(password: string): RegExp {
  if (password.length < SHORTEST_DISTINCT_PASSWORD) {
    return new RegExp(`(?<![\\p{L}\\p{N}])${RegExp.escape(password)}(?![\\p{L}\\p{N}])`, "gu");
  }
  const bytes = ENCODER.encode(password);
  const json = JSON.stringify(password).slice(1, -1);
  const encoded = [
    toByteString(bytes),
    json,
    json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
    encodeURIComponent(password),
    bytes.toHex(),
    ...base64Spellings(bytes),
  ];
  const broken = [...password].map(RegExp.escape).join(`${BREAK}{0,3}`);
  return new RegExp([broken, ...encoded.map(RegExp.escape)].join("|"), "giu");
}

/** The styles and row ends within a password stay, so that a screen keeps its shape. */
export function passwordMask(passwords: Iterable<string>): (text: string) => string {
  // One password may be the start of another.
  const patterns = [...passwords].sort((a, b) => b.length - a.length).map(patternOf);
  const hide = (found: string): string =>
    HIDDEN + (found.match(new RegExp(BREAK, "g")) ?? []).join("");
  return (text) => patterns.reduce((text, pattern) => text.replace(pattern, hide), text);
}

export class Masks {
  withoutPasswords: (text: string) => string;
  readonly #runFolder: string;
  readonly #callersFolder: string;
  /** The random part of the run folder's name. */
  readonly #random: string;
  readonly #hiddenInputs: string[] = [];

  constructor(runFolder: string, callersFolder: string, passwords: Iterable<string>) {
    this.#runFolder = runFolder;
    this.#callersFolder = callersFolder;
    this.#random = basename(dirname(runFolder)).slice(-6);
    this.withoutPasswords = passwordMask(passwords);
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

  /** For bytes that are not text. */
  bytesWithoutPasswords(bytes: Uint8Array): Uint8Array {
    return fromByteString(this.withoutPasswords(toByteString(bytes)));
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
