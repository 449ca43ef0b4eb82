// The finished games that `statistics` and `streak` are judged on. A number is right if it is there
// in every game: the games differ so much that no other number can keep standing in for it.

import { exampleOf } from "../../../../lib/referee/adapter.ts";
import { type Evidence, type Finding, unread } from "../../../../lib/referee/verdicts.ts";
import { findWinner, type Outcome } from "../../rules/items.ts";
import { NO_ROUNDS, type Tally, withOutcome } from "../../rules/tally.ts";
import type { Sitting } from "../playing/sitting.ts";
import { printedBy } from "../playing/trial.ts";
import { type Clause, clausesOf, numbersIn } from "../reading/closing.ts";
import { linesOf, withoutNumbers } from "../reading/tokens.ts";
import { fold, SPELLED_NUMBER } from "../reading/vocabulary.ts";
import { SETTINGS } from "../settings.ts";
import type { Observed } from "./observed.ts";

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

/**
 * Judges the games, shortest first, by the outcomes that the program gave. If those were wrong, it
 * may have counted the right ones instead. `tells` is whether a closing has what is looked for: if
 * none has, what the last round showed is still on the screen.
 */
export function judgeEndings(
  { sittings, reader, entrance, exits }: Observed,
  tells: (clauses: readonly Clause[]) => boolean,
  judge: (endings: readonly Ending[]) => Finding,
): Finding {
  const opening = linesOf(printedBy(entrance.opening, 0));
  const own = (text: string): string =>
    linesOf(text).filter((line) => !opening.includes(line)).join("\n");
  const ended = sittings.filter((game) =>
    game.hasEndedWell && !game.hasRestarted && game.rounds.length > 1
  )
    .toSorted((a, b) => a.rounds.length - b.rounds.length);
  if (ended.length === 0) {
    const isShort = sittings.every(({ rounds }) => rounds.length <= 1);
    if (isShort || exits.working || exits.offered) {
      return unread("No game of several rounds could be played to its end.");
    }
    return unread("No way was found to end a game.", undefined, exampleOf(SETTINGS, "quit"));
  }
  const isTold = ended.some(({ closing }) => tells(clausesOf(own(closing))));

  const judgeBy = (outcomesOf: (game: Sitting) => (Outcome | undefined)[]): Finding | undefined => {
    const endings = ended.flatMap((sitting): Ending[] => {
      const outcomes = outcomesOf(sitting).filter((outcome) => outcome !== undefined);
      if (outcomes.length < sitting.rounds.length) return [];
      const last = isTold ? "" : reader.read(sitting.rounds.at(-1)!).printed;
      const printed = own(`${last}\n${sitting.closing}`);
      return [{
        sitting,
        outcomes,
        tally: outcomes.reduce(withOutcome, NO_ROUNDS),
        printed,
        clauses: clausesOf(printed),
      }];
    });
    return endings.length > 0 ? judge(endings) : undefined;
  };
  const bySaid = (sign: number): Finding | undefined =>
    judgeBy(({ rounds }) =>
      rounds.map((round) => {
        const outcome = reader.read(round).said?.outcome;
        return outcome && outcome * sign as Outcome;
      })
    );
  const byRules = judgeBy(({ rounds }) =>
    rounds.map((round) => {
      const { computer } = reader.read(round);
      return computer && findWinner(round.pick, computer) as Outcome;
    }) as (Outcome | undefined)[]
  );
  const said = bySaid(1);
  const findings = [said, byRules, reader.isUnoriented ? bySaid(-1) : undefined];
  return findings.find((finding) => finding?.verdict === "pass") ?? said ??
    unread(
      "The outcomes of the rounds could not be read.",
      ended[0].rounds[0].reply,
      exampleOf(SETTINGS, "outcomes"),
    );
}
