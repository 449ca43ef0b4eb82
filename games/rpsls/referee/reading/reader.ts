// Turns rounds into facts. It learns a program's wording from many rounds, and judges nothing.

import { findWinner } from "../../rules/items.ts";
import type { Adapter } from "../settings.ts";
import { learnOutcomes, type OutcomeReader, type Said } from "./outcomes.ts";
import { type PickReader, pickReaders } from "./picks.ts";
import { follows, learnBody, remembering, type Round, share } from "./round.ts";
import type { Lexer } from "./tokens.ts";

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
}

function combine(
  body: (round: Round) => string[],
  picks: PickReader,
  outcomes: OutcomeReader,
): Reader {
  return {
    source: picks.source,
    isUnoriented: outcomes.isUnoriented,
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

export function isRight({ round, computer, said }: Facts): boolean {
  return computer !== undefined && said?.outcome === findWinner(round.pick, computer);
}

/** A name that never changes, or only repeats the player's, is no pick if the verdicts change. */
function isPossible(facts: readonly Facts[], picks: PickReader): boolean {
  const named = facts.map(({ round }) => ({ round, ...picks.read(round) }));
  if (share(named, ({ computer, isImplied }) => computer && !isImplied) < 0.5) return false;
  if (!follows(named, ({ round }) => round.pick, ({ computer }) => computer)) return true;
  const told = facts.filter(({ said }) => said);
  return told.length === 0
    ? picks.source === "labelled"
    : follows(told, ({ round }) => round.pick, ({ said }) => said?.outcome);
}

/** Takes the likeliest reading, unless another explains clearly more of the verdicts. */
export function learnReader(rounds: readonly Round[], lexer: Lexer, adapter: Adapter): Reader {
  const body = learnBody(rounds);
  let best: { reader: Reader; explained: number } | undefined;
  for (const picks of pickReaders(rounds, body, lexer)) {
    const isLast = picks.source === "experiment";
    if (best && (isLast || best.explained > 0.9)) break;
    const reader = combine(body, picks, learnOutcomes(rounds, body, picks, lexer, adapter));
    const facts = rounds.map(reader.read);
    if (!isLast && !isPossible(facts, picks)) continue;
    const explained = share(facts, isRight);
    if (!best || explained > Math.max(0.9, best.explained)) best = { reader, explained };
  }
  return best!.reader;
}
