// Looks for the way to leave a game: what the screen offers first, and then what is usual.

import { proseOf } from "../reading/board.ts";
import { keysFor, QUITTING } from "../reading/offers.ts";
import type { Campaign } from "./series.ts";
import type { Game } from "./game.ts";
import { hasEnded, type Reply } from "./reply.ts";
import { Pilot } from "./planner.ts";
import { gain } from "./goals.ts";

export interface Attempt {
  readonly game: Game;
  readonly key: string;
  readonly reply: Reply;
  /** The program's own words name this key. An adapter may be wrong, so its word accuses nobody. */
  readonly isOffered: boolean;
  readonly hasLeft: boolean;
}

const USUAL_KEYS = ["q", "quit", "Q", "exit", "-1 -1", "-1,-1", "-1", "0 0", "e", "x", ""];
const RARER_KEYS = ["E", "X", "QUIT", "EXIT", "stop", "end", "leave", "bye", "99 99", "999 999"];
const MOST_WORDS = 24;

/** Whether a reply shows tiles uncovered that were not before it. */
export function uncovers(reply: Reply, game: Game): boolean {
  const { cover } = game.manners;
  const before = game.last.showings.findLast((marks) => marks.includes(cover!));
  return reply.showings.some((marks) =>
    marks.includes(cover!) &&
    marks.some((mark, index) => mark !== cover && (before?.[index] ?? cover) === cover)
  );
}

/** Everything that a game has printed in words. */
export function wordsOf({ play }: Game): string {
  return play.steps.flatMap(({ printed }) => proseOf(printed)).join("\n");
}

/** In words that are not known, the key may be anything in quotes, a number, or any late word. */
function longShots(text: string): string[] {
  const lines = text.split("\n");
  const near = [...lines.filter((line) => QUITTING.test(line)), ...lines.slice(-2).reverse()];
  return [
    ...keysFor(/./, text).filter((key) => !/^\d+([ ,]+\d+)?$/.test(key)),
    ...near.join(" ").match(/-\d+(?:[ ,]+-\d+)?|\b(?:99+|0)\b(?:[ ,]+\d+)?|\p{L}+/gu) ?? [],
  ].slice(0, MOST_WORDS);
}

/** A game with one bomb dropped, if the program has more than one. */
async function midGame(campaign: Campaign): Promise<Game> {
  const game = await campaign.try();
  if (game.isOn) await new Pilot(game, campaign.legend).follow(gain(20));
  if (game.isOn) return game;
  await game[Symbol.asyncDispose]();
  return await campaign.try();
}

/** Where each bomb is followed by a question, that question may be the way out. */
async function leaveBetweenBombs(campaign: Campaign): Promise<Attempt | undefined> {
  await using game = await campaign.try();
  if (!game.isOn) return undefined;
  await new Pilot(game, campaign.legend).follow(gain(20), "leave");
  const { last: reply } = game;
  const hasLeft = reply.questions.length > 0 && hasEnded(reply);
  const key = game.play.inputs[game.opening.length + game.manners.move.length] ?? "";
  return hasLeft ? { game, key, reply, isOffered: true, hasLeft } : undefined;
}

/** Every attempt, ending with the one that worked if any did. */
export async function playQuit(campaign: Campaign): Promise<Attempt[]> {
  campaign.table.announce("quitting");
  const { adapter: { quit }, manners: { between, move, cover } } = campaign;
  const early = between?.size ? await leaveBetweenBombs(campaign) : undefined;
  if (early) return [early];

  const attempts: Attempt[] = [];
  let game = await midGame(campaign);
  try {
    const text = wordsOf(game);
    const offered = keysFor(QUITTING, text);
    const guesses = [...USUAL_KEYS, ...longShots(text), ...RARER_KEYS];
    for (const key of new Set([...quit === undefined ? [] : [quit], ...offered, ...guesses])) {
      const isOffered = offered.includes(key);
      const harmed = attempts.filter(({ reply }) => reply.outcome === "mishap");
      if (harmed.filter(({ game }) => game.play.last.stop.kind === "timeout").length > 1) break;
      if (!isOffered && /\p{L}/u.test(key) && harmed.length > 2) continue;
      if (attempts.length > 0) {
        const { reply } = attempts[attempts.length - 1];
        if (reply.outcome !== "on" || !reply.printed.includes("\n") || uncovers(reply, game)) {
          await game[Symbol.asyncDispose]();
          game = await midGame(campaign);
        }
      }
      if (!game.isOn) break;
      let reply = await game.say(move.length > 1 ? key.split(/(?<=\d)[ ,]+/) : [key], "quit");
      // A program that reads two words waits for the second.
      if (reply.outcome === "on" && !reply.printed.trim().includes("\n")) {
        reply = await game.say([key], "quit");
      }
      // A program that cannot read a letter may drop its last bomb again until none is left.
      const hasPlayed = uncovers(reply, game) ||
        reply.showings.filter((marks) => marks.includes(cover!)).length > 1;
      const hasLeft = hasEnded(reply) && !hasPlayed;
      attempts.push({ game, key, reply, isOffered, hasLeft });
      if (hasLeft) break;
    }
    return attempts;
  } finally {
    await game[Symbol.asyncDispose]();
  }
}
