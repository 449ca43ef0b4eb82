// What the full screen is asked to show, and the legend that explains it.

import type { Position } from "../rules/area.ts";
import type { State, Turn } from "../rules/game.ts";
import type { Focus } from "./viewport.ts";

/** What a part of the game wants shown. The frame decides what fits, and where. */
export interface SceneContent {
  readonly start: State;
  /** The bombs so far. */
  readonly turns: readonly Turn[];
  /** Whether what was not uncovered shows too, as it does after a game. */
  readonly isRevealed?: boolean;
  /** Whether the ratios go under the values, as the assignment asks before the first bomb. */
  readonly hasRatios?: boolean;
  /** Where the next bomb would land. */
  readonly aim?: Position;
  /** What leads the status, on a line of its own, in a game that is judged on bombs. */
  readonly headline?: readonly string[];
  /** More items for the status line. */
  readonly status?: readonly string[];
  /** Sentences. A small window keeps the last ones. */
  readonly messages: readonly string[];
  /** More lines for the side panel. */
  readonly panel?: readonly string[];
  /** Each key and its use, such as `q quit`. */
  readonly keys: readonly string[];
}

export interface BoardScene extends SceneContent {
  readonly state: State;
  readonly showsValues: boolean;
  readonly focus: Focus;
}

const PACK_ITEMS = ["B bomb", "L life", "S stops a trap", "T trap"];

/** What the signs on the board mean. */
export function symbolItems({ state: { mode }, showsValues, isRevealed }: BoardScene): string[] {
  const always = [mode.givesClues ? "$ range 2" : "$ doubles range", "* exit"];
  if (showsValues) {
    return [...always, ...mode.hasPacks ? ["? surprise"] : [], ...isRevealed ? [] : [". bombed"]];
  }
  const covers = mode.givesClues ? ["? maybe the exit", ". not it"] : ["X covered"];
  return [
    ...isRevealed ? [] : covers,
    "+ gain",
    "- loss",
    ...always,
    ...mode.hasPacks ? PACK_ITEMS : [],
    ...mode.givesClues ? ["R radar"] : [],
  ];
}
