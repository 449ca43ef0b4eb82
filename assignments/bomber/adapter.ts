import { isLine, isListOf, isTableOf, type Settings } from "../../lib/referee/adapter.ts";

/** The numbers that a program shows after each bomb. */
export type Gauge = "lives" | "score" | "bombs";

/** What the referee cannot find out about an odd program. */
export interface Adapter {
  readonly arguments?: readonly string[];
  readonly opening?: readonly string[];
  readonly move?: readonly string[];
  readonly quit?: string;
  readonly top?: string;
  readonly tiles?: { readonly reward?: string; readonly exit?: string };
  readonly words?: Partial<Record<Gauge, string>>;
}

function isTemplate(value: unknown, ...blanks: string[]): boolean {
  return isListOf(value, isLine) && blanks.every((blank) => String(value).includes(blank));
}

function isWord(value: unknown): boolean {
  return isLine(value) && value.trim() !== "";
}

/** Fills the blanks of a template, such as {x}. */
export function fill(
  template: readonly string[],
  values: Readonly<Record<string, string | number>>,
): string[] {
  return template.map((text) =>
    text.replace(/\{(\w+)\}/g, (all, name) => Object.hasOwn(values, name) ? `${values[name]}` : all)
  );
}

export const SETTINGS: Settings<Adapter> = {
  arguments: {
    expects: "a list of arguments with {name}, {rows} and {columns} in it",
    example: ["--size", "{rows}x{columns}", "{name}"],
    accepts: (value) => isTemplate(value, "{name}", "{rows}", "{columns}"),
  },
  opening: {
    expects: "a list of the lines to type before the game",
    example: ["2", ""],
    accepts: (value) => isListOf(value, isLine),
  },
  move: {
    expects: "a list of the lines that drop a bomb, with {x} and {y} in it",
    example: ["bomb {x} {y}"],
    accepts: (value) => isTemplate(value, "{x}", "{y}"),
  },
  quit: { expects: "the line that leaves a game", example: "bye", accepts: isLine },
  top: {
    expects: "the line that asks for the top scores in a game, with {n} for how many",
    example: "best {n}",
    accepts: isWord,
  },
  tiles: {
    expects: `an object that says how the "reward" and the "exit" are shown among the values`,
    example: { reward: "50.00", exit: "E" },
    accepts: (value) => isTableOf(value, ["reward", "exit"], isWord),
  },
  words: {
    expects: `an object with the program's labels for "lives", "score" and "bombs"`,
    example: { lives: "Energy", score: "Gold", bombs: "Sticks" },
    accepts: (value) => isTableOf(value, ["lives", "score", "bombs"], isWord),
  },
};
