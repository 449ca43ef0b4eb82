// One whole picture: the score, the last round, and the keys.

import type { Size } from "../../../lib/core/host.ts";
import { flow, topAndBottom, wrap } from "../../../lib/tui/layout.ts";
import type { Paint } from "../../../lib/tui/style.ts";
import type { PickReason } from "../opponent/explaining.ts";
import { decidingRule, findWinner, itemName, ITEMS, type Round } from "../rules/items.ts";
import type { Tally } from "../rules/tally.ts";
import { reasonText } from "./explanation.ts";

export const WINS_NEEDED = 10;
/** The letter that picks each item, in menu order. */
export const LETTERS = ["r", "p", "s", "l", "k"];

const WIDEST_TEXT = 72;
const OUTCOMES = {
  [1]: ["You win the round.", "green"],
  [0]: ["A tie.", "yellow"],
  [-1]: ["You lose the round.", "red"],
} as const;

export interface MatchScene {
  readonly tally: Tally;
  readonly last?: Round;
  readonly reason?: PickReason;
  readonly isAdaptive: boolean;
  readonly showsRules: boolean;
}

/** Who won the match, once someone has. */
export function matchLine({ wins, losses }: Tally): string | undefined {
  if (Math.max(wins, losses) < WINS_NEEDED) return undefined;
  return wins > losses
    ? `You win the match, ${wins} to ${losses}!`
    : `The computer wins the match, ${losses} to ${wins}.`;
}

function scoreLines({ wins, losses, ties }: Tally, paint: Paint): string[] {
  const line = (name: string, score: number, colour: "green" | "red"): string =>
    `${name.padEnd(8)} ${paint(String(score).padStart(2), "bold")}  ${
      paint("● ".repeat(score), colour)
    }${paint("· ".repeat(WINS_NEEDED - score), "dim")}`;
  return [
    line("You", wins, "green"),
    line("Computer", losses, "red"),
    `Ties     ${String(ties).padStart(2)}`,
  ];
}

function roundLines(
  { last, reason, isAdaptive }: MatchScene,
  width: number,
  paint: Paint,
): string[] {
  if (!last) {
    const manner = isAdaptive
      ? "It learns how you play, and tells you what it saw."
      : "It picks at random.";
    return wrap(`Beat the computer to ${WINS_NEEDED} wins. ${manner}`, width);
  }
  const [verdict, colour] = OUTCOMES[findWinner(last.human, last.computer)];
  const rule = decidingRule(last);
  return [
    `Your ${itemName(last.human)} against its ${itemName(last.computer)}.`,
    ...flow([...rule ? [`${rule}.`] : [], verdict], " ", width).map((line) =>
      paint(line, colour, "bold")
    ),
    ...reason ? wrap(`"${reasonText(reason, last.computer)}"`, width) : [],
  ];
}

function itemLines(paint: Paint): string[] {
  return ITEMS.map((name, index) => {
    const beaten = ITEMS.filter((_, other) => findWinner(index + 1, other + 1) === 1);
    return `${paint(`${index + 1} ${LETTERS[index]}`, "bold")}  ${name.padEnd(8)} ${
      paint(`beats ${beaten.join(" and ")}`, "dim")
    }`;
  });
}

export function composeMatchFrame(
  scene: MatchScene,
  { columns, rows }: Size,
  paint: Paint,
): string[] {
  const result = matchLine(scene.tally);
  const top = [
    paint("Rock Paper Scissors Lizard Spock", "bold"),
    "",
    ...scoreLines(scene.tally, paint),
    "",
    ...roundLines(scene, Math.min(columns, WIDEST_TEXT), paint),
    "",
  ];
  const keys = (items: string[]): string[] =>
    flow(items, "  ", columns).map((line) => paint(line, "dim"));
  if (result) {
    return topAndBottom(top, [paint(result, "bold"), ...keys(["n new match", "q leave"])], rows);
  }
  if (scene.showsRules && top.length + ITEMS.length + 2 <= rows) {
    return topAndBottom(top, [
      ...itemLines(paint),
      "",
      ...keys(["number or letter: pick", "q quit"]),
    ], rows);
  }
  return topAndBottom(
    top,
    keys([...ITEMS.map((name, index) => `${index + 1} ${name}`), "q quit"]),
    rows,
  );
}
