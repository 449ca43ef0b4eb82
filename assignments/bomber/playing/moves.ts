// Sets each bomb beside what the rules say it should have uncovered.

import type { Game } from "./game.ts";
import type { Turn } from "./reply.ts";
import { isInRange, kindsOf, type Legend, square } from "./tiles.ts";
import type { Marks } from "../reading/marks.ts";
import { readFigures } from "../reading/numbers.ts";
import { amountOf, type Move, numberOf } from "../checks/move.ts";
import { isSurprise, usualMarks, withoutSecrets } from "../checks/packs.ts";

function marksAfter(
  { showings, outcome }: Turn,
  cover: string,
  covered: boolean[],
): Marks | undefined {
  const partial = showings.filter((marks) => marks.includes(cover));
  if (outcome === "on") return partial[partial.length - 1];
  return partial.findLast((marks) => marks.some((mark, index) => covered[index] && mark !== cover));
}

function movesIn(game: Game, legend: Legend, usual: Set<string>, countsAgain: boolean): Move[] {
  const { board, manners: { cover }, deal: { name } } = game;
  if (!board || cover === undefined) return [];
  const kinds = kindsOf(board, legend);
  const moves: Move[] = [];
  for (const turn of game.turns) {
    const previous = moves.at(-1);
    const covered = kinds.map((_, index) => !previous || previous.marks![index] === cover);
    const marks = marksAfter(turn, cover, covered);
    // A new life may cover the board again, and the assignment does not say what follows then.
    const isCoveredAgain = marks?.some((mark, index) => mark === cover && !covered[index]);
    // Guesses at questions that were not understood may have been taken for a move.
    const guesses = turn.questions.filter(({ kind }) => kind === "unknown").length;
    if (isCoveredAgain || (turn.outcome === "on" && guesses > 1)) break;

    const rewards = previous?.found ?? 0;
    const reached = square(turn.at, 2 ** rewards, board);
    const due = reached.filter((index) => covered[index]);
    // The last screen may give away where the special tiles were.
    const counts = (index: number): boolean =>
      turn.outcome === "on" || kinds[index] === "value" || due.includes(index);
    const fresh = [...marks?.keys() ?? []]
      .filter((index) => covered[index] && marks![index] !== cover && counts(index));
    const hit = countsAgain ? [...new Set([...reached, ...fresh])] : fresh;
    const hasPack = amountOf("pack", reached, kinds) > 0 ||
      fresh.some((index) => due.includes(index) && isSurprise(marks![index], kinds[index], usual));
    moves.push({
      ...{ game, turn, previous, board, kinds, marks, rewards, reached, due, fresh, hasPack },
      range: 2 ** rewards,
      found: amountOf("reward", hit, kinds),
      isPlain: !previous || (previous.isPlain && rewards === 0),
      isExact: marks !== undefined && fresh.join() === due.join(),
      hasOddValue: reached.some((i) => kinds[i] === "value" && !isInRange(board.tiles[i])),
      before: previous?.after ?? readFigures(game.opening.printed, name),
      after: readFigures(turn.printed, name),
    });
    if (!marks || hasPack || amountOf("pack", fresh, kinds) > 0) break;
  }
  return moves;
}

/**
 * Every bomb that can be judged, those of the shortest games first. A reward that is reached again
 * counts again if that explains most of what is otherwise wrong.
 */
export function movesOf(games: readonly Game[], legend: Legend): Move[] {
  const usual = usualMarks(games);
  const [once, again] = [false, true]
    .map((countsAgain) => games.flatMap((game) => movesIn(game, legend, usual, countsAgain)));
  const misses = (moves: Move[]): number => moves.filter(({ isExact }) => !isExact).length;
  const moves = 2 * misses(again) < misses(once) ? again : once;
  return withoutSecrets(moves).sort((a, b) => numberOf(a) - numberOf(b));
}
