// A match in progress. Its opponent, seed and picks fix it, so playing the picks again rebuilds it.

import type { Session } from "../../lib/core/session.ts";
import { findWinner, type Outcome, type Round } from "./rules/items.ts";
import { NO_ROUNDS, type Tally, withOutcome } from "./rules/tally.ts";

/** It is told each round once that is played. */
export interface Observer {
  observe(human: number, computer: number): void;
}

export interface Opponent extends Partial<Observer> {
  pick(): number;
}

export type RpslsCommand = { readonly kind: "pick"; readonly item: number } | {
  readonly kind: "quit";
};

export type RpslsEvent =
  | Round & { readonly kind: "round"; readonly outcome: Outcome }
  | { readonly kind: "ended"; readonly tally: Tally };

export class RpslsSession implements Session<RpslsCommand, RpslsEvent> {
  tally = NO_ROUNDS;
  isOver = false;

  constructor(
    private readonly opponent: Opponent,
    private readonly observer?: Observer,
    private readonly winsNeeded: number = Infinity,
  ) {}

  apply(command: RpslsCommand): RpslsEvent[] {
    if (command.kind === "quit") return [this.#end()];
    const human = command.item;
    const computer = this.opponent.pick();
    const outcome = findWinner(human, computer);
    this.tally = withOutcome(this.tally, outcome);
    this.opponent.observe?.(human, computer);
    this.observer?.observe(human, computer);
    const round: RpslsEvent = { kind: "round", human, computer, outcome };
    const isDecided = Math.max(this.tally.wins, this.tally.losses) >= this.winsNeeded;
    return isDecided ? [round, this.#end()] : [round];
  }

  #end(): RpslsEvent {
    this.isOver = true;
    return { kind: "ended", tally: this.tally };
  }
}
