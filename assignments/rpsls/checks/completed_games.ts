// The finished games that `statistics` and `streak` are judged on. A number is right if it is there
// in every game: the games differ so much that no other number can keep standing in for it.

import { exampleOf } from "../../../lib/core/schema.ts";
import { type Evidence, type Finding, unread } from "../../../lib/report/result.ts";
import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { NO_ROUNDS, type Tally, withOutcome } from "../../../games/rpsls/rules/tally.ts";
import type { Facts } from "../reading/reader.ts";
import type { Sitting } from "../playing/rpsls_play.ts";
import { printedBy } from "../playing/key_trial.ts";
import { type Clause, clausesOf, numbersIn } from "../reading/closing.ts";
import { linesOf, withoutNumbers } from "../reading/tokens.ts";
import { fold, SPELLED_NUMBER } from "../reading/vocabulary.ts";
import { SETTINGS } from "../adapter.ts";
import type { Observed } from "./evidence.ts";

/** A game that was played to its end, with every outcome known. */
export interface Ending {
  readonly sitting: Sitting;
  readonly outcomes: readonly Outcome[];
  readonly tally: Tally;
  readonly printed: string;
  readonly clauses: readonly Clause[];
}

export function rounds({ wins, ties, losses }: Tally): number {
  return wins + ties + losses;
}

export function evidenceAtEnd(
  { sitting, printed, outcomes }: Ending,
  rule: string,
  expected: string,
): Evidence {
  const story = outcomes.map((outcome) => ["loss", "tie", "win"][outcome + 1]).join(", ");
  const because = outcomes.length <= 12 ? `, since the rounds went: ${story}` : "";
  return sitting.play.evidence({ rule, printed, expected: expected + because });
}

/** Whether the games end with numbers that are written in some other way than digits. */
export function hasUnreadNumbers(endings: readonly Ending[]): boolean {
  const wordings = new Set(endings.map(({ sitting }) => withoutNumbers(sitting.closing)));
  return wordings.size > 1 &&
      endings.some(({ printed }) =>
        SPELLED_NUMBER.test(fold(printed).replace(/player two/g, ""))
      ) ||
    wordings.size > 6 && endings.every(({ clauses }) => numbersIn(clauses).length === 0);
}

type Tells = (clauses: readonly Clause[]) => boolean;

function finished({ sittings }: Observed): Sitting[] {
  return sittings.filter((game) =>
    game.hasEndedWell && !game.hasRestarted && game.rounds.length > 1
  )
    .toSorted((a, b) => a.rounds.length - b.rounds.length);
}

/**
 * The finished games, shortest first. `tells` is whether a closing has what is looked for. If none
 * has, or the game ended by itself, what the last round showed is still on the screen, and counts too.
 */
export function endingsOf(
  observed: Observed,
  tells: Tells,
  outcomeOf: (facts: Facts) => Outcome | undefined,
): Ending[] {
  const { reader, entrance } = observed;
  const opening = linesOf(printedBy(entrance.opening, 0));
  const own = (text: string): string =>
    linesOf(text).filter((line) => !opening.includes(line)).join("\n");
  const games = finished(observed);
  const isTold = games.some(({ closing }) => tells(clausesOf(own(closing))));
  return games.flatMap((sitting): Ending[] => {
    const facts = sitting.rounds.map(reader.read);
    const outcomes = facts.flatMap((round) => outcomeOf(round) ?? []);
    if (outcomes.length < facts.length) return [];
    const printed = own(
      `${isTold && sitting.closing.trim() ? "" : facts.at(-1)!.printed}\n${sitting.closing}`,
    );
    const tally = outcomes.reduce(withOutcome, NO_ROUNDS);
    return [{ sitting, outcomes, tally, printed, clauses: clausesOf(printed) }];
  });
}

/** Judges by the outcomes that the program gave. If those are wrong, it may count the right ones. */
export function judgeEndings(
  observed: Observed,
  tells: Tells,
  judge: (endings: readonly Ending[]) => Finding,
): Finding {
  const { sittings, reader, exits } = observed;
  const [game] = finished(observed);
  if (!game) {
    const isShort = sittings.every(({ rounds }) => rounds.length <= 1);
    return isShort || exits.working || exits.offered
      ? unread("No game of several rounds could be played to its end.")
      : unread("No way was found to end a game.", undefined, exampleOf(SETTINGS, "quit"));
  }
  const judgeBy = (outcomeOf: (facts: Facts) => Outcome | undefined): Finding | undefined => {
    const endings = endingsOf(observed, tells, outcomeOf);
    return endings.length > 0 ? judge(endings) : undefined;
  };
  const bySaid = judgeBy(({ said }) => said?.outcome);
  if (bySaid?.verdict === "pass") return bySaid;
  const byRules = judgeBy(({ round, computer }) =>
    computer ? findWinner(round.pick, computer) : undefined
  );
  if (byRules?.verdict === "pass") return byRules;
  const mayBeInverted = reader.isUnoriented &&
    judgeBy(({ said }) => said && (-said.outcome || 0) as Outcome)?.verdict === "pass";
  return bySaid && !mayBeInverted ? bySaid : unread(
    "The outcomes of the rounds could not be read.",
    reader.read(game.rounds[0]).printed,
    exampleOf(SETTINGS, "outcomes"),
  );
}
