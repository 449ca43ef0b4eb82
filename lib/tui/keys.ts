// What terminals send for each key, as their terminfo entries list it.

import { charsToBytes } from "../core/lines.ts";

export interface Key {
  /** A printable character, or a name such as `up`, `enter`, `escape`, `ctrl-c` or `click`. */
  readonly name: string;
  /** Where the mouse was, counted from 0. */
  readonly at?: { readonly column: number; readonly row: number };
}

/** The bytes of one key, a character for each. Bytes that mean nothing to us have no key. */
export interface Stroke {
  readonly bytes: string;
  readonly key?: Key;
}

export const ESC = "\x1b";
/** No sequence that a terminal sends is this long, so a longer one is noise. */
const LONGEST_SEQUENCE = 32;

type KeyTable = Readonly<Record<string, readonly string[]>>;

/**
 * The keys that a transcript names, and all that terminals send for each. The first is what xterm
 * sends. A cursor key's second is what it sends once a program has asked for application keys.
 */
export const COMMON_KEYS: KeyTable = {
  "enter": ["\r", "\n", "\x1bOM"],
  "space": [" "],
  "tab": ["\t"],
  "backspace": ["\x7f", "\b"],
  "escape": [ESC],
  "insert": ["\x1b[2~"],
  "delete": ["\x1b[3~"],
  "page-up": ["\x1b[5~"],
  "page-down": ["\x1b[6~"],
  "up": ["\x1b[A", "\x1bOA", "\x1b[a", "\x1bOa"],
  "down": ["\x1b[B", "\x1bOB", "\x1b[b", "\x1bOb"],
  "right": ["\x1b[C", "\x1bOC", "\x1b[c", "\x1bOc"],
  "left": ["\x1b[D", "\x1bOD", "\x1b[d", "\x1bOd"],
  "home": ["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"],
  "end": ["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"],
};

/** A transcript names these from format 3 on. */
export const FUNCTION_KEYS: KeyTable = {
  "shift-tab": ["\x1b[Z", "\x1b\t"],
  "f1": ["\x1bOP", "\x1b[P", "\x1b[11~", "\x1b[[A"],
  "f2": ["\x1bOQ", "\x1b[Q", "\x1b[12~", "\x1b[[B"],
  "f3": ["\x1bOR", "\x1b[R", "\x1b[13~", "\x1b[[C"],
  "f4": ["\x1bOS", "\x1b[S", "\x1b[14~", "\x1b[[D"],
  "f5": ["\x1b[15~", "\x1b[[E"],
  "f6": ["\x1b[17~"],
  "f7": ["\x1b[18~"],
  "f8": ["\x1b[19~"],
  "f9": ["\x1b[20~"],
  "f10": ["\x1b[21~"],
  "f11": ["\x1b[23~"],
  "f12": ["\x1b[24~"],
};

const ALL_KEYS: KeyTable = { ...COMMON_KEYS, ...FUNCTION_KEYS, "ctrl-\\": ["\x1c"] };

/** By xterm's button code: 32 is added for motion, and 3 is no button. */
const MOUSE_ACTIONS: Readonly<Record<number, string>> = {
  0: "click",
  32: "hover",
  35: "hover",
  64: "wheel-up",
  65: "wheel-down",
};
const MOUSE_MODIFIERS = 4 | 8 | 16;

function keySending(bytes: string): Key | undefined {
  const name = Object.keys(ALL_KEYS).find((name) => ALL_KEYS[name].includes(bytes));
  return name ? { name } : undefined;
}

function mouseKey([button, column, row]: number[]): Key | undefined {
  const name = MOUSE_ACTIONS[button & ~MOUSE_MODIFIERS];
  return name ? { name, at: { column: column - 1, row: row - 1 } } : undefined;
}

function keyOfSequence(body: string): Key | undefined {
  const mouse = /^\[<(\d+);(\d+);(\d+)M$/.exec(body);
  if (mouse) return mouseKey(mouse.slice(1).map(Number));
  // The keypad's digits and signs are sent as letters, 64 further on.
  if (/^O[j-yX]$/.test(body)) {
    return { name: body === "OX" ? "=" : String.fromCharCode(body.charCodeAt(1) - 64) };
  }
  // Shift, Alt and Ctrl change nothing. xterm adds a number for them, and rxvt replaces the `~`.
  const plain = body.replace(/[$^@]$/, "~").replace(/;\d+~$/, "~").replace(/[\d;]+(?=[A-Z]$)/, "");
  return keySending(ESC + plain);
}

function firstSequence(text: string): Stroke | undefined {
  const body = text.slice(1, LONGEST_SEQUENCE);
  if (body.startsWith("[M")) {
    // An old-style mouse report: three raw bytes follow.
    if (body.length < 5) return undefined;
    const numbers = [2, 3, 4].map((index) => body.charCodeAt(index) - 32);
    return { bytes: text.slice(0, 6), key: mouseKey(numbers) };
  }
  if (/^(\[\[|[[O][0-?]*)?$/.test(body) && text.length < LONGEST_SEQUENCE) return undefined;
  const sequence = /^(\t|\[\[[A-E]|[[O][0-?]*[$@-~]?)/.exec(body)?.[0];
  if (sequence) return { bytes: ESC + sequence, key: keyOfSequence(sequence) };
  return { bytes: ESC, key: { name: "escape" } };
}

function firstCharacter(text: string): Stroke | undefined {
  const length = text[0] < "\xc2" ? 1 : text[0] < "\xe0" ? 2 : text[0] < "\xf0" ? 3 : 4;
  const bytes = /^[^][\x80-\xbf]*/.exec(text.slice(0, length))![0];
  if (bytes.length < length && bytes === text) return undefined;
  const character = new TextDecoder().decode(charsToBytes(bytes));
  return { bytes, key: /^[^\p{C}\ufffd]$/u.test(character) ? { name: character } : undefined };
}

/** The key at the start of `text`, or undefined if more bytes must come first. */
export function firstStroke(text: string): Stroke | undefined {
  const [bytes] = text;
  if (bytes === undefined) return undefined;
  if (bytes === ESC) return firstSequence(text);
  const key = keySending(bytes);
  if (key) return { bytes, key };
  if (bytes < "\x01" || bytes > "\x1a") return firstCharacter(text);
  return { bytes, key: { name: `ctrl-${String.fromCharCode(bytes.charCodeAt(0) + 96)}` } };
}
