// The finished games that `statistics` and `streak` are judged on. A count is right if its value is
// printed in every game: the games differ so much that no other number could match it each time.

import { type Evidence, type Finding, unread } from "../../../lib/report/result.ts";
import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { NO_ROUNDS, type Tally, withOutcome } from "../../../games/rpsls/rules/tally.ts";
import { exampleAdapter } from "../adapter.ts";
import type { RpslsObserved } from "../playing/observe.ts";
import type { RpslsPlay } from "../playing/rpsls_play.ts";
import { linesNotInOpening } from "../playing/start.ts";
import { timesSign } from "../reading/claims.ts";
import { allNumbers, type Clause, clausesOf } from "../reading/closing.ts";
import type { RoundReading } from "../reading/reader.ts";
import { withoutNumbers } from "../reading/tokens.ts";
import { foldText, SPELLED_NUMBER } from "../reading/vocabulary.ts";

/** A game that was played to its end, with every outcome known. */
export interface CompletedGame {
  readonly game: RpslsPlay;
  readonly outcomes: readonly Outcome[];
  readonly tally: Tally;
  readonly streak: NonNullable<Tally["streak"]>;
  readonly printed: string;
  readonly clauses: readonly Clause[];
}

export function roundCount({ wins, ties, losses }: Tally): number {
  return wins + ties + losses;
}

export function evidenceAtEnd(
  { game, printed, outcomes }: CompletedGame,
  rule: string,
  expected: string,
): Evidence {
  const story = outcomes.map((outcome) => ["loss", "tie", "win"][outcome + 1]).join(", ");
  const because = outcomes.length <= 12 ? `, since the rounds went: ${story}` : "";
  return game.play.evidence({ rule, printed, expected: expected + because });
}

/** Whether the games end with numbers that are written in some other way than digits. */
export function hasUnreadNumbers(games: readonly CompletedGame[]): boolean {
  const wordings = new Set(games.map(({ game }) => withoutNumbers(game.closing)));
  const spellsNumber = ({ printed }: CompletedGame): boolean =>
    SPELLED_NUMBER.test(foldText(printed).replace(/player two/g, ""));
  return wordings.size > 1 && games.some(spellsNumber) ||
    wordings.size > 6 && games.every(({ clauses }) => allNumbers(clauses).length === 0);
}

type ClosingTest = (clauses: readonly Clause[]) => boolean;
type OutcomeOf = (facts: RoundReading) => Outcome | undefined;

function finished({ games }: RpslsObserved): RpslsPlay[] {
  return games.filter((game) => game.hasEndedWell && !game.hasRestarted && game.rounds.length > 1)
    .toSorted((a, b) => a.rounds.length - b.rounds.length);
}

/**
 * The finished games, shortest first. If no game's closing text has what is looked for, or the game
 * ended by itself, the last round's text counts too, since it is still on the screen.
 */
export function completedGames(
  observed: RpslsObserved,
  hasAnswer: ClosingTest,
  outcomeOf: OutcomeOf,
): CompletedGame[] {
  const { reader, start } = observed;
  const own = (text: string): string => linesNotInOpening(text, start).join("\n");
  const games = finished(observed);
  const isInClosing = games.some(({ closing }) => hasAnswer(clausesOf(own(closing))));
  return games.flatMap((game): CompletedGame[] => {
    const facts = game.rounds.map(reader.read);
    const outcomes = facts.flatMap((round) => outcomeOf(round) ?? []);
    if (outcomes.length < facts.length) return [];
    const lastRound = isInClosing && game.closing.trim() ? "" : facts.at(-1)!.printed;
    const printed = own(`${lastRound}\n${game.closing}`);
    const tally = outcomes.reduce(withOutcome, NO_ROUNDS);
    return [{ game, outcomes, tally, streak: tally.streak!, printed, clauses: clausesOf(printed) }];
  });
}

/** Passes counts that agree with the outcomes that the program stated, or with the true ones. */
export function judgeCompletedGames(
  observed: RpslsObserved,
  hasAnswer: ClosingTest,
  judge: (games: readonly CompletedGame[]) => Finding,
): Finding {
  const { games, reader, quitting } = observed;
  const [game] = finished(observed);
  if (!game) {
    const isShort = games.every(({ rounds }) => rounds.length <= 1);
    return isShort || quitting.working || quitting.offered
      ? unread("No game of several rounds could be played to its end.")
      : unread("No way was found to end a game.", undefined, exampleAdapter("quit"));
  }
  const judgeBy = (outcomeOf: OutcomeOf): Finding | undefined => {
    const games = completedGames(observed, hasAnswer, outcomeOf);
    return games.length > 0 ? judge(games) : undefined;
  };
  const byStated = judgeBy(({ stated }) => stated?.outcome);
  if (byStated?.verdict === "pass") return byStated;
  const byRules = judgeBy(({ round, computer }) =>
    computer ? findWinner(round.pick, computer) : undefined
  );
  if (byRules?.verdict === "pass") return byRules;
  const mayBeInverted = reader.isWinWordingUnknown &&
    judgeBy(({ stated }) => stated && timesSign(stated.outcome, -1))?.verdict === "pass";
  return byStated && !mayBeInverted ? byStated : unread(
    "The outcomes of the rounds could not be read.",
    reader.read(game.rounds[0]).printed,
    exampleAdapter("outcomes"),
  );
}
