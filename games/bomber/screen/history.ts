// The bombs so far, with their clues: on the board, in the side panel, or squeezed into a line.

import type { Paint, Style } from "../../../lib/tui/style.ts";
import { formatGain, formatPosition } from "../lines/messages.ts";
import { heatOf, waysOf } from "../lines/events.ts";
import { bandLimits } from "../rules/clues.ts";
import { siteOf, type Turn } from "../rules/game.ts";

const HEAT_COLOURS = { Hot: "red", Warm: "yellow", Cold: "cyan", Freezing: "blue" } as const;

/** A site's number must fit one column, so letters follow the digits. */
export function siteLabel({ state }: Turn): string {
  return state.moves.length < 36 ? state.moves.length.toString(36) : "@";
}

export function siteStyles({ clue }: Turn): Style[] {
  return [...clue ? [HEAT_COLOURS[heatOf(clue)]] : [], "bold", "reverse"];
}

/** A bomb's clue in a few words, or else its points. */
export function outcomeOf({ clue, haul, state }: Turn): string {
  if (!clue) return `${formatGain(haul.points)}${state.ending === "exit" ? ", the exit" : ""}`;
  const ways = clue.bearing ? ` ${waysOf(clue.bearing).join("-")}` : "";
  return `${heatOf(clue).toLowerCase()} ${bandLimits(clue.band).join("-")}${ways}`;
}

/** The latest bombs that fit so many lines. */
export function historyLines(turns: readonly Turn[], lines: number, paint: Paint): string[] {
  return turns.slice(Math.max(0, turns.length - lines)).map((turn) =>
    `${paint(siteLabel(turn), ...siteStyles(turn))} ${formatPosition(siteOf(turn)).padEnd(8)} ${
      outcomeOf(turn)
    }`
  );
}

export function clueItems(turns: readonly Turn[]): string[] {
  return turns.filter(({ clue }) => clue).map((turn) => `${siteLabel(turn)}: ${outcomeOf(turn)}`);
}
