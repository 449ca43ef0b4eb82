import type { Position } from "../rules/area.ts";
import type { State, Turn } from "../rules/game.ts";
import type { Focus } from "./viewport.ts";

/** What a part of the game wants shown. The frame decides what fits, and where. */
export interface Content {
  readonly start: State;
  /** The bombs so far. */
  readonly turns: readonly Turn[];
  /** Whether what was not uncovered shows too, as it does after a game. */
  readonly isRevealed?: boolean;
  /** Whether the ratios go under the values, as the assignment asks before the first bomb. */
  readonly hasRatios?: boolean;
  /** Where the next bomb would land. */
  readonly aim?: Position;
  /** More items for the status line. */
  readonly status?: readonly string[];
  /** Sentences, the most important last. */
  readonly news: readonly string[];
  /** More lines for the side panel. */
  readonly panel?: readonly string[];
  /** Each key and its use, such as `q quit`. */
  readonly keys: readonly string[];
}

export interface Scene extends Content {
  readonly state: State;
  readonly showsValues: boolean;
  readonly focus: Focus;
}
