import { oneOf } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { Outcome } from "../../../games/rpsls/rules/items.ts";
import { type Clause, numbersIn } from "../reading/closing.ts";
import {
  type Ending,
  evidenceAtEnd,
  hasUnreadNumbers,
  judgeEndings,
  rounds,
} from "./completed_games.ts";
import type { Observed } from "./evidence.ts";

const RULE =
  "At the end, the game prints the current streak: how many of the last rounds went the same way, and which way.";
const KINDS = { [1]: "winning", [0]: "tying", [-1]: "losing" } as const;
/** A losing streak may be shown as a negative number. */
const SIGNED = /(^|\s)-\d/;
const OUTCOMES = [1, 0, -1] as const;

function failure(summary: string, ending: Ending): Finding {
  const { length, outcome } = ending.tally.streak!;
  return fail(summary, evidenceAtEnd(ending, RULE, `a ${length}-game ${KINDS[outcome]} streak`));
}

/** Whether the streak's length is no other count of the game. */
function standsOut({ tally }: Ending): boolean {
  return ![tally.wins, tally.ties, tally.losses, rounds(tally)].includes(tally.streak!.length);
}

function clausesWithLength({ clauses, tally }: Ending): Clause[] {
  return clauses.filter(({ numbers }) => numbers.includes(tally.streak!.length));
}

/** Whether the words beside the length name another kind of streak, however they are read. */
function isMiscalled(ending: Ending): boolean {
  return clausesWithLength(ending).every(({ text, numbers, kinds }) =>
    numbers.length === 1 && kinds[0].length === 1 && !SIGNED.test(text) &&
    !kinds.flat().includes(ending.tally.streak!.outcome)
  );
}

/** The clauses that may tell the streak's kind. */
function around(ending: Ending): Clause[] {
  const { clauses } = ending;
  const own = clausesWithLength(ending);
  const isBeside = (index: number): boolean =>
    own.includes(clauses[index - 1]) || own.includes(clauses[index + 1]);
  return clauses.filter((clause, index) =>
    own.includes(clause) || clause.isOfStreak || isBeside(index) && clause.numbers.length === 0
  );
}

/** Zeros stay, since three counters show the kind by which of them are 0. */
function wordingOf(ending: Ending): string {
  return around(ending).map(({ text }) => text.replace(/[1-9]\d*/g, "#")).join();
}

/** Whether the streak has no digits but more forms than its three kinds, as "WWW" has. */
function isDrawn(endings: readonly Ending[]): boolean {
  const streaks = endings.flatMap(({ clauses }) => clauses.filter(({ isOfStreak }) => isOfStreak));
  return numbersIn(streaks).length === 0 && new Set(streaks.map(({ text }) => text)).size > 4;
}

function judge(all: readonly Ending[]): Finding {
  // A streak of one is often said in words.
  const endings = all.filter(({ tally }) => tally.streak!.length > 1);
  const wrong = endings.find(({ tally, clauses }) =>
    !numbersIn(clauses).includes(tally.streak!.length)
  );
  if (wrong) {
    if (hasUnreadNumbers(all) || isDrawn(all)) {
      return unread("The streak is not given in digits.", wrong.printed);
    }
    const isShown = wrong.clauses.some(({ isOfStreak }) => isOfStreak);
    return failure(
      isShown ? "The streak's length is wrong." : "The streak is missing, or its length is wrong.",
      wrong,
    );
  }
  const clear = (outcome: Outcome): Ending[] =>
    endings.filter((ending) => standsOut(ending) && ending.tally.streak!.outcome === outcome);
  // One alone may be right: "Sheldon has won 3 in a row" is a losing streak.
  const miscalled = OUTCOMES.flatMap((outcome) => clear(outcome).find(isMiscalled) ?? []);
  if (miscalled.length > 1) {
    return failure(
      `A ${KINDS[miscalled[0].tally.streak!.outcome]} streak is called by another name.`,
      miscalled[0],
    );
  }
  const untried = OUTCOMES.filter((outcome) => clear(outcome).length === 0);
  if (untried.length > 0) {
    return unread(
      `No game could be ended on a clear ${
        oneOf(untried.map((outcome) => KINDS[outcome]))
      } streak.`,
    );
  }
  for (const [a, b] of [[1, -1], [0, 1], [0, -1]] as const) {
    const alike = clear(a).find((ending) =>
      clear(b).some((other) => wordingOf(other) === wordingOf(ending))
    );
    if (alike) return failure(`A ${KINDS[a]} streak reads the same as a ${KINDS[b]} one.`, alike);
  }
  const isCalled = (ending: Ending): boolean =>
    around(ending).some(({ text, kinds }) =>
      kinds.flat().includes(ending.tally.streak!.outcome) ||
      SIGNED.test(text) && ending.tally.streak!.outcome < 0
    );
  if (![...clear(1), ...clear(-1)].some(isCalled)) {
    const examples = [clear(1)[0].printed, clear(-1)[0].printed].join("\n\n");
    return unread(
      "The lengths are right, but no known word says which streak is a winning one.",
      examples,
    );
  }
  return pass("Winning, tying and losing streaks are right.");
}

export function judgeStreak(observed: Observed): Finding {
  return judgeEndings(
    observed,
    (clauses) => clauses.some(({ isOfStreak }) => isOfStreak) || numbersIn(clauses).length > 4,
    judge,
  );
}
