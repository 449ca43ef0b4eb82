// Finds out how a game can be ended.

import { abnormalEnd } from "../../../lib/referee/play.ts";
import type { Input } from "../../../lib/report/result.ts";
import { statesOutcome } from "../reading/claims.ts";
import { nonItemKeys, promptOf, quitKeys, specialKeys } from "../reading/questions.ts";
import { hasHung, printedBy, screenOf } from "./checkpoint.ts";
import { type PlayContext, type QuitMethod, RpslsPlay } from "./rpsls_play.ts";
import { linesNotInOpening } from "./start.ts";

/** The last stands for "any other key". */
const USUAL_KEYS = ["0", "q", "quit", "exit", "6", "-1", "x", "77"];

interface QuitTrial {
  readonly method: QuitMethod;
  readonly game: RpslsPlay;
  /** How many lines had been typed, the first one to quit included. */
  readonly inputCount: number;
  readonly hasWorked: boolean;
}

export interface QuitTrials {
  /** The first try of a key that the program offers for quitting. */
  readonly offered?: QuitTrial;
  readonly working?: QuitTrial;
  /** The working method again, before any round, if it is typed in place of a pick. */
  readonly atOnce?: QuitTrial;
  /** A game of one round, to show what the program then does. */
  readonly sample: RpslsPlay;
}

async function attempt(
  context: PlayContext,
  method: QuitMethod,
  picks: readonly number[],
): Promise<QuitTrial> {
  await using game = await RpslsPlay.open(context);
  for (const pick of picks) await game.pick(pick);
  if (method.isAtPick) await game.advanceToPick();
  const inputCount = game.play.inputs.length + 1;
  const hasWorked = await game.quit(method) && game.play.inputs.length >= inputCount;
  return { method, game, inputCount, hasWorked };
}

/** Whether the key was taken for a pick, and it was a later answer that ended the game. */
function playedRound({ game: { play }, inputCount }: QuitTrial, { start }: PlayContext): boolean {
  const lines = linesNotInOpening(printedBy(play, inputCount, inputCount + 1), start);
  return statesOutcome(lines, start.lexer) || start.lexer.namedIn(lines).length > 0;
}

/** Whether the key only jammed the input, as a letter does to scanf, until the rounds ran out. */
function jammedInput({ game: { play }, inputCount }: QuitTrial, { start }: PlayContext): boolean {
  return printedBy(play, inputCount, inputCount + 1).includes(promptOf(screenOf(start.opening)));
}

function endedAtFirstLine({ hasWorked, game, inputCount }: QuitTrial): boolean {
  return hasWorked && game.play.inputs.length === inputCount;
}

/**
 * Tries the keys that the program offers, then the question after a round, and then the usual keys.
 * `pick` is an item that can be played without a crash.
 */
export async function findWaysToQuit(context: PlayContext, pick: number): Promise<QuitTrials> {
  const { adapter, start: { opening, lexer, keys } } = context;
  await using sample = await RpslsPlay.open(context);
  await sample.pick(pick);
  const hasQuestion = sample.play.isWaiting && !sample.isAtPick;
  const picks = await sample.advanceToPick() ? [pick] : [];

  async function tryBothWays(method: QuitMethod): Promise<QuitTrial> {
    const before = method.isAtPick ? picks : [pick];
    const first = await attempt(context, method, before);
    const wasAsked = first.game.play.inputs.length >= first.inputCount + method.lines.length;
    if (first.hasWorked || !wasAsked || abnormalEnd(first.game.play.last)) return first;
    const second = await attempt(context, { ...method, swapsYesAndNo: true }, before);
    return second.hasWorked ? second : first;
  }
  async function finish(offered?: QuitTrial, working?: QuitTrial): Promise<QuitTrials> {
    const method = working?.method;
    const atOnce = method?.isAtPick ? await attempt(context, method, []) : undefined;
    return { offered, working, atOnce, sample };
  }

  const isFree = (key: Input): boolean => !keys.some((taken) => taken === key);
  const tryKey = (key: Input) => attempt(context, { isAtPick: true, lines: [key] }, picks);
  const lastScreen = opening.last.printed;
  const keysAtPick = quitKeys(lastScreen, lexer);
  const shown = [...keysAtPick, ...quitKeys(printedBy(opening), lexer)].filter(isFree);
  let offered: QuitTrial | undefined;
  for (const lines of adapter.quit ? [adapter.quit] : [...new Set(shown)].map((key) => [key])) {
    const tried = await tryBothWays({ isAtPick: true, lines });
    const isRound = hasQuestion && !endedAtFirstLine(tried) && playedRound(tried, context);
    if (tried.hasWorked && !isRound) return await finish(tried, tried);
    if (!adapter.quit && keysAtPick.includes(lines[0])) offered ??= { ...tried, hasWorked: false };
    if (abnormalEnd(tried.game.play.last)) break;
  }
  if (hasQuestion && picks.length > 0) {
    const numbers = nonItemKeys(lastScreen, lexer).filter((key) =>
      /^\d+$/.test(key) && isFree(key)
    );
    for (const key of offered ? [] : numbers) {
      const tried = await tryKey(key);
      if (endedAtFirstLine(tried)) return await finish(undefined, tried);
    }
    const tried = await tryBothWays({ isAtPick: false, lines: adapter.quit ?? [] });
    if (tried.hasWorked) return await finish(offered, tried);
    if (abnormalEnd(tried.game.play.last)) offered ??= tried;
  }
  if (offered || picks.length === 0) return await finish(offered);
  const hinted = [...specialKeys(printedBy(opening)), ...nonItemKeys(lastScreen, lexer)];
  for (const key of [...new Set([...hinted, ...USUAL_KEYS])].filter(isFree)) {
    const tried = await tryKey(key);
    if (tried.hasWorked && !jammedInput(tried, context)) {
      const quitting = await finish(undefined, tried);
      // Closing text may read like a round. But a key that ends the game before any round does quit.
      if (endedAtFirstLine(quitting.atOnce!) || !playedRound(tried, context)) return quitting;
    }
    if (hasHung(tried.game.play)) break;
  }
  return await finish();
}
