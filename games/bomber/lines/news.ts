// A session's events in words, for either view.

import { count } from "../../../lib/core/text.ts";
import { bandLimits, type Clue } from "../rules/clues.ts";
import type { Turn } from "../rules/game.ts";
import type { Event, Hint } from "../session.ts";
import { formatPoints, formatPosition } from "./messages.ts";
import { MODE_WORDS } from "./mode_words.ts";

const REFUSALS = {
  bomb: "Nothing is left to uncover there; the bomb is not used.",
  undo: "There is no bomb to take back.",
  hint: "There is no hint to give.",
} as const;

const HEAT: readonly string[] = ["Hot", "Warm", "Cold"];

function specialLines({ state, haul, blocked }: Turn): string[] {
  if (state.ending === "exit") return [];
  const sprung = haul.found("T") - blocked;
  const news: [number, string][] = [
    [state.ending ? 0 : haul.found("$"), MODE_WORDS[state.mode.name].rangeNews(haul.found("$"))],
    [haul.found("B"), `Bomb pack: you gain ${count(haul.found("B"), "bomb")}`],
    [haul.found("L"), `Life pack: you gain ${count(haul.found("L"), "life", "lives")}`],
    [haul.found("S"), `Shield pack: you gain ${count(haul.found("S"), "shield")}`],
    [blocked, `Trap! ${count(blocked, "shield takes", "shields take")} the blow`],
    [sprung, `Trap! You lose ${count(sprung, "bomb")}`],
  ];
  return news.filter(([amount]) => amount > 0).map(([, line]) => line);
}

function clueLines({ band, bearing }: Clue): string[] {
  const [least, greatest] = bandLimits(band);
  const distance = least === 0 ? `at most ${greatest}` : `${least} to ${greatest}`;
  const heat = `${HEAT[band] ?? "Freezing"}: the exit is ${distance} tiles away`;
  if (!bearing) return [heat];
  const ways = [["up", "", "down"][bearing.row + 1], ["left", "", "right"][bearing.col + 1]].filter(
    Boolean,
  );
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

export function eventLines(event: Event): string[] {
  switch (event.kind) {
    case "bombed":
      return turnLines(event.turn);
    case "undone":
      return [`The bomb at ${formatPosition(event.position)} is taken back`];
    case "hinted":
      return [hintLine(event.hint)];
    case "refused":
      return [REFUSALS[event.command]];
  }
}
