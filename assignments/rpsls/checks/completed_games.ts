// The games that the statistics and the streak are judged on. A value is right if one place in the
// closing text holds it in every game that ends in the same words.

import { findWinner, type Outcome } from "../../../games/rpsls/rules/items.ts";
import { NO_ROUNDS, type Tally, withOutcome } from "../../../games/rpsls/rules/tally.ts";
import { ABOUT_QUITTING, AGAIN, PLAYING } from "../../../lib/judge/referee/prompts/answers.ts";
import { type Offer, readMenuEntries } from "../../../lib/judge/referee/prompts/offers.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import { type Evidence, type Finding, unread } from "../../../lib/report/result.ts";
import type { RpslsObserved } from "../playing/observe.ts";
import type { RpslsPlay } from "../playing/rpsls_play.ts";
import { linesNotInOpening } from "../playing/start.ts";
import { timesSign } from "../reading/claims.ts";
import { allNumbers, type Clause, clausesOf } from "../reading/closing.ts";
import type { RoundReading } from "../reading/reader.ts";
import { nonEmptyLines, withoutNumbers } from "../reading/tokens.ts";
import { foldText, RULES_WORDS, SPELLED_NUMBER } from "../reading/vocabulary.ts";
import { suggestOutcomes, suggestQuit } from "./suggestions.ts";

/** A game that was played to its end, with every outcome known. */
export interface CompletedGame {
  readonly game: RpslsPlay;
  readonly outcomes: readonly Outcome[];
  readonly tally: Tally;
  readonly streak: NonNullable<Tally["streak"]>;
  readonly printed: string;
  readonly clauses: readonly Clause[];
  /** The closing text with its numbers and items blanked, and those numbers in order. */
  readonly wording: string;
  readonly numbers: readonly number[];
}

/** The games that lack their value in the place that holds it most often. */
export function gamesLacking(
  games: readonly CompletedGame[],
  valueOf: (game: CompletedGame) => number,
): CompletedGame[] {
  const lacking = [...Map.groupBy(games, ({ wording }) => wording).values()]
    // A count of 0 or 1 is often given in words.
    .filter((same) => same.some((game) => valueOf(game) > 1))
    .flatMap((same) =>
      same[0].numbers.map((_, at) => same.filter((game) => game.numbers[at] !== valueOf(game)))
        .reduce((fewest, next) => next.length < fewest.length ? next : fewest, same)
    );
  return games.filter((game) => lacking.includes(game));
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
  const spelled = games.flatMap(({ printed }) => foldText(printed).match(SPELLED_NUMBER) ?? []);
  return wordings.size > 1 && new Set(spelled).size > 1 ||
    wordings.size > 6 && games.every(({ clauses }) => allNumbers(clauses).length === 0);
}

type ClosingTest = (closing: string) => boolean;
type OutcomeOf = (facts: RoundReading) => Outcome | undefined;

/** Games of one round count only if there are no others. */
function finished({ games }: RpslsObserved): RpslsPlay[] {
  const least = games.some(({ rounds }) => rounds.length > 1) ? 2 : 1;
  return games.filter(({ hasEndedWell, rounds }) => hasEndedWell && rounds.length >= least)
    .toSorted((a, b) => a.rounds.length - b.rounds.length);
}

/** The lines without a numbered list of the rounds, if they hold one. Its last entry stays. */
function withoutRoundList(lines: string[], rounds: number): string[] | undefined {
  const numbered = lines.flatMap((line, at) => {
    const number = /\d+/.exec(line)?.[0];
    return number ? { at, number: Number(number) } : [];
  });
  const first = numbered.findLastIndex((_, start) =>
    numbered.slice(start, start + rounds).filter(({ number }, index) => number === index + 1)
      .length === rounds
  );
  if (first < 0) return undefined;
  const { at } = numbered[first];
  return lines.toSpliced(at, numbered[first + rounds - 1].at - at);
}

/** A closing may count every round or only the last match's: whichever has more of its numbers. */
function countedRounds(all: Outcome[], { matchStarts }: RpslsPlay, numbers: number[]): Outcome[] {
  const found = (outcomes: Outcome[]): number => {
    const tally = outcomes.reduce(withOutcome, NO_ROUNDS);
    return [tally.wins, tally.ties, tally.losses, outcomes.length]
      .filter((value) => numbers.includes(value)).length;
  };
  return matchStarts.map((start) => all.slice(start))
    .reduce((best, next) => found(next) > found(best) ? next : best, all);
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
  const isInClosing = games.some(({ closing }) => hasAnswer(own(closing)));
  // Such a list holds every number up to the rounds', so any count would be found in it.
  const unlisted = games.map(({ closing, rounds }) =>
    withoutRoundList(linesNotInOpening(closing, start), rounds.length)?.join("\n")
  );
  const listsRounds = !unlisted.includes(undefined) &&
    new Set(games.map(({ rounds }) => rounds.length)).size > 2;
  return games.flatMap((game, index): CompletedGame[] => {
    const facts = game.rounds.map(reader.read);
    const all = facts.flatMap((round) => outcomeOf(round) ?? []);
    if (all.length < facts.length) return [];
    const lastRound = isInClosing && game.closing.trim() ? "" : facts.at(-1)!.printed;
    const printed = own(`${lastRound}\n${listsRounds ? unlisted[index] : game.closing}`);
    const numbers = nonEmptyLines(printed).flatMap((line) => start.lexer.tokens(line))
      .flatMap(({ kind, text }) => kind === "number" ? Number(text) : []);
    const wording = start.lexer.shape(printed).replace(/e?s\b/g, "");
    const outcomes = countedRounds(all, game, numbers);
    const tally = outcomes.reduce(withOutcome, NO_ROUNDS);
    const clauses = clausesOf(printed);
    return [{ game, outcomes, tally, streak: tally.streak!, printed, clauses, wording, numbers }];
  });
}

/** A menu after the last round, if what is looked for was not shown but may be behind an entry. */
function untriedMenu({ play, closingStep }: RpslsPlay, hasAnswer: ClosingTest): string | undefined {
  const shown = nonEmptyLines(play.printed(closingStep))
    .filter((line) => readMenuEntries(line).length === 0);
  if (hasAnswer(shown.join("\n"))) return undefined;
  const typed = play.inputs.slice(closingStep);
  const isUntried = ({ key, label }: Offer): boolean =>
    !typed.includes(key) &&
    ![ABOUT_QUITTING, AGAIN, PLAYING, RULES_WORDS].some((purpose) => purpose.test(label));
  return play.steps.slice(closingStep, -1).map(({ printed }) => readQuestion(printed))
    .find(({ kind, offers }) => kind === "menu" && offers.some(isUntried))?.screen;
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
    return isShort || quitting.working || quitting.broken
      ? unread("No game of several rounds could be played to its end.")
      : unread("No way was found to end a game.", undefined, suggestQuit(observed.start));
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
  const menu = untriedMenu(game, hasAnswer);
  if (menu) {
    return unread("It may be shown by an entry of the closing menu that was not tried.", menu);
  }
  const mayBeInverted = reader.isWinWordingUnknown &&
    judgeBy(({ stated }) => stated && timesSign(stated.outcome, -1))?.verdict === "pass";
  return byStated && !mayBeInverted ? byStated : unread(
    "The outcomes of the rounds could not be read.",
    reader.read(game.rounds[0]).printed,
    suggestOutcomes(observed.facts),
  );
}
