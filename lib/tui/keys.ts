export interface Key {
  /** A printable character, or a name such as `up`, `enter`, `ctrl-c` or `click`. */
  readonly name: string;
  /** Where the mouse was, counted from 0. */
  readonly at?: { readonly column: number; readonly row: number };
}

const ESC = "\x1b";
/** No sequence that a terminal sends is this long, so a longer one is noise. */
const LONGEST_SEQUENCE = 32;

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  " ": "space",
  "\t": "tab",
  "\x03": "ctrl-c",
  "\x04": "ctrl-d",
};

const SEQUENCES: Readonly<Record<string, string>> = {
  "A": "up",
  "B": "down",
  "C": "right",
  "D": "left",
  "H": "home",
  "F": "end",
  "1~": "home",
  "4~": "end",
  "5~": "page-up",
  "6~": "page-down",
};

/** By xterm's button code: 32 is added for motion, and 3 is no button. */
const MOUSE_ACTIONS: Readonly<Record<string, string>> = {
  0: "click",
  32: "hover",
  35: "hover",
  64: "wheel-up",
  65: "wheel-down",
};

function keyOfSequence(parameters: string, final: string): Key | undefined {
  const mouse = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (mouse) {
    const name = final === "M" && MOUSE_ACTIONS[mouse[1]];
    return name
      ? { name, at: { column: Number(mouse[2]) - 1, row: Number(mouse[3]) - 1 } }
      : undefined;
  }
  const name = SEQUENCES[final === "~" ? `${parameters}~` : final];
  return name ? { name } : undefined;
}

/** The key at the start of `text` and its length, or undefined if more bytes must come first. */
function firstKey(text: string): { key?: Key; length: number } | undefined {
  if (text[0] !== ESC) {
    const name = /[!-~]/.test(text[0]) ? text[0] : CONTROLS[text[0]];
    return { key: name ? { name } : undefined, length: 1 };
  }
  // An old-style mouse report: three raw bytes follow, which must not be taken for keys.
  if (text.startsWith("[M", 1)) return text.length < 6 ? undefined : { length: 6 };
  const body = text.slice(1, LONGEST_SEQUENCE);
  const whole = /^[[O]([0-?]*)([@-~])/.exec(body);
  if (whole) return { key: keyOfSequence(whole[1], whole[2]), length: 1 + whole[0].length };
  const mayGoOn = text.length < LONGEST_SEQUENCE && /^([[O][0-?]*)?$/.test(body);
  return mayGoOn ? undefined : { length: 1 };
}

/** Turns a terminal's bytes into keys, even where a sequence is split between two reads. */
export class KeyDecoder {
  #pending = "";

  decode(bytes: Uint8Array): Key[] {
    for (const byte of bytes) this.#pending += String.fromCharCode(byte);
    const keys: Key[] = [];
    for (let next; this.#pending && (next = firstKey(this.#pending));) {
      if (next.key) keys.push(next.key);
      this.#pending = this.#pending.slice(next.length);
    }
    return keys;
  }
}
