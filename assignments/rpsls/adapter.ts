import { type Settings, v, type ValuesOf } from "../../lib/core/schema.ts";
import { LINES, objectOf, WORDS } from "../../lib/judge/referee/adapter.ts";
import { ITEMS } from "../../games/rpsls/rules/items.ts";

export type RpslsAdapter = ValuesOf<typeof RPSLS_SETTINGS>;

export const OUTCOME_NAMES = { win: 1, tie: 0, loss: -1 } as const;

export const RPSLS_SETTINGS = {
  keys: {
    expects: "five different lines, which pick Rock, Paper, Scissors, Lizard and Spock",
    example: ["r", "p", "s", "l", "k"],
    schema: v.pipe(WORDS, v.length(5), v.check((keys) => new Set(keys).size === 5)),
  },
  opening: {
    expects: "the lines to type before the first pick",
    example: ["Alex", "2"],
    schema: LINES,
  },
  again: {
    expects: "the lines to type between one pick and the next",
    example: ["yes"],
    schema: LINES,
  },
  quit: {
    expects: "the lines that end the game, at least one",
    example: ["stop"],
    schema: v.pipe(LINES, v.nonEmpty()),
  },
  names: {
    expects: "lists of other words for rock, paper, scissors, lizard or spock",
    example: { rock: ["boulder"], spock: ["vulcan"] },
    schema: objectOf(ITEMS.map((name) => name.toLowerCase()), WORDS),
  },
  outcomes: {
    expects: "lists of the phrases that tell the player's win, tie or loss",
    example: { win: ["Hooray"], tie: ["Stand-off"], loss: ["Ouch"] },
    schema: objectOf(Object.keys(OUTCOME_NAMES), WORDS),
  },
} satisfies Settings;
