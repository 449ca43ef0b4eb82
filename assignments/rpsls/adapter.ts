import { isLine, isListOf, isTableOf, type Settings } from "../../lib/referee/adapter.ts";
import { ITEMS } from "../../games/rpsls/rules/items.ts";

type Phrases = Readonly<Record<string, readonly string[]>>;

export interface Adapter {
  readonly keys?: readonly string[];
  readonly opening?: readonly string[];
  readonly again?: readonly string[];
  readonly quit?: readonly string[];
  readonly names?: Phrases;
  readonly outcomes?: Phrases;
}

export const OUTCOME_NAMES = { win: 1, tie: 0, loss: -1 } as const;

const isLines = (value: unknown): value is string[] => isListOf(value, isLine);
const isWords = (value: unknown): value is string[] =>
  isLines(value) && value.every((word) => word.trim() !== "");

export const SETTINGS: Settings<Adapter> = {
  keys: {
    expects: "five different lines, which pick Rock, Paper, Scissors, Lizard and Spock",
    example: ["r", "p", "s", "l", "k"],
    accepts: (keys) => isWords(keys) && keys.length === 5 && new Set(keys).size === 5,
  },
  opening: {
    expects: "the lines to type before the first pick",
    example: ["Alex", "2"],
    accepts: isLines,
  },
  again: {
    expects: "the lines to type between one pick and the next",
    example: ["yes"],
    accepts: isLines,
  },
  quit: {
    expects: "the lines that end the game, at least one",
    example: ["stop"],
    accepts: (lines) => isLines(lines) && lines.length > 0,
  },
  names: {
    expects: "lists of other words for rock, paper, scissors, lizard or spock",
    example: { rock: ["boulder"], spock: ["vulcan"] },
    accepts: (names) => isTableOf(names, ITEMS.map((name) => name.toLowerCase()), isWords),
  },
  outcomes: {
    expects: "lists of the phrases that tell the player's win, tie or loss",
    example: { win: ["Hooray"], tie: ["Stand-off"], loss: ["Ouch"] },
    accepts: (outcomes) => isTableOf(outcomes, Object.keys(OUTCOME_NAMES), isWords),
  },
};
