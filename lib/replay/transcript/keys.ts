// The words of a `# key:` line, and the characters that a terminal sends for them.

import { lowerAscii } from "../../core/text.ts";
import { COMMON_KEYS, ESC } from "../../tui/keys.ts";

export const KEY_NAMES: readonly string[] = Object.keys(COMMON_KEYS);

/** A key's characters, or undefined if there is no such key. */
export function charactersOf(key: string, applicationKeys: boolean = false): string | undefined {
  if (/^\P{Cc}$/u.test(key)) return key;
  if (/^\\e[!-~]+$/.test(key)) return ESC + key.slice(2);
  const name = lowerAscii(key);
  if (Object.hasOwn(COMMON_KEYS, name)) {
    const [usual, other] = COMMON_KEYS[name];
    return applicationKeys && other?.startsWith(`${ESC}O`) ? other : usual;
  }
  const control = /^(?:ctrl[-+]|\^)([@a-z[\\\]^_])$/.exec(name);
  return control ? String.fromCharCode(control[1].charCodeAt(0) & 0x1f) : undefined;
}

/** Whether a key sends an escape sequence, as the arrows do. Esc alone is none. */
export function sendsSequence(key: string): boolean {
  const characters = charactersOf(key) ?? "";
  return characters.length > 1 && characters.startsWith(ESC);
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
