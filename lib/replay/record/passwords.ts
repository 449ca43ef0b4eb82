// Finds the passwords among the inputs of a session, and puts a variable in the place of each.

import { HIDDEN, SHORTEST_DISTINCT_PASSWORD } from "../run/masks.ts";
import type { Field } from "../run/field.ts";
import { type Passwords, passwordWordFor } from "../transcript/passwords.ts";
import type { Cue } from "../transcript/settings.ts";
import type { TranscriptInput } from "../transcript/transcript.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { editedText, isTyping } from "./pending_input.ts";

/** Such as `Password for ada: `, but not `Password length: `. */
const ASKS_FOR_PASSWORD = /pass(word|phrase)( for [^:]*| again| \([^)]*\))*\s*[:>]\W*$/i;
const MENTIONS_SECRET = /pass ?(word|phrase|code)|\bpin\b|secret|token|api.?key/i;
const ENDS_AS_LABEL = /:\s*$/;
const FEWEST_STARS = 3;
const LETTERS_OF_AN_ECHO = 3;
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

/** A field may run out of room for its stars, and may or may not take one back at Backspace. */
function showsStars(typed: readonly Typed[]): boolean {
  const counts = typed.map(({ keys, field }) => [[...editedText(keys)].length, field.stars])
    .filter(([letters]) => letters > 0);
  const starred = counts.filter(([letters, stars]) => letters === stars);
  const isEntered = typed.some(({ keys }) => keys.includes("enter") || keys.includes("tab"));
  return typed[0].field.stars > 0 && (isEntered || starred.length === counts.length) &&
    starred.reduce((sum, [letters]) => sum + letters, 0) >= FEWEST_STARS;
}

type Sign = (text: string, typed: readonly Typed[], isEchoed: boolean) => boolean;

/** What tells that text is a password, surest first. */
const SIGNS: readonly Sign[] = [
  (_, typed, isEchoed) => !isEchoed && showsStars(typed),
  (_, [{ field }]) => ASKS_FOR_PASSWORD.test(field.label),
  // A game may keep the echo off all the time, for moves of one letter or on a full screen.
  (text, [{ field: { hidesInput, isFullScreen, label, prompt } }]) =>
    hidesInput &&
    (MENTIONS_SECRET.test(prompt) ||
      (text.length > 1 && (!isFullScreen || ENDS_AS_LABEL.test(label)))),
  // Moves in a game or a menu are not shown either, but they are few keys, pressed again and again.
  (text, [{ field }], isEchoed) =>
    !isEchoed && field.takesKeys && text.length >= SHORTEST_DISTINCT_PASSWORD &&
    (ENDS_AS_LABEL.test(field.label) && !field.isFullScreen ||
      MENTIONS_SECRET.test(field.prompt) && (new Set(text).size > 2 || /^\d+$/.test(text))),
];

/** How many of the last inputs to one field make a password. It is 0 if they make none. */
function passwordLength(inputs: readonly Typed[]): number {
  const typed = inputs.slice(-LONGEST_PASSWORD);
  const echoes = typed.filter(({ keys }) => keys.some(isTyping)).map(({ field }) => field.echo);
  const echo = echoes.slice(-LETTERS_OF_AN_ECHO).join("").toLowerCase();
  const texts = typed.map((_, start) => editedText(typed.slice(start).flatMap(({ keys }) => keys)));
  for (const sign of SIGNS) {
    const start = texts.findIndex((text, start) => {
      // The first keys may have been commands, such as an editor's.
      const isEchoed = echo.includes(
        text.slice(typed.length > 1 ? -LETTERS_OF_AN_ECHO : 0).trim().toLowerCase(),
      );
      return text.trim() !== "" && sign(text, typed.slice(start), isEchoed);
    });
    if (start >= 0) return typed.length - start;
  }
  return 0;
}

/** The first and last index of each run of inputs that is a password. */
function* findPasswords(typed: readonly Typed[]): Generator<[first: number, last: number]> {
  for (let first = 0, last = 0; last < typed.length; last++) {
    if (last + 1 < typed.length && continues(typed[last], typed[last + 1])) continue;
    const length = passwordLength(typed.slice(first, last + 1));
    if (length > 0) yield [last + 1 - length, last];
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
