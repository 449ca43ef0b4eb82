// The settings of formats 2 and 3, and the comments that were probably meant as settings.
// docs/reference/transcripts.md says what each setting means.

import { UserError } from "../../core/errors.ts";
import type { Size } from "../../core/host.ts";
import { lowerAscii, oneOf, parseWhole, quote } from "../../core/text.ts";
import { CURRENT_OPTIONS, type DriverOptions, ORIGINAL_OPTIONS } from "../../driver/options.ts";
import { charactersOf, KEY_NAMES } from "./keys.ts";
import { isPasswordWord } from "./passwords.ts";
import { type Header, headerOf, type Line, LONGEST_LINE, textOf } from "./lines.ts";

export const LARGEST_PIN = 2 ** 32 - 1;
export const LARGEST_SIDE = 1000;
/** The settings that format 1 lacks. */
export const SETTING_NAMES = ["terminal", "pin", "status", "files", "env", "compare", "key"];
export const FORMAT_3_NAMES = ["golden", "file-times", "wait", "after", "input"];
const ONCE_ONLY = ["terminal", "pin", "status", "files", "golden", "file-times"];
const LONGEST_AFTER_SECONDS = 86_400;
/** After `# compare:`, this stands for every change to the program's folder. */
export const WHOLE_FOLDER = ".";
export const EXCEPT = "except ";
const GOLDEN_KINDS = ["text", "screens", "screens and text"] as const;

export type GoldenKind = typeof GOLDEN_KINDS[number];

/** Those of formats 2 and 3, whose programs run under the driver. */
export interface DrivenSettings {
  readonly format: 2 | 3;
  /** The driver as it was when the format was new. */
  readonly options: DriverOptions;
  readonly terminal?: Size;
  readonly pin?: number;
  readonly pinsFileTimes?: boolean;
  /** An exit status, or the name of the signal that ends the program. */
  readonly status: number | string;
  /** A folder, relative to the transcript's. */
  readonly files?: string;
  readonly env: Readonly<Record<string, string>>;
  /** Files and folders that the program writes to. They follow its output in the golden. */
  readonly compare: readonly string[];
  /** What is left out of the whole folder. `[..]` stands for any text in these paths. */
  readonly except: readonly string[];
  readonly golden?: GoldenKind;
  /** By the number of inputs that come before each. */
  readonly cues?: ReadonlyMap<number, Cue>;
}

/** What a transcript of format 3 says of its next input, or of its end. */
export interface Cue {
  /** How long the program's timers run first. */
  readonly afterMs?: number;
  /** What the program must show first, in this order. */
  readonly waits: readonly { readonly text: string; readonly line?: number }[];
  /** Reports do not show the input, though the transcript holds it. */
  readonly isHidden?: boolean;
  /** The program never stops to ask, so the input does not wait for that. */
  readonly isAtOnce?: boolean;
}

/** What is wrong with a value. The caller adds where it stands. */
class BadValue extends Error {}

function refuse(wanted: string, value: string): never {
  throw new BadValue(`must be ${wanted}, not ${quote(value)}`);
}

function sizeOf(value: string): Size {
  const [columns, rows] = /^(\d+) *[x×] *(\d+)$/i.exec(value)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(columns, rows) >= 2 && Math.max(columns, rows) <= LARGEST_SIDE) {
    return { columns, rows };
  }
  return refuse(`columns and rows from 2 to ${LARGEST_SIDE}, such as 80x24`, value);
}

function pinOf(value: string): number {
  const pin = parseWhole(value) ?? Infinity;
  return pin <= LARGEST_PIN ? pin : refuse(`a whole number from 0 to ${LARGEST_PIN}`, value);
}

function statusOf(value: string): number | string {
  if (/^SIG[A-Z\d]+$/i.test(value)) return value.toUpperCase();
  const status = parseWhole(value) ?? Infinity;
  return status <= 255 ? status : refuse("from 0 to 255, or a signal such as SIGINT", value);
}

/** A transcript may come from anyone, so it reaches nothing outside the folder that it names. */
export function innerPath(value: string): string | undefined {
  const parts = value.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const isInside = !/^([/\\]|[a-z]:)|\p{Cc}/iu.test(value) && !parts.includes("..");
  return isInside && parts.length > 0 ? parts.join("/") : undefined;
}

