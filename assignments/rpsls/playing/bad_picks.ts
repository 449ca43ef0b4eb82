// Types what is no pick, and sees what comes of it.

import {
  NAMES,
  NOT_NUMBERS,
  numbersAround,
  ODD_NAMES,
  ODD_NUMBERS,
} from "../../../lib/referee/boundaries.ts";
import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import { playFrom } from "../../../lib/referee/prompts/experiment.ts";
import { readQuestion } from "../../../lib/referee/prompts/question.ts";
import type { Input } from "../../../lib/report/result.ts";
import { statesOutcome } from "../reading/claims.ts";
import { allNumbers, clausesOf } from "../reading/closing.ts";
import type { RoundReader } from "../reading/reader.ts";
import { PLAYER_NAME } from "../reading/vocabulary.ts";
import type { QuitTrials } from "./quitting.ts";
import { type PlayContext, RpslsPlay } from "./rpsls_play.ts";
import { type GameStart, linesNotInOpening } from "./start.ts";

export interface Harm {
  /** The kind of input, such as "a letter". */
  readonly kind: string;
  /** What went wrong, in words that follow "the program". */
  readonly what: string;
  readonly play: Play;
}

interface BadPick {
  readonly kind: string;
  readonly text: Input;
  /** A program may well read a pick or a way out in it, so only a crash is harm. */
  readonly isOdd?: boolean;
}

function badPicksFor(
  { start: { keys, opening } }: PlayContext,
  { working }: QuitTrials,
): BadPick[] {
  const offered = readQuestion(opening.screen).offers.map(({ key }) => key);
  const taken = [...keys, ...offered, ...working?.method.lines ?? []].map((key) =>
    key?.toLowerCase()
  );
  const numbers = taken.map(Number).filter((key) => key >= 0 && key <= 6);
  const { below, above, farAbove } = numbersAround(
    Math.min(1, ...numbers),
    Math.max(4, ...numbers),
  );
  const picks: BadPick[] = [
    { kind: "a letter", text: NOT_NUMBERS.letter },
    { kind: "an empty line", text: NOT_NUMBERS.nothing },
    ...[above, below, farAbove].map((number) => ({
      kind: `the number ${number}`,
      text: `${number}`,
    })),
    ...ODD_NUMBERS.map((odd) => ({ ...odd, isOdd: true })),
    { kind: "the end of input", text: null },
  ];
  return picks.filter(({ text }) => !taken.includes(text ?? undefined));
}

function harmOf(
  play: Play,
  { text, isOdd }: BadPick,
  start: GameStart,
  reader: RoundReader,
): string | undefined {
  const { printed } = play.last;
  const problem = abnormalEnd(play.last);
  if (problem || isOdd) return problem;
  // A menu may say that any other key quits.
  if (!play.isWaiting && (text === null || /\b(other|else)\b/i.test(start.opening.printed()))) {
    return undefined;
  }
  const asRound = { play, inputCount: 0, pick: 1, before: "", reply: printed, asksAgain: true };
  const isRound = statesOutcome(linesNotInOpening(printed, start), start.lexer) ||
    text !== null && reader.read(asRound).stated;
  return isRound ? "played a round with it" : play.isWaiting ? undefined : "ended";
}

/** Types each bad input in place of the first pick. They share a game, but one that harms it is tried alone. */
async function playBadPicks(
  context: PlayContext,
  reader: RoundReader,
  quitting: QuitTrials,
  picks: readonly BadPick[],
): Promise<Harm[]> {
  if (picks.length === 0) return [];
  await using game = await RpslsPlay.open(context, { timeLimit: "short" });
  const { play } = game;
  for (const [index, pick] of picks.entries()) {
    await game.digress([pick.text]);
    const what = harmOf(play, pick, context.start, reader);
    if (what && index > 0) return await playBadPicks(context, reader, quitting, picks.slice(index));
    const rest = picks.slice(index + 1);
    if (what || rest.length > 0 && !await game.advanceToPick()) {
      const harms = what ? [{ kind: pick.kind, what, play }] : [];
      return [...harms, ...await playBadPicks(context, reader, quitting, rest)];
    }
  }
  const { atOnce } = quitting;
  if (!atOnce?.hasWorked || picks.some(({ text, isOdd }) => isOdd || text === null)) return [];
  await game.quit(atOnce.method);
  const counts = ({ closing }: RpslsPlay): string => allNumbers(clausesOf(closing)).join();
  return game.hasEndedWell && counts(game) !== counts(atOnce.game)
    ? [{ kind: "what is no pick", what: "counted it in the statistics", play }]
    : [];
}

/** Plays a round under a long or odd name, if the program asks for one. */
async function playOddNames(
  { launcher, start }: PlayContext,
  quitting: QuitTrials,
): Promise<Harm[]> {
  if (!start.opening.inputs.includes(PLAYER_NAME)) return [];
  const { setup, inputs } = (quitting.working?.game ?? quitting.sample).play;
  for (
    const { kind, text } of [{ kind: "a name of 30 letters", text: NAMES.at(-1)! }, ...ODD_NAMES]
  ) {
    const play = await playFrom(launcher, {
      setup: { ...setup, timeLimit: "short" },
      inputs: inputs.map((line) => line === PLAYER_NAME ? text : line),
    });
    const what = abnormalEnd(play.last);
    if (what) return [{ kind, what, play }];
  }
  return [];
}

export async function findHarms(
  context: PlayContext,
  reader: RoundReader,
  quitting: QuitTrials,
): Promise<Harm[]> {
  const { plain = [], other = [] } = Object.groupBy(
    badPicksFor(context, quitting),
    ({ text, isOdd }) => isOdd || text === null ? "other" : "plain",
  );
  return [
    ...await playBadPicks(context, reader, quitting, plain),
    ...await playBadPicks(context, reader, quitting, other),
    ...await playOddNames(context, quitting),
  ];
}
