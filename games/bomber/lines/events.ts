// A session's events in words, for either view.

import { count } from "../../../lib/core/text.ts";
import type { Position } from "../rules/area.ts";
import { bandLimits, type Clue } from "../rules/clues.ts";
import { siteOf, type Turn } from "../rules/game.ts";
import type { BomberEvent, BomberSession, Hint } from "../session.ts";
import { formatGain, formatPoints, formatPosition, MODE_WORDS } from "./messages.ts";

const REFUSALS = {
  bomb: "Nothing is left to uncover there; the bomb is not used.",
  try: "A bomb there would uncover nothing.",
  undo: "There is no bomb to take back.",
  hint: "There is no hint to give.",
} as const;

export function heatOf({ band }: Clue): "Hot" | "Warm" | "Cold" | "Freezing" {
  return (["Hot", "Warm", "Cold"] as const)[band] ?? "Freezing";
}

/** The ways that a radar points: one or two of up, down, left and right. */
export function waysOf({ row, col }: Position): string[] {
  return [["up", "", "down"][row + 1], ["left", "", "right"][col + 1]].filter(Boolean);
}

function specialLines({ state, haul, blocked }: Turn): string[] {
  if (state.ending === "exit") return [];
  const sprung = haul.found("T") - blocked;
  const messages: [number, string][] = [
    [state.ending ? 0 : haul.found("$"), MODE_WORDS[state.mode.name].rangeLine(haul.found("$"))],
    [haul.found("B"), `Bomb pack: you gain ${count(haul.found("B"), "bomb")}`],
    [haul.found("L"), `Life pack: you gain ${count(haul.found("L"), "life", "lives")}`],
    [haul.found("S"), `Shield pack: you gain ${count(haul.found("S"), "shield")}`],
    [blocked, `Trap! ${count(blocked, "shield takes", "shields take")} the blow`],
    [sprung, `Trap! You lose ${count(sprung, "bomb")}`],
  ];
  return messages.filter(([amount]) => amount > 0).map(([, line]) => line);
}

export function clueLines(clue: Clue): string[] {
  const { band, bearing } = clue;
  const [least, greatest] = bandLimits(band);
  const distance = least === 0 ? `at most ${greatest}` : `${least} to ${greatest}`;
  const heat = `${heatOf(clue)}: the exit is ${distance} tiles away`;
  if (!bearing) return [heat];
  const ways = waysOf(bearing);
  return [
    heat,
    `Radar: the exit is ${ways.length > 1 ? ways.join(" and ") : `straight ${ways[0]}`} from there`,
  ];
}

export function turnLines(turn: Turn): string[] {
  const { haul, fellTo, forfeited, clue } = turn;
  const lines = [
    ...specialLines(turn),
    `Total uncovered score of ${formatPoints(haul.points)} points`,
  ];
  if (fellTo !== undefined) {
    lines.push(`Your score fell to ${formatPoints(fellTo)}: you lose a life`);
  }
  if (forfeited > 0) {
    lines.push(`With no way out, you leave ${formatPoints(forfeited)} points behind`);
  }
  return clue ? [...lines, ...clueLines(clue)] : lines;
}

function hintLine(hint: Hint): string {
  const outlook = hint.kind === "plan"
    ? `${hint.isSure ? "That" : "With no trap on the way, that"} can win with ${
      formatPoints(hint.score)
    } in ${count(hint.bombs, "bomb")}`
    : `The clues leave ${count(hint.tilesLeft, "tile")} for the exit`;
  return `Hint: bomb ${formatPosition(hint.position)}. ${outlook}.`;
}

/** What a bomb would bring. */
export function previewLine(turn?: Turn): string {
  if (!turn) return REFUSALS.try;
  const { state: { score, range, ending }, haul, fellTo } = turn;
  const gain = `${formatPosition(siteOf(turn))} would bring ${formatGain(haul.points)}`;
  if (ending === "exit") return `${gain} and the exit: a win with ${formatPoints(score)}.`;
  if (ending) return `${gain} and lose the game, with no ${ending} left.`;
  const after = fellTo === undefined ? `a score of ${formatPoints(score)}` : "the loss of a life";
  return `${gain}, ${after}, and range ${range} next.`;
}

/** The bomb that a game opened with, if it has one. */
export function openingBombLines({ setup, turns }: BomberSession): string[] {
  if (!setup.opening) return [];
  const dropped = `The first bomb is dropped for you at ${formatPosition(setup.opening)}`;
  return [dropped, ...turnLines(turns[0])];
}

export function eventLines(event: BomberEvent): string[] {
  switch (event.kind) {
    case "bombed":
      return turnLines(event.turn);
    case "tried":
      return [previewLine(event.turn)];
    case "undone":
      return [`The bomb at ${formatPosition(event.position)} is taken back`];
    case "hinted":
      return [hintLine(event.hint)];
    case "refused":
      return [REFUSALS[event.command]];
  }
}
