// The adaptive opponent, keeping a true account of each pick. The account never changes its play.

import { findWinner, type Outcome, type Round } from "../rules/items.ts";
import type { Opponent } from "../session.ts";
import type { AdaptiveOpponent } from "./adaptive.ts";
import { stepBetween } from "./mind_reader.ts";
import type { Lens, Recent } from "./predictor.ts";

/** What the table with the most say had seen, counted over the rounds really played. */
export interface Grounds {
  /** The recent moves that made a round like this one. */
  readonly context: readonly (Recent & { readonly item: number })[];
  /** If the table counts steps: from whose last pick, and how the expected pick fares against it. */
  readonly relation?: { readonly side: Recent["side"]; readonly outcome: Outcome };
  readonly times: number;
  readonly occasions: number;
}

export type Thought =
  | { readonly kind: "guess"; readonly isEarly: boolean }
  | {
    readonly kind: "forecast";
    readonly expected: number;
    readonly chance: number;
    readonly grounds?: Grounds;
  };

const EARLY_ROUNDS = 3;

function groundsFor(
  expected: number,
  { context, origin }: Lens,
  rounds: readonly Round[],
): Grounds | undefined {
  const itemAt = (now: number, { side, back }: Recent): number =>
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

export class CandidOpponent implements Opponent {
  /** What lay behind its last pick. */
  thought?: Thought;
  readonly #rounds: Round[] = [];

  constructor(private readonly opponent: AdaptiveOpponent) {}

  pick(): number {
    this.thought = this.opponent.isPredicting
      ? this.#forecast()
      : { kind: "guess", isEarly: this.#rounds.length < EARLY_ROUNDS };
    return this.opponent.pick();
  }

  #forecast(): Thought {
    const { likeliestPick: expected, chanceOfLikeliest: chance, backers } = this.opponent.reader;
    const grounds = backers.values().map((lens) => groundsFor(expected, lens, this.#rounds)).find(
      Boolean,
    );
    return { kind: "forecast", expected, chance, grounds };
  }

  observe(human: number, computer: number): void {
    this.#rounds.push({ human, computer });
    this.opponent.observe(human, computer);
  }
}
