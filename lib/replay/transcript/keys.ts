// The words of a `# key:` line, and the characters that a terminal sends for them.

import { lowerAscii } from "../../core/text.ts";
import { COMMON_KEYS, ESC, FUNCTION_KEYS } from "../../tui/keys.ts";

const NAMED_KEYS = { ...COMMON_KEYS, ...FUNCTION_KEYS };
export const KEY_NAMES: readonly string[] = Object.keys(NAMED_KEYS);
const ALT = /^alt[-+](?!alt)/i;

/** A key's characters, or undefined if there is no such key. */
export function charactersOf(key: string, applicationKeys: boolean = false): string | undefined {
  if (/^\P{Cc}$/u.test(key)) return key;
  if (/^\\e[!-~]+$/.test(key)) return ESC + key.slice(2);
  const name = lowerAscii(key).replace("shift+", "shift-");
  if (ALT.test(key)) {
    const plain = charactersOf(key.replace(ALT, ""));
    // xterm gives a key that sends a sequence a number for Alt, and any other an Esc in front.
    return plain?.replace(
      /^.[[O](\d*)([A-Z~])$|^/,
      (_, number, final) => final ? `${ESC}[${number || 1};3${final}` : ESC,
    );
  }
  if (Object.hasOwn(NAMED_KEYS, name)) {
    const [usual, other] = NAMED_KEYS[name];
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
  const name = [...KEY_NAMES, ...KEY_NAMES.map((key) => `alt-${key}`)].find((key) =>
    charactersOf(key, false) === characters || charactersOf(key, true) === characters ||
    // The program is told that it has an xterm, whatever the player's terminal is.
    (characters.endsWith("~") && NAMED_KEYS[key]?.includes(characters))
  );
  if (name) return name;
  if (characters[0] === ESC && characters.length === 2) return `alt-${nameOf(characters[1])}`;
  if (characters[0] === ESC) return `\\e${characters.slice(1)}`;
  const code = characters.charCodeAt(0);
  return code < 0x20 ? `ctrl-${lowerAscii(String.fromCharCode(code + 0x40))}` : characters;
}

/** The keys that sent this text. A character that no key sends is left out. */
export function keysIn(text: string): string[] {
  // deno-lint-ignore no-control-regex
  const sequences = text.match(/\x1b(?:\[[0-?]*[!-/]*[@-~]|O[@-~]|[!-~\x7f\r])|[^\x80-\x9f]/gu) ??
    [];
  return sequences.map(nameOf);
}
