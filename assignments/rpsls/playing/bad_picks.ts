// Types what is no pick, and sees what comes of it.

import {
  NAMES,
  NOT_NUMBERS,
  numbersAround,
  ODD_NAMES,
  ODD_NUMBERS,
} from "../../../lib/judge/referee/boundaries.ts";
import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import { playFrom } from "../../../lib/judge/referee/prompts/experiment.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import type { Input } from "../../../lib/report/result.ts";
import { statesOutcome } from "../reading/claims.ts";
import { allNumbers, clausesOf } from "../reading/closing.ts";
import type { RoundReader } from "../reading/reader.ts";
import { PLAYER_NAME } from "../reading/vocabulary.ts";
import type { QuitTrial, QuitTrials } from "./quitting.ts";
import { type PlayContext, RpslsPlay } from "./rpsls_play.ts";
import { type GameStart, linesNotInOpening } from "./start.ts";

export interface Harm {
  /** The kind of input, such as "a letter". */
  readonly kind: string;
  /** What went wrong, in words that follow "the program". */
  readonly what: string;
  readonly play: Play;
}

type BadPick = { readonly kind: string; readonly text: Input };

/** A program may well read a pick or a way out in these, so only a crash is harm. */
const ODD_PICKS: readonly BadPick[] = [...ODD_NUMBERS, { kind: "the end of input", text: null }];

function wrongPicks({ keys, opening }: GameStart, quit: readonly Input[] = []): BadPick[] {
  const taken = [...keys, ...quit, ...readQuestion(opening.screen).offers.map(({ key }) => key)];
  const numbers = taken.map(Number).filter((key) => key >= 0 && key <= 6);
  const around = numbersAround(Math.min(1, ...numbers), Math.max(4, ...numbers));
  return [
    { kind: "a letter", text: NOT_NUMBERS.letter },
    { kind: "an empty line", text: NOT_NUMBERS.nothing },
    ...[around.above, around.below].map((n) => ({ kind: `the number ${n}`, text: `${n}` })),
  ].filter(({ text }) => !taken.some((key) => key?.toLowerCase() === text));
}

export async function findHarms(
  context: PlayContext,
  reader: RoundReader,
  { working, atOnce, sample }: QuitTrials,
): Promise<Harm[]> {
  const { launcher, start } = context;
  const harms: Harm[] = [];
  function harmOf(play: Play, pick: BadPick): string | undefined {
    const { printed: reply } = play.last;
    if (abnormalEnd(play.last) || ODD_PICKS.includes(pick)) return abnormalEnd(play.last);
    // A menu may say that any other key quits.
    if (!play.isWaiting && /\b(other|else)\b/i.test(start.opening.printed())) return undefined;
    const isRound = statesOutcome(linesNotInOpening(reply, start), start.lexer) ||
      reader.read({ play, inputCount: 0, pick: 1, before: "", reply, asksAgain: true }).stated;
    return isRound ? "played a round with it" : play.isWaiting ? undefined : "ended";
  }
  /** They share a game, but one that harms it is tried again alone. */
  async function typeEach(picks: readonly BadPick[], quitting?: QuitTrial): Promise<void> {
    if (picks.length === 0) return;
    await using game = await RpslsPlay.open(context, { timeLimit: "short" });
    const { play } = game;
    for (const [index, pick] of picks.entries()) {
      if (index > 0 && !game.isAtPick) return await typeEach(picks.slice(index), quitting);
      await game.digress([pick.text]);
      const what = harmOf(play, pick);
      if (what && index === 0) harms.push({ kind: pick.kind, what, play });
      if (what) return await typeEach(picks.slice(index || 1), quitting);
    }
    if (!quitting?.hasWorked) return;
    await game.quit(quitting.method);
    const counts = ({ closing }: RpslsPlay): string => allNumbers(clausesOf(closing)).join();
    if (game.hasEndedWell && counts(game) !== counts(quitting.game)) {
      harms.push({ kind: "what is no pick", what: "counted it in the statistics", play });
    }
  }
  await typeEach(wrongPicks(start, working?.method.lines), atOnce);
  await typeEach(ODD_PICKS);

  const { setup, inputs } = (working?.game ?? sample).play;
  const names = [{ kind: "a name of 30 letters", text: NAMES[3] }, ...ODD_NAMES];
  for (const { kind, text } of inputs.includes(PLAYER_NAME) ? names : []) {
    const lines = inputs.map((line) => line === PLAYER_NAME ? text : line);
    const play = await playFrom(launcher, {
      setup: { ...setup, timeLimit: "short" },
      inputs: lines,
    });
    const what = abnormalEnd(play.last);
    if (what) return [...harms, { kind, what, play }];
  }
  return harms;
}
