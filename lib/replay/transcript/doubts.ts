// Comments that were probably meant as settings. A setting that is silently ignored is a false pass.

import { UserError } from "../../core/errors.ts";
import { lowerAscii, quote } from "../../core/text.ts";
import { type Header, headerOf, type Line, textOf } from "./lines.ts";
import { SETTING_NAMES } from "./settings.ts";
import { nearestWord } from "./spelling.ts";

const ALL_NAMES = ["format", "run", ...SETTING_NAMES];
const SYNONYMS: Readonly<Record<string, string>> = {
  args: "run",
  environment: "env",
  exit: "status",
  press: "key",
  seed: "pin",
  size: "terminal",
  term: "terminal",
  tty: "terminal",
};
const NO_COLON = /^#\s*(terminal|pin|status|key)(?:\s*=\s*|\s+)(\d+(?:x\d+)?|ctrl-\w)$/i;

export interface Doubt {
  readonly kind: "needs format 2" | "unknown setting";
  readonly line: number;
  readonly name: string;
}

export function doubtInFormat1({ line, name }: Header): Doubt | undefined {
  return SETTING_NAMES.includes(lowerAscii(name))
    ? { kind: "needs format 2", line: line.number, name }
    : undefined;
}

/** It throws where it is clear what was meant. */
export function doubtInFormat2(file: string, line: Line): Doubt | undefined {
  const where = `${file}:${line.number}`;
  const header = headerOf(line);
  if (!header) {
    const slip = NO_COLON.exec(textOf(line));
    if (!slip) return undefined;
    throw new UserError(`${where}: a setting needs a colon: "# ${slip[1]}: ${slip[2]}"`);
  }
  const name = lowerAscii(header.name);
  if (ALL_NAMES.includes(name)) return undefined;
  const meant = Object.hasOwn(SYNONYMS, name) ? SYNONYMS[name] : nearestWord(name, ALL_NAMES);
  if (meant) {
    throw new UserError(
      `${where}: there is no setting ${quote(header.name)}; did you mean "${meant}"? ` +
        "If this is a comment, start it with ##",
    );
  }
  // `# Note: any prose` is plainly a comment, and `# timeout: 5` is not.
  const looksMeant = header.name === name && /^\S+$/.test(header.value) &&
    !/^\/\//.test(header.value);
  return looksMeant ? { kind: "unknown setting", line: line.number, name } : undefined;
}
