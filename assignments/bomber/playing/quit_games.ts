// Looks for the way to leave a game: what the screen offers first, and then what is usual.

import { ABOUT_QUITTING } from "../../../lib/judge/referee/prompts/answers.ts";
import { keysFor, keysToTry } from "../../../lib/judge/referee/prompts/offers.ts";
import { hasEnded, type PlayedGame, type Reply } from "./game.ts";
import { gainPoints } from "./goals.ts";
import type { GameSeries } from "./series.ts";

export interface QuitKeyAttempt {
  readonly game: PlayedGame;
  readonly key: string;
  readonly reply: Reply;
  /** The program's own words name this key. A key from an adapter may be wrong. */
  readonly isOffered: boolean;
  readonly hasLeft: boolean;
}

const USUAL_KEYS = ["q", "quit", "Q", "exit", "-1 -1", "-1,-1", "-1", "0 0", "e", "x", ""];
const RARER_KEYS = ["E", "X", "QUIT", "EXIT", "stop", "end", "leave", "bye", "99 99", "999 999"];

/** A game with one bomb dropped, if the program has more than one. */
async function openMidGame(series: GameSeries): Promise<PlayedGame> {
  const game = await series.openTrial();
  if (game.isPlaying) await series.planner(game).drop(gainPoints(20));
  if (game.isPlaying) return game;
  await game[Symbol.asyncDispose]();
  return await series.openTrial();
}

/** Where each bomb is followed by a question, that question may be the way out. */
async function leaveBetweenBombs(series: GameSeries): Promise<QuitKeyAttempt | undefined> {
  await using game = await series.openTrial();
  if (!game.isPlaying) return undefined;
  await series.planner(game).drop(gainPoints(20), "leave");
  const { last: reply } = game;
  const hasLeft = reply.questions.length > 0 && hasEnded(reply);
  const key = game.play.inputs[game.opening.length + game.controls.move.length] ?? "";
  return hasLeft ? { game, key, reply, isOffered: true, hasLeft } : undefined;
}

/** Every attempt, ending with the one that worked if any did. */
export async function playQuitGames(series: GameSeries): Promise<QuitKeyAttempt[]> {
  series.launcher.announce("quitting");
  const { adapter: { quit }, controls: { between, move } } = series;
  const early = between?.size ? await leaveBetweenBombs(series) : undefined;
  if (early) return [early];

  const attempts: QuitKeyAttempt[] = [];
  let game = await openMidGame(series);
  try {
    const text = game.prose;
    const offered = keysFor(ABOUT_QUITTING, text);
    // Any other number could be taken for a position, or for half of one.
    const shown = keysToTry(ABOUT_QUITTING, text).filter((key) =>
      !/^[1-8]\d*([ ,]+\d+)?$/.test(key)
    );
    const guesses = [...USUAL_KEYS, ...shown, ...RARER_KEYS];
    for (const key of new Set([...quit === undefined ? [] : [quit], ...offered, ...guesses])) {
      const isOffered = offered.includes(key);
      const broken = attempts.filter(({ reply }) => reply.outcome === "abnormal-end");
      if (broken.filter(({ game }) => game.play.hasHung).length > 1) break;
      if (!isOffered && /\p{L}/u.test(key) && broken.length > 2) continue;
      const last = attempts.at(-1)?.reply;
      if (
        last && (last.outcome !== "playing" || !last.printed.includes("\n") || game.uncovers(last))
      ) {
        await game[Symbol.asyncDispose]();
        game = await openMidGame(series);
      }
      if (!game.isPlaying) break;
      let reply = await game.enter(move.length > 1 ? key.split(/(?<=\d)[ ,]+/) : [key], "quit");
      // A program that reads two words waits for the second.
      if (reply.outcome === "playing" && !reply.printed.trim().includes("\n")) {
        reply = await game.enter([key], "quit");
      }
      // A program that cannot read a letter may drop its last bomb again until none is left.
      const hasPlayed = game.uncovers(reply) || game.partlyCovered(reply).length > 1;
      const hasLeft = hasEnded(reply) && !hasPlayed;
      attempts.push({ game, key, reply, isOffered, hasLeft });
      if (hasLeft) break;
    }
    return attempts;
  } finally {
    await game[Symbol.asyncDispose]();
  }
}
