// Turns rounds into facts. It learns a program's wording from many rounds, and judges nothing.

import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { type Lexer, withoutNumbers } from "./tokens.ts";
import type { Adapter } from "../adapter.ts";
import { learnOutcomes, type OutcomeReader, type Said } from "./outcomes.ts";
import { type PickReader, pickReaders } from "./picks.ts";
import { follows, learnBody, remembering, type Round, share } from "./round.ts";

export interface Facts {
  readonly round: Round;
  /** The item that is shown as the player's. */
  readonly player?: number;
  readonly computer?: number;
  readonly said?: Said;
  /** The round holds nothing but what every round holds. */
  readonly isSilent: boolean;
  /** The reply, without the request for the next pick. */
  readonly printed: string;
}

export interface Reader {
  read(round: Round): Facts;
  readonly source: PickReader["source"];
  readonly isUnoriented: boolean;
  readonly seemsInverted: boolean;
}

function combine(
  body: (round: Round) => string[],
  picks: PickReader,
  outcomes: OutcomeReader,
): Reader {
  return {
    source: picks.source,
    isUnoriented: outcomes.isUnoriented,
    seemsInverted: outcomes.seemsInverted,
    read: remembering((round) => {
      const { player, computer, isImplied } = picks.read(round);
      const said = outcomes.read(round);
      return {
        round,
        player,
        computer: isImplied && said?.outcome !== 0 ? undefined : computer,
        said,
        isSilent: outcomes.isSilent(round),
        printed: body(round).join("\n"),
      };
    }),
  };
}

/** The same reader, once it is known that its wins are wins (1) or losses (-1). */
export function oriented(reader: Reader, sign: 1 | -1): Reader {
  return {
    ...reader,
    isUnoriented: false,
    read: remembering((round) => {
      const facts = reader.read(round);
      const { said } = facts;
      return said?.outcome && !said.isPlain
        ? { ...facts, said: { ...said, outcome: sign * said.outcome as Outcome } }
        : facts;
    }),
  };
}

export function isRight({ round, computer, said }: Facts): boolean {
  return computer !== undefined && said?.outcome === findWinner(round.pick, computer);
}

/** A name that never changes, or only repeats the player's, is no pick if the verdicts change. */
function isPossible(facts: readonly Facts[], picks: PickReader): boolean {
  // A pick that the program refused gives neither a name nor a verdict.
  const named = facts.filter(({ player, computer, said }) => player || computer || said).map((
    { round },
  ) => ({ round, ...picks.read(round) }));
  if (share(named, ({ computer, isImplied }) => computer && !isImplied) < 0.5) return false;
  if (!follows(named, ({ round }) => round.pick, ({ computer }) => computer)) return true;
  const told = facts.filter(({ said }) => said);
  return told.length === 0
    ? picks.source === "labelled" ||
      follows(facts, ({ round }) => round.pick, ({ printed }) => withoutNumbers(printed))
    : follows(told, ({ round }) => round.pick, ({ said }) => said?.outcome);
}

/** 2 if the verdicts are nearly all right, 1 if they at least follow from the picks, and else 0. */
function fitOf(all: readonly Facts[]): number {
  const facts = all.filter(({ computer }) => computer);
  if (facts.length < 0.7 * all.filter(({ said }) => said).length) return 0;
  if (share(facts, isRight) > 0.9) return 2;
  const pair = ({ round, computer }: Facts): string => `${round.pick} ${computer}`;
  return Number(
    share(facts, ({ said }) => said) > 0.5 && follows(facts, pair, ({ said }) => said?.outcome),
  );
}

/** Takes the likeliest reading, unless another fits the verdicts better. */
export function learnReader(rounds: readonly Round[], lexer: Lexer, adapter: Adapter): Reader {
  const body = learnBody(rounds);
  let best: { reader: Reader; fit: number } | undefined;
  for (const picks of pickReaders(rounds, body, lexer)) {
    const isSettled = best && (best.fit > 0 || best.reader.source === "labelled");
    if (best?.fit === 2 || isSettled && picks.isLastResort) continue;
    const reader = combine(body, picks, learnOutcomes(rounds, body, picks, lexer, adapter));
    const facts = rounds.map(reader.read);
    if (picks.source !== "experiment" && !isPossible(facts, picks)) continue;
    const fit = fitOf(facts);
    if (!best || fit > (picks.isLastResort ? 1 : best.fit)) best = { reader, fit };
  }
  return best!.reader;
}
