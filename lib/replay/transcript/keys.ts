// The words of a `# key:` line, and the characters that a terminal sends for them.

import { lowerAscii } from "../../core/text.ts";

const ESC = "\x1b";
const PLAIN_KEYS: Readonly<Record<string, string>> = {
  "enter": "\r",
  "space": " ",
  "tab": "\t",
  "backspace": "\x7f",
  "escape": ESC,
  "insert": `${ESC}[2~`,
  "delete": `${ESC}[3~`,
  "page-up": `${ESC}[5~`,
  "page-down": `${ESC}[6~`,
};
/** These start with ESC O, not ESC [, once a program has asked for that, as curses does. */
const CURSOR_KEYS: Readonly<Record<string, string>> = {
  up: "A",
  down: "B",
  right: "C",
  left: "D",
  home: "H",
  end: "F",
};

export const KEY_NAMES = [...Object.keys(PLAIN_KEYS), ...Object.keys(CURSOR_KEYS)];

/** A key's characters, or undefined if there is no such key. */
export function charactersOf(key: string, applicationKeys: boolean = false): string | undefined {
  if (/^\P{Cc}$/u.test(key)) return key;
  if (/^\\e[!-~]+$/.test(key)) return ESC + key.slice(2);
  const name = lowerAscii(key);
  if (Object.hasOwn(PLAIN_KEYS, name)) return PLAIN_KEYS[name];
  if (Object.hasOwn(CURSOR_KEYS, name)) {
    return ESC + (applicationKeys ? "O" : "[") + CURSOR_KEYS[name];
  }
  const control = /^(?:ctrl[-+]|\^)([@a-z[\\\]^_])$/.exec(name);
  return control ? String.fromCharCode(control[1].charCodeAt(0) & 0x1f) : undefined;
}

function nameOf(characters: string): string {
  const name = KEY_NAMES.find((key) =>
    charactersOf(key, false) === characters || charactersOf(key, true) === characters
  );
  if (name) return name;
  if (characters[0] === ESC) return `\\e${characters.slice(1)}`;
  const code = characters.charCodeAt(0);
  return code < 0x20 ? `ctrl-${lowerAscii(String.fromCharCode(code + 0x40))}` : characters;
}

/** The keys that sent this text. A character that no key sends is left out. */
export function keysIn(text: string): string[] {
  // deno-lint-ignore no-control-regex
  const sequences = text.match(/\x1b(?:\[[0-?]*[!-/]*[@-~]|O[@-~]|[!-~])|[^\x80-\x9f]/gu) ?? [];
  return sequences.map(nameOf);
}
