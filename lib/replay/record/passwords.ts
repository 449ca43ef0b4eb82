// Finds the passwords among the inputs of a session, and puts a variable in the place of each.

import { HIDDEN, SHORTEST_DISTINCT_PASSWORD } from "../run/masks.ts";
import type { Field } from "../run/field.ts";
import { type Passwords, passwordWordFor } from "../transcript/passwords.ts";
import type { Cue } from "../transcript/settings.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { editedText, isTyping } from "./pending_input.ts";

/** Such as `Password for ada: ` or `API key> `, but not `Password length: `. */
const ASKS_FOR_PASSWORD =
  /(pass ?(word|phrase|code)|\bpin|(api|access|secret).?(key|token))( for [^:]*| again|,? please| \([^)]*\))*\s*[:>]\W*$/i;
const FEWEST_HIDDEN_KEYS = 3;
/** In inputs. A program that takes keys gets one for each character. */
const LONGEST_PASSWORD = 256;

export interface ScriptWithPasswords {
  readonly script: DrivenScript;
  readonly passwords: Passwords;
}

interface Typed {
  readonly keys: readonly string[];
  readonly field: Field;
}

function keysFor(text: string): string[] {
  return [...text].map((key) => key === " " ? "space" : key === "\t" ? "tab" : key);
}

function keysOf(input: TranscriptInput): readonly string[] {
  return typeof input === "string" ? [...keysFor(input), "enter"] : input.keys;
}

/** Whether the next input goes on in the same field. */
function continues({ keys, field }: Typed, next: Typed): boolean {
  return field.takesKeys && keys.every(isTyping) && next.field.row === field.row;
}

/** Whether these inputs, which end a field, were asked for as a password or kept off the screen. */
function isPassword(typed: readonly Typed[]): boolean {
  const textOf = (inputs: readonly Typed[]): string =>
    editedText(inputs.flatMap(({ keys }) => keys)).trim();
  const [text, [{ field: first }]] = [textOf(typed), typed];
  if (text === "" || ASKS_FOR_PASSWORD.test(first.label)) return text !== "";
  // A game may keep the echo off all the time, for moves of one letter.
  if (!first.takesKeys) return first.hidesInput && text.length > 1;

  const letters = typed.filter((input) => textOf([input]) !== "");
  const echo = letters.map(({ field }) => field.echo).join("").toLowerCase();
  if (text.length < FEWEST_HIDDEN_KEYS || echo.includes(text.toLowerCase())) return false;
  // A field may run out of room for its stars.
  const stars = letters.reduce((sum, { field }) => sum + Math.max(field.stars, 0), 0);
  const isEntered = typed.some(({ keys }) => keys.includes("enter") || keys.includes("tab"));
  const isOneEach = letters.every(({ field }) => field.stars === 1);
  if (first.stars > 0) return stars >= FEWEST_HIDDEN_KEYS && (isEntered || isOneEach);
  // A move against a wall shows nothing either, but that is one key pressed again and again.
  return isEntered && (new Set(text).size > 2 || /:\s*$/.test(first.label)) &&
    letters.every(({ keys, field }) => field.isStill || keys.includes("enter"));
}

/** The first and last index of each run of inputs that is a password. */
function* findPasswords(typed: readonly Typed[]): Generator<[first: number, last: number]> {
  for (let first = 0, last = 0; last < typed.length; last++) {
    if (last + 1 < typed.length && continues(typed[last], typed[last + 1])) continue;
    // The first keys may have been commands, such as a menu's.
    const field = typed.slice(Math.max(first, last + 1 - LONGEST_PASSWORD), last + 1);
    const start = field.findIndex((_, at) => isPassword(field.slice(at)));
    if (start >= 0) yield [last + 1 - field.length + start, last];
    first = last + 1;
  }
}

/** The passwords among these inputs, each of which has its field. */
export function passwordsIn(
  inputs: readonly TranscriptInput[],
  fields: readonly Field[],
): string[] {
  const typed = inputs.map((input, at) => ({ keys: keysOf(input), field: fields[at] }));
  return [...findPasswords(typed)].map(([first, last]) =>
    editedText(typed.slice(first, last + 1).flatMap(({ keys }) => keys))
  );
}

/** Takes a password out of the other places where it was given, such as an argument. */
function withoutRepeats(script: DrivenScript, [word, password]: [string, string]): DrivenScript {
  if (password.length < SHORTEST_DISTINCT_PASSWORD) return script;
  const inputWithout = (input: TranscriptInput): TranscriptInput => {
    const spelt = ` ${keysOf(input).join(" ")} `.replaceAll(" ", "  ");
    const sought = ` ${keysFor(password).join("  ")} `;
    if (!spelt.includes(sought)) return input;
    return { keys: spelt.split(sought).join(` ${word} `).trim().split(/ +/) };
  };
  const inText = (text: string, mask: string): string => text.split(password).join(mask);
  const cueWithout = (cue: Cue): Cue => ({
    ...cue,
    waits: cue.waits.map(({ text }) => ({ text: inText(text, HIDDEN) })),
  });
  // Braces end the word, whatever letters follow it.
  const braced = `\${${word.slice(1)}}`;
  return {
    ...script,
    run: script.run.map((text, index) => index > 0 ? inText(text, braced) : text),
    env: Object.fromEntries(
      Object.entries(script.env ?? {}).map(([name, text]) => [name, inText(text, braced)]),
    ),
    inputs: script.inputs.map(inputWithout),
    cues: new Map(script.cues?.entries().map(([at, cue]) => [at, cueWithout(cue)])),
  };
}

/** `fields` are those of a run of this script, which may have ended early. */
export function hidePasswords(
  path: string,
  { script, passwords: known }: ScriptWithPasswords,
  fields: readonly Field[],
): ScriptWithPasswords {
  const passwords = new Map(known);
  function wordFor(password: string): string {
    const word = passwords.keys().find((word) => passwords.get(word) === password) ??
      passwordWordFor(path, passwords.size);
    passwords.set(word, password);
    return word;
  }

  function withWords(keys: readonly string[]): string[] {
    const end = keys.findIndex((key) => !isTyping(key));
    const text = editedText(end < 0 ? keys : keys.slice(0, end));
    const rest = end < 0 ? [] : [keys[end], ...withWords(keys.slice(end + 1))];
    return text === "" ? rest : [wordFor(text), ...rest];
  }

  const typed = script.inputs.slice(0, fields.length)
    .map((input, at) => ({ keys: keysOf(input), field: fields[at] }));
  const lastByFirst = new Map(findPasswords(typed));
  const inputs: TranscriptInput[] = [];
  const cues = new Map<number, Cue>();
  for (let at = 0; at <= script.inputs.length; at = (lastByFirst.get(at) ?? at) + 1) {
    const [cue, last] = [script.cues?.get(at), lastByFirst.get(at)];
    if (cue) cues.set(inputs.length, cue);
    if (last === undefined) inputs.push(...script.inputs.slice(at, at + 1));
    else inputs.push({ keys: withWords(typed.slice(at, last + 1).flatMap(({ keys }) => keys)) });
  }
  const longestFirst = [...passwords].sort((a, b) => b[1].length - a[1].length);
  return { script: longestFirst.reduce(withoutRepeats, { ...script, inputs, cues }), passwords };
}