export function variableOf(value: string): [string, string] {
  const [, name, text] = /^([a-z_]\w*) *= *([^\0]*)$/i.exec(value) ?? refuse("NAME=value", value);
  if (/^(LD_|DYLD_|REPRISE_PIN$)/.test(name)) {
    throw new BadValue(`cannot set ${name}, which decides what code is loaded`);
  }
  return [name, text];
}

function goldenOf(value: string, hasTerminal: boolean): GoldenKind {
  const kind = GOLDEN_KINDS.find((kind) => kind === lowerAscii(value)) ??
    refuse(`text, screens or "screens and text"`, value);
  if (kind === "text" || hasTerminal) return kind;
  throw new BadValue(`has screens only on a terminal; add "# terminal: 80x24"`);
}

function millisecondsOf(value: string): number {
  const seconds = /^\d*\.?\d+$/.test(value) ? Number(value) : Infinity;
  if (seconds <= LONGEST_AFTER_SECONDS) return Math.round(1000 * seconds);
  return refuse(`seconds up to ${LONGEST_AFTER_SECONDS}, such as 0.5`, value);
}

export function keyWords(value: string): string[] {
  return value.split(/[ \t]+/);
}

function checkKeys(value: string, hasTerminal: boolean): void {
  for (const key of keyWords(value)) {
    const characters = isPasswordWord(key) ? "" : charactersOf(key);
    if (characters === undefined) {
      const near = nearestWord(lowerAscii(key), KEY_NAMES);
      const advice = near
        ? `did you mean ${near}?`
        : `use one character, ${oneOf(["ctrl-d", "ctrl-c", ...KEY_NAMES])}`;
      throw new BadValue(`has no key ${quote(key)}; ${advice}`);
    }
    if (!hasTerminal && characters !== "\x03" && characters !== "\x04") {
      throw new BadValue(`can press ${quote(key)} only on a terminal; add "# terminal: 80x24"`);
    }
  }
}

/** Reads the settings among a file's headers. `file` is what messages call it. */
export function readSettings(
  file: string,
  headers: readonly Header[],
  format: 2 | 3,
): DrivenSettings {
  function all<Value>(setting: string, read: (value: string, header: Header) => Value): Value[] {
    return headers.filter(({ name }) => lowerAscii(name) === setting).map((header, n) => {
      const { line, value } = header;
      try {
        if (n > 0 && ONCE_ONLY.includes(setting)) throw new BadValue("is set a second time");
        if (line.bytes.length > LONGEST_LINE) throw new BadValue(`is over ${LONGEST_LINE} bytes`);
        return read(value, header);
      } catch (error) {
        if (!(error instanceof BadValue)) throw error;
        throw new UserError(`${file}:${line.number}: "# ${setting}:" ${error.message}`);
      }
    });
  }
  const path = (wanted: string) => (value: string): string =>
    innerPath(value) ?? refuse(wanted, value);

  const [terminal] = all("terminal", sizeOf);
  all("key", (value) => checkKeys(value, terminal !== undefined));
  const compared = all(
    "compare",
    (value) =>
      format === 3 && value === WHOLE_FOLDER
        ? value
        : path("a file in the program's folder")(value),
  );
  const isException = (name: string): boolean =>
    name.startsWith(EXCEPT) && compared.includes(WHOLE_FOLDER);
  const settings = {
    format,
    options: format === 2 ? ORIGINAL_OPTIONS : CURRENT_OPTIONS,
    terminal,
    pin: all("pin", pinOf)[0],
    status: all("status", statusOf)[0] ?? 0,
    files: all("files", path("a folder beside the transcript"))[0],
    env: Object.fromEntries(all("env", variableOf)),
    compare: compared.filter((name) => !isException(name)),
    except: compared.filter(isException).map((name) => name.slice(EXCEPT.length).trimStart()),
  };
  if (format === 2) return settings;

  const [golden] = all(
    "golden",
    (value) => goldenOf(value, terminal !== undefined),
  );
  const [pinsFileTimes] = all("file-times", (value) => {
    if (settings.pin === undefined) throw new BadValue(`counts on a pin's clock; add "# pin: 1"`);
    return lowerAscii(value) === "pinned" || refuse("pinned", value);
  });
  const cues = new Map<number, Cue>();
  const addCues = (
    setting: string,
    read: (value: string, cue: Cue, line: number) => Partial<Cue>,
  ) =>
    all(setting, (value, { line, inputsBefore = 0 }) => {
      const cue = cues.get(inputsBefore) ?? { waits: [] };
      cues.set(inputsBefore, { ...cue, ...read(value, cue, line.number) });
    });
  addCues("after", (value, { afterMs = 0 }) => {
    if (settings.pin === undefined) throw new BadValue(`counts on a pin's clock; add "# pin: 1"`);
    return { afterMs: afterMs + millisecondsOf(value) };
  });
  addCues("wait", (value, { waits }, line) => ({
    waits: [...waits, { text: value || refuse("some text to wait for", value), line }],
  }));
  addCues("input", (value) => {
    if (lowerAscii(value) === "at once") return { isAtOnce: true };
    return { isHidden: lowerAscii(value) === "hidden" || refuse(`hidden or "at once"`, value) };
  });
  return { ...settings, golden, pinsFileTimes, cues };
}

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

