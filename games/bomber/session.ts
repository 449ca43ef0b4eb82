// A game of Bomber in progress: the rules, with undo and the time on top.

import type { Session } from "../../lib/core/session.ts";
import { type Extent, holds, type Position, wholeOf } from "./rules/area.ts";
import { dropBomb, newGame, type State, type Turn } from "./rules/game.ts";
import type { Mode } from "./rules/modes.ts";

/** With the bombs that were dropped, this is all that a position depends on. */
export interface Setup extends Extent {
  readonly mode: Mode;
  readonly seed: bigint;
}

export type Command =
  | { readonly kind: "bomb"; readonly position: Position }
  | { readonly kind: "hint" | "undo" | "quit" };

export type Hint =
  & { readonly position: Position }
  & (
    | {
      readonly kind: "plan";
      readonly score: number;
      readonly bombs: number;
      readonly isSure: boolean;
    }
    | { readonly kind: "search"; readonly tilesLeft: number }
  );

export type Event =
  | { readonly kind: "bombed"; readonly turn: Turn }
  | { readonly kind: "undone"; readonly position: Position }
  | { readonly kind: "hinted"; readonly hint: Hint }
  | { readonly kind: "refused"; readonly command: "bomb" | "undo" | "hint" };

export interface Aids {
  /** The clock, in milliseconds. */
  readonly now?: () => number;
  readonly advise?: (state: State) => Hint;
  readonly canUndo?: boolean;
}

export class BomberSession implements Session<Command, Event> {
  readonly start: State;
  readonly #turns: Turn[] = [];
  #hasQuit = false;
  #startedAt = 0;
  #endedAt = 0;

  constructor(readonly setup: Setup, readonly aids: Aids = {}) {
    this.start = newGame(setup, setup.mode, setup.seed);
  }

  /** Each bomb that stands, in order. */
  get turns(): readonly Turn[] {
    return this.#turns;
  }

  get state(): State {
    return this.#turns.at(-1)?.state ?? this.start;
  }

  get isOver(): boolean {
    return this.#hasQuit || this.state.ending !== undefined;
  }

  /** From `startClock` to the last command, to the hundredth. */
  get seconds(): number {
    return Math.floor((this.#endedAt - this.#startedAt) / 10) / 100;
  }

  get endedAt(): Date {
    return new Date(this.#endedAt);
  }

  /** Call it at the first prompt, so that printing a large board takes none of the player's time. */
  startClock(): void {
    this.#startedAt = this.#endedAt = this.aids.now?.() ?? 0;
  }

  /** Drops the bombs of an earlier game again. Returns how many were possible. */
  restore(moves: readonly Position[]): number {
    const refused = moves.findIndex((position) => !this.#bomb(position));
    return refused < 0 ? moves.length : refused;
  }

  apply(command: Command): Event[] {
    // A system clock can be set back during a game.
    this.#endedAt = Math.max(this.#startedAt, this.aids.now?.() ?? 0);
    if (command.kind === "quit") {
      this.#hasQuit = true;
      return [];
    }
    const event = command.kind === "bomb"
      ? this.#bomb(command.position)
      : command.kind === "undo"
      ? this.#undo()
      : this.#hint();
    return [event ?? { kind: "refused", command: command.kind }];
  }

  #bomb(position: Position): Event | undefined {
    if (this.isOver || !holds(wholeOf(this.setup), position)) return undefined;
    const turn = dropBomb(this.state, position);
    if (turn) this.#turns.push(turn);
    return turn && { kind: "bombed", turn };
  }

  #undo(): Event | undefined {
    const position = this.aids.canUndo ? this.#turns.pop()?.state.moves.at(-1) : undefined;
    return position && { kind: "undone", position };
  }

  #hint(): Event | undefined {
    const hint = this.isOver ? undefined : this.aids.advise?.(this.state);
    return hint && { kind: "hinted", hint };
  }
}
