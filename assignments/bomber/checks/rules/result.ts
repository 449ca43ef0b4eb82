// Whether a game's last words call a win a win, and a loss a loss.

import { type Finding, note } from "../../../../lib/report/result.ts";
import { proseOf } from "../../reading/board.ts";
import { shapeOf } from "../../reading/numbers.ts";
import type { Move } from "../move.ts";
import { evidenceOf, failAt } from "../evidence.ts";
import { ENDING_RULE } from "../end_causes.ts";

/** To be blamed, a program must say the wrong thing plainly, and nothing that may be the right one. */
const PLAINLY_WON = /\byou(?: have|'ve)? (?:just )?(?:win|won)\b(?!'| -?\d)|^\W*victory\b/im;
const PLAINLY_LOST =
  /\byou(?: have|'ve)? (?:lose|lost)\b(?! (?:a|one|an?other|your|\d))|^\W*defeat\b/im;
const PERHAPS_WON = /\bw[io]n\b|victor|congrat/i;
const PERHAPS_LOST = /\blos[est]|game over|defeat/i;

export function wrongResult(
  wins: readonly Move[],
  losses: readonly Move[],
  moves: readonly Move[],
): Finding | undefined {
  const shapes = (lines: string[], { game }: Move): string[] =>
    lines.map((line) => shapeOf(line.replaceAll(game.deal.name, "")));
  const usual = new Set(moves.flatMap((move) => {
    const replies = [move.game.opening, move.turn].filter(({ outcome }) => outcome === "on");
    return shapes(replies.flatMap(({ printed }) => proseOf(printed)), move);
  }));
  const lastWords = (move: Move): string[] =>
    proseOf(move.turn.printed).filter((line) => !usual.has(shapes([line], move)[0]));
  const says = (move: Move, plainly: RegExp, perhaps: RegExp): boolean => {
    const words = lastWords(move).join("\n");
    return plainly.test(words) && !perhaps.test(words);
  };

  const robbed = wins.find((move) => says(move, PLAINLY_LOST, PERHAPS_WON));
  if (robbed) {
    return failAt(robbed, "uncovered the exit, but was called a loss", ENDING_RULE, "A win.");
  }
  const gifted = losses.find((move) => says(move, PLAINLY_WON, PERHAPS_LOST));
  if (gifted) return failAt(gifted, "lost the game, but was called a win", ENDING_RULE, "A loss.");

  const ofLosses = new Set(losses.flatMap((move) => shapes(lastWords(move), move)));
  const isSilent = (move: Move): boolean =>
    new Set(shapes(lastWords(move), move)).isSubsetOf(ofLosses);
  if (losses.length === 0 || wins.length === 0 || !wins.every(isSilent)) return undefined;
  const [{ game, turn }] = wins;
  const evidence = evidenceOf(game, turn, ENDING_RULE, "A word that the game is won.");
  return note("The exit ends the game, but nothing says that it is won.", evidence);
}
