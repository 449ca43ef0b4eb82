// The one module that parses a command line, in the role of `@std/cli`.

import { UserError } from "./errors.ts";
import { LARGEST_SEED } from "./random.ts";
import { oneOf, parseWhole, quote } from "./text.ts";

export interface Flag {
  /** What the help calls the flag's value. A switch has none. */
  readonly value?: string;
  readonly help: string;
  /** The flag depends on this machine, terminal or day, so the same game can do without it. */
  readonly local?: boolean;
  /** Each of its values counts, and not only the last. */
  readonly repeats?: boolean;
}

export type Flags = Readonly<Record<string, Flag>>;

export type FlagValues<F extends Flags> = {
  [Name in keyof F]?: F[Name] extends { repeats: true } ? string[]
    : F[Name] extends { value: string } ? string
    : true;
};

export interface Args<F extends Flags> {
  readonly positionals: string[];
  readonly flags: FlagValues<F>;
}

export const SEED_FLAG = { value: "S", help: "repeat a game: 0 to 2^64 - 1" } as const;

/** Sorts a command line into flags and positionals, and refuses a flag that is not listed. */
export async function readArgs<F extends Flags>(
  args: readonly string[],
  known: F,
): Promise<Args<F>> {
  // Loading node:util would be the largest part of a game's start, so it waits for a flag.
  if (!args.some((arg) => arg.startsWith("-"))) return { positionals: [...args], flags: {} };
  const { parseArgs } = await import("node:util");

  const options = Object.fromEntries(
    Object.entries(known).map(([name, { value }]) => [
      name,
      { type: value ? "string" : "boolean" } as const,
    ]),
  );
  // parseArgs would split `-5` or `-x-y` into short flags. There are none, so it sees a plain word.
  const masked = args.map((arg) => /^-[^-]/.test(arg) ? "word" : arg);
  const { tokens } = parseArgs({ args: masked, options, strict: false, tokens: true });

  const positionals: string[] = [];
  const flags: Record<string, string | true | unknown[]> = {};
  let flagsEnded = false;
  for (const token of tokens) {
    const typed = args[token.index];
    if (token.kind === "option-terminator") flagsEnded = true;
    else if (token.kind === "positional") {
      if (!flagsEnded && /^-[^\d.]/.test(typed)) throw unknownFlag(typed, known);
      positionals.push(typed);
    } else {
      if (!Object.hasOwn(known, token.name)) throw unknownFlag(token.rawName, known);
      const value = token.inlineValue === false ? args[token.index + 1] : token.value;
      const checked = checkValue(token.name, known[token.name], value, token.inlineValue);
      flags[token.name] = known[token.name].repeats
        ? [flags[token.name] ?? [], checked].flat()
        : checked;
    }
  }
  return { positionals, flags: flags as FlagValues<F> };
}

function unknownFlag(typed: string, known: Flags): UserError {
  const names = Object.keys(known).map((name) => `--${name}`).join(", ");
  return new UserError(`unknown flag ${quote(typed)}; the flags are ${names} and --help`);
}

function checkValue(name: string, flag: Flag, value?: string, inline?: boolean): string | true {
  if (flag.value === undefined) {
    if (value === undefined) return true;
    throw new UserError(`--${name} takes no value, but got ${quote(value)}`);
  }
  if (value && (inline || !value.startsWith("--"))) return value;
  throw new UserError(`--${name} needs a value: --${name} ${flag.value}`);
}

/** The command line that `readArgs` reads back as the same flags and positionals. */
export function writeArgs(
  positionals: readonly string[],
  flags: Readonly<Record<string, string | true | undefined>>,
): string[] {
  const words = Object.entries(flags).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (value === true) return [`--${name}`];
    return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
  });
  const looksLikeFlag = positionals.some((word) => word.startsWith("-"));
  return looksLikeFlag ? [...words, "--", ...positionals] : [...positionals, ...words];
}

/** The words that can be flags. A flag's value never starts with `--` when it is a word alone. */
function beforeTerminator(args: readonly string[]): readonly string[] {
  const end = args.indexOf("--");
  return end < 0 ? args : args.slice(0, end);
}

function nameOf(arg: string): string {
  return arg.split("=")[0];
}

/** Whether a flag is given, without judging the rest of the command line. */
export function hasFlag(args: readonly string[], flag: string): boolean {
  return beforeTerminator(args).some((arg) => nameOf(arg) === flag);
}

/** The value of a flag, without judging the rest of the command line. The last one counts. */
export function flagValue(args: readonly string[], flag: string): string | undefined {
  const index = beforeTerminator(args).findLastIndex((arg) => nameOf(arg) === flag);
  if (index < 0) return undefined;
  return args[index] === flag ? args[index + 1] ?? "" : args[index].slice(flag.length + 1);
}

/** A warning for each flag that is given more than once, but `--env`, which repeats. */
export function repeatWarnings(args: readonly string[]): string[] {
  const flags = beforeTerminator(args).filter((arg) => arg.startsWith("--"));
  return [...Map.groupBy(flags, nameOf)]
    .filter(([flag, uses]) => uses.length > 1 && flag !== "--env")
    .map(([flag, uses]) => `Warning: ${flag} is given ${uses.length} times; only the last counts.`);
}

export function wantsHelp(args: readonly string[]): boolean {
  return hasFlag(args, "--help") || hasFlag(args, "-h");
}

export function refuseConflicts<F extends Flags>(
  flags: FlagValues<F>,
  pairs: readonly (readonly [keyof F & string, keyof F & string])[],
): void {
  const conflict = pairs.find((pair) => pair.every((name) => flags[name]));
  if (conflict) {
    throw new UserError(`--${conflict[0]} and --${conflict[1]} cannot be used together`);
  }
}

export function wholeArg(label: string, text: string, least: number): number {
  const value = parseWhole(text);
  if (value !== undefined && value >= least) return value;
  throw new UserError(`${label} must be a whole number of at least ${least}, not ${quote(text)}`);
}

export function choiceArg<Choice extends string>(
  label: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice) return choice;
  throw new UserError(`${label} must be ${oneOf(choices)}, not ${quote(text)}`);
}

export function parseSeed(text: string): bigint | undefined {
  const digits = /^0*(\d{1,20})$/.exec(text)?.[1];
  return digits && BigInt(digits) <= LARGEST_SEED ? BigInt(digits) : undefined;
}

export function seedArg(text: string | undefined): bigint | undefined {
  if (text === undefined) return undefined;
  const seed = parseSeed(text);
  if (seed !== undefined) return seed;
  throw new UserError(
    `--seed must be a whole number from 0 to ${LARGEST_SEED}, not ${quote(text)}`,
  );
}
