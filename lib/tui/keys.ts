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

/** The bytes, without their leading Esc, that give each key. Esc O is also the keypad's prefix. */
const SEQUENCES: Readonly<Record<string, readonly string[]>> = {
  "up": ["[A", "OA", "[a", "Oa"],
  "down": ["[B", "OB", "[b", "Ob"],
  "right": ["[C", "OC", "[c", "Oc"],
  "left": ["[D", "OD", "[d", "Od"],
  "home": ["[H", "OH", "[1~", "[7~"],
  "end": ["[F", "OF", "[4~", "[8~"],
  "insert": ["[2~"],
  "delete": ["[3~"],
  "page-up": ["[5~"],
  "page-down": ["[6~"],
  "shift-tab": ["[Z", "\t"],
  "enter": ["OM"],
  "f1": ["OP", "[P", "[11~", "[[A"],
  "f2": ["OQ", "[Q", "[12~", "[[B"],
  "f3": ["OR", "[R", "[13~", "[[C"],
  "f4": ["OS", "[S", "[14~", "[[D"],
  "f5": ["[15~", "[[E"],
  "f6": ["[17~"],
  "f7": ["[18~"],
  "f8": ["[19~"],
  "f9": ["[20~"],
  "f10": ["[21~"],
  "f11": ["[23~"],
  "f12": ["[24~"],
};

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  " ": "space",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x1c": "ctrl-\\",
};

/** By xterm's button code: 32 is added for motion, and 3 is no button. */
const MOUSE_ACTIONS: Readonly<Record<number, string>> = {
  0: "click",
  32: "hover",
  35: "hover",
  64: "wheel-up",
  65: "wheel-down",
};
const MOUSE_MODIFIERS = 4 | 8 | 16;

function named(name: string | undefined): Key | undefined {
  return name === undefined ? undefined : { name };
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
    return named(body === "OX" ? "=" : String.fromCharCode(body.charCodeAt(1) - 64));
  }
  // Shift, Alt and Ctrl change nothing. xterm adds a number for them, and rxvt replaces the `~`.
  const plain = body.replace(/[$^@]$/, "~").replace(/;\d+~$/, "~").replace(/[\d;]+(?=[A-Z]$)/, "");
  return named(Object.keys(SEQUENCES).find((name) => SEQUENCES[name].includes(plain)));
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
  if (bytes in CONTROLS) return { bytes, key: { name: CONTROLS[bytes] } };
  if (bytes < "\x01" || bytes > "\x1a") return firstCharacter(text);
  return { bytes, key: { name: `ctrl-${String.fromCharCode(bytes.charCodeAt(0) + 96)}` } };
}