/** A comment that looks like a setting. To ignore it in silence could give a false pass. */
export interface HeaderWarning {
  readonly kind: "needs format 2" | "needs format 3" | "unknown setting";
  readonly line: number;
  readonly name: string;
}

/** Whoever writes one of these takes it for a check, in any letter case. */
const CHECKS = /^(expect|assert)s?$/i;
/** What programmers start a comment with. */
const REMARKS = ["note", "see", "todo", "fixme"];

export function format1HeaderWarning(line: Line): HeaderWarning | undefined {
  const name = headerOf(line)?.name ?? "";
  const kind = SETTING_NAMES.includes(lowerAscii(name))
    ? "needs format 2"
    : name === "wait"
    ? "needs format 3"
    : CHECKS.test(name) && "unknown setting";
  return kind ? { kind, line: line.number, name } : undefined;
}

/** A comment that is clearly a misspelt setting is an error, and so throws. */
export function drivenHeaderWarning(
  file: string,
  line: Line,
  format: 2 | 3,
): HeaderWarning | undefined {
  const where = `${file}:${line.number}`;
  const header = headerOf(line);
  if (!header) {
    const slip = NO_COLON.exec(textOf(line));
    if (!slip) return undefined;
    throw new UserError(`${where}: a setting needs a colon: "# ${slip[1]}: ${slip[2]}"`);
  }
  const name = lowerAscii(header.name);
  const known = format === 2 ? ALL_NAMES : [...ALL_NAMES, ...FORMAT_3_NAMES];
  if (known.includes(name)) return undefined;
  if (FORMAT_3_NAMES.includes(header.name)) {
    return { kind: "needs format 3", line: line.number, name };
  }
  const meant = Object.hasOwn(SYNONYMS, name) ? SYNONYMS[name] : nearestWord(name, known);
  if (meant) {
    throw new UserError(
      `${where}: there is no setting ${quote(header.name)}; did you mean "${meant}"? ` +
        "If this is a comment, start it with ##",
    );
  }
  // `# Note: any prose` is plainly a comment, and `# timeout: 5` is not.
  const looksMeant = CHECKS.test(name) ||
    (header.name === name && !REMARKS.includes(name) && /^(?!\/\/)./.test(header.value));
  return looksMeant ? { kind: "unknown setting", line: line.number, name } : undefined;
}

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function distance(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0) return Infinity;
  if (a[0] === b[0]) return distance(a.slice(1), b.slice(1), most);
  const isSwap = a[0] === b[1] && a[1] === b[0];
  const skips = [[1, 0], [0, 1], [1, 1], ...isSwap ? [[2, 2]] : []];
  return 1 + Math.min(...skips.map(([x, y]) => distance(a.slice(x), b.slice(y), most - 1)));
}

/** The known word that this misspells, by one letter if it is short or two if it is longer. */
function nearestWord(word: string, known: readonly string[]): string | undefined {
  return [1, 2].values().map((most) =>
    known.find((name) => (most === 1 || name.length > 5) && distance(word, name, most) <= most)
  ).find(Boolean);
}
