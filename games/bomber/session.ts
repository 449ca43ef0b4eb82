// A game of Bomber in progress: the rules, with undo and the time on top.

import type { Session } from "../../lib/core/session.ts";
import { type Extent, holds, type Position, wholeOf } from "./rules/area.ts";
import { dropBomb, newGame, siteOf, type State, type Turn } from "./rules/game.ts";
import type { Mode } from "./rules/modes.ts";

/** With the bombs that were dropped, this is all that a position depends on. */
export interface BomberSetup extends Extent {
  readonly mode: Mode;
  readonly seed: bigint;
  /** A first bomb that is dropped for the player, and cannot be taken back. */
  readonly opening?: Position;
}

export type BomberCommand =
  | { readonly kind: "bomb" | "try"; readonly position: Position }
  | { readonly kind: "hint" | "undo" }
  | { readonly kind: "quit" };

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

export type BomberEvent =
  | { readonly kind: "bombed" | "tried"; readonly turn: Turn }
  | { readonly kind: "undone"; readonly position: Position }
  | { readonly kind: "hinted"; readonly hint: Hint }
  | { readonly kind: "refused"; readonly command: Exclude<BomberCommand["kind"], "quit"> };

export interface Aids {
  /** The clock, in milliseconds. */
  readonly now?: () => number;
  readonly advise?: (state: State) => Hint;
  readonly canUndo?: boolean;
  /** Whether a bomb may be tried, to see what it would bring. */
  readonly canTry?: boolean;
}

export class BomberSession implements Session<BomberCommand, BomberEvent> {
  readonly start: State;
  readonly #turns: Turn[] = [];
  #hasQuit = false;
  #startedAt = 0;
  #endedAt = 0;

  constructor(readonly setup: BomberSetup, readonly aids: Aids = {}) {
    this.start = newGame(setup, setup.mode, setup.seed);
    if (setup.opening) this.#bomb(setup.opening);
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

  apply(command: BomberCommand): BomberEvent[] {
    // A system clock can be set back during a game.
    this.#endedAt = Math.max(this.#startedAt, this.aids.now?.() ?? 0);
    if (command.kind === "quit") {
      this.#hasQuit = true;
      return [];
    }
    return [this.#obey(command) ?? { kind: "refused", command: command.kind }];
  }

  /** What a bomb there would bring, without dropping it. */
  weigh(position: Position): Turn | undefined {
    const isAllowed = !this.isOver && holds(wholeOf(this.setup), position);
    return isAllowed ? dropBomb(this.state, position) : undefined;
  }

  #obey(command: Exclude<BomberCommand, { kind: "quit" }>): BomberEvent | undefined {
    switch (command.kind) {
      case "bomb":
        return this.#bomb(command.position);
      case "try":
        return this.#try(command.position);
      case "undo":
        return this.#undo();
      case "hint":
        return this.#hint();
    }
  }

  #bomb(position: Position): BomberEvent | undefined {
    const turn = this.weigh(position);
    if (turn) this.#turns.push(turn);
    return turn && { kind: "bombed", turn };
  }

  #try(position: Position): BomberEvent | undefined {
    const turn = this.aids.canTry ? this.weigh(position) : undefined;
    return turn && { kind: "tried", turn };
  }

  #undo(): BomberEvent | undefined {
    if (!this.aids.canUndo || this.#turns.length <= (this.setup.opening ? 1 : 0)) return undefined;
    return { kind: "undone", position: siteOf(this.#turns.pop()!) };
  }

  #hint(): BomberEvent | undefined {
    const hint = this.isOver ? undefined : this.aids.advise?.(this.state);
    return hint && { kind: "hinted", hint };
  }
}
