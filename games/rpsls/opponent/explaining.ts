// The adaptive opponent, with the reason for each pick. Giving reasons never changes its play.

import { findWinner, type Outcome, type Round } from "../rules/items.ts";
import type { Opponent } from "../session.ts";
import type { AdaptiveOpponent } from "./adaptive.ts";
import { stepBetween } from "./mind_reader.ts";
import type { RecentMove, TableInputs } from "./predictor.ts";

/** The earlier rounds that support a forecast, as its most influential table sees them. */
export interface Precedents {
  /** The recent moves that made a round like this one. */
  readonly context: readonly (RecentMove & { readonly item: number })[];
  /** If the table counts steps: from whose last pick, and how the expected pick fares against it. */
  readonly relation?: { readonly side: RecentMove["side"]; readonly outcome: Outcome };
  readonly times: number;
  readonly occasions: number;
}

export type PickReason =
  | { readonly kind: "guess"; readonly isEarly: boolean }
  | {
    readonly kind: "forecast";
    readonly expected: number;
    readonly chance: number;
    readonly precedents?: Precedents;
  };

const EARLY_ROUNDS = 3;

function precedentsFor(
  expected: number,
  { context, origin }: TableInputs,
  rounds: readonly Round[],
): Precedents | undefined {
  const itemAt = (now: number, { side, back }: RecentMove): number =>
    rounds[now - 1 - back][side === "player" ? "human" : "computer"];
  const situation = (now: number): string =>
    context.map((recent) =>
      origin ? stepBetween(itemAt(now, origin), itemAt(now, recent)) : itemAt(now, recent)
    ).join();
  const kindOf = (pick: number, now: number): number =>
    origin ? findWinner(pick, itemAt(now, origin)) : pick;

  const now = rounds.length;
  const first = Math.max(origin ? 1 : 0, ...context.map(({ back }) => back + 1));
  if (now <= first) return undefined;
  const alike = [...rounds.keys()].slice(first).filter((then) =>
    situation(then) === situation(now)
  );
  const times =
    alike.filter((then) => kindOf(rounds[then].human, then) === kindOf(expected, now)).length;
  if (times === 0) return undefined;
  return {
    // A step from a move to itself is always nothing, so it tells no round from another.
    context: context.filter(({ side, back }) => side !== origin?.side || back !== origin.back)
      .map((recent) => ({ ...recent, item: itemAt(now, recent) })),
    relation: origin && { side: origin.side, outcome: findWinner(expected, itemAt(now, origin)) },
    times,
    occasions: alike.length,
  };
}

export class ExplainingOpponent implements Opponent {
  /** Why it made its last pick. */
  reason?: PickReason;
  readonly #rounds: Round[] = [];

  constructor(private readonly opponent: AdaptiveOpponent) {}

  pick(): number {
    this.reason = this.opponent.isPredicting
      ? this.#forecast()
      : { kind: "guess", isEarly: this.#rounds.length < EARLY_ROUNDS };
    return this.opponent.pick();
  }

  #forecast(): PickReason {
    const { likeliestPick: expected, chanceOfLikeliest: chance, tablesByInfluence } =
      this.opponent.reader;
    const precedents = tablesByInfluence.values().map((inputs) =>
      precedentsFor(expected, inputs, this.#rounds)
    ).find(
      Boolean,
    );
    return { kind: "forecast", expected, chance, precedents };
  }

  observe(human: number, computer: number): void {
    this.#rounds.push({ human, computer });
    this.opponent.observe(human, computer);
  }
}
