import { type Settings, v, type ValuesOf } from "../../lib/core/schema.ts";
import { LINE, LINES, objectOf, WORD } from "../../lib/judge/referee/adapter.ts";

/** The counters that a program shows after each bomb. */
export type CounterName = "lives" | "score" | "bombs";

/** What the referee cannot find out about an odd program. */
export type BomberAdapter = ValuesOf<typeof BOMBER_SETTINGS>;

function templateWith(...blanks: string[]): v.GenericSchema<string[]> {
  return v.pipe(LINES, v.check((lines) => blanks.every((blank) => String(lines).includes(blank))));
}

/** Fills the blanks of a template, such as {x}. */
export function fillBlanks(
  template: readonly string[],
  values: Readonly<Record<string, string | number>>,
): string[] {
  return template.map((text) =>
    text.replace(/\{(\w+)\}/g, (all, name) => Object.hasOwn(values, name) ? `${values[name]}` : all)
  );
}

export const BOMBER_SETTINGS = {
  arguments: {
    expects: "a list of arguments with {name}, {rows} and {columns} in it",
    example: ["--size", "{rows}x{columns}", "{name}"],
    schema: templateWith("{name}", "{rows}", "{columns}"),
  },
  opening: {
    expects: "a list of the lines to type before the game",
    example: ["2", ""],
    schema: LINES,
  },
  move: {
    expects: "a list of the lines that drop a bomb, with {x} and {y} in it",
    example: ["bomb {x} {y}"],
    schema: templateWith("{x}", "{y}"),
  },
  quit: { expects: "the line that leaves a game", example: "bye", schema: LINE },
  top: {
    expects: "the line that asks for the top scores in a game, with {n} for how many",
    example: "best {n}",
    schema: WORD,
  },
  tiles: {
    expects: `an object that says how the "reward" and the "exit" are shown among the values`,
    example: { reward: "50.00", exit: "E" },
    schema: objectOf(["reward", "exit"], WORD),
  },
  words: {
    expects: `an object with the program's labels for "lives", "score" and "bombs"`,
    example: { lives: "Energy", score: "Gold", bombs: "Sticks" },
    schema: objectOf(["lives", "score", "bombs"], WORD),
  },
} satisfies Settings;
