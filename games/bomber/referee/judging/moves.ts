// Sets each bomb beside what the rules say it should have uncovered.

import type { Game, Turn } from "../playing/game.ts";
import { isInRange, type Kind, kindsOf, type Legend, square } from "../playing/tiles.ts";
import type { Board } from "../reading/board.ts";
import { type Marks, signOf } from "../reading/marks.ts";
import { type Figures, readFigures, shapeOf } from "../reading/numbers.ts";

/** A bomb that no earlier pack can have affected. Tiles are given by their index. */
export interface Move {
  readonly game: Game;
  readonly turn: Turn;
  readonly previous?: Move;
  readonly board: Board;
  readonly kinds: readonly Kind[];
  /** The board after it, unless none was shown or the game's end gave the whole board away. */
  readonly marks?: Marks;
  /** The rewards that the bomb before it found, and the range that they give. */
  readonly rewards: number;
  readonly range: number;
  readonly reached: readonly number[];
  /** The covered tiles that it should have uncovered, and those that it did. */
  readonly due: readonly number[];
  readonly fresh: readonly number[];
  readonly isExact: boolean;
  /** It reached a value past the limits, which a program may take for something else. */
  readonly hasOddValue: boolean;
  /** It reached a pack itself, so only its range says anything. */
  readonly hasPack: boolean;
  /** The rewards that it found. */
  readonly found: number;
  /** No reward has been found before it in this game. */
  readonly isPlain: boolean;
  readonly before: Figures;
  readonly after: Figures;
}

export function amountOf(kind: Kind, indexes: readonly number[], kinds: readonly Kind[]): number {
  return indexes.filter((index) => kinds[index] === kind).length;
}

function marksAfter(
  { showings, outcome }: Turn,
  cover: string,
  covered: boolean[],
): Marks | undefined {
  const partial = showings.filter((marks) => marks.includes(cover));
  if (outcome === "on") return partial[partial.length - 1];
  return partial.findLast((marks) => marks.some((mark, index) => covered[index] && mark !== cover));
}

/** A pack may hide as a value or a reward, and show itself only when it is uncovered. */
function isSurprise(mark: string, kind: Kind, usual: ReadonlySet<string>): boolean {
  return kind === "pack" || (kind === "value" && mark === "$") ||
    (kind !== "exit" && signOf(mark) === 0 && !usual.has(mark));
}

/** The marks that values and rewards usually get, whatever they are. */
function usualMarks(games: readonly Game[]): Set<string> {
  const shown = games.flatMap(({ turns, manners }) =>
    turns[0]?.showings.at(-1)?.filter((mark) => mark !== manners.cover) ?? []
  );
  const groups = [...Map.groupBy(shown, (mark) => mark)];
  return new Set([
    "$",
    ...groups.flatMap(([mark, all]) => all.length > shown.length / 25 ? mark : []),
  ]);
}

function movesIn(game: Game, legend: Legend, usual: Set<string>, countsAgain: boolean): Move[] {
  const { board, manners: { cover } } = game;
  if (!board || cover === undefined) return [];
  const kinds = kindsOf(board, legend);
  const moves: Move[] = [];
  let covered = kinds.map(() => true);
  let [rewards, isPlain] = [0, true];
  for (const turn of game.turns) {
    // Guesses at questions that were not understood may have been taken for a move.
    const unknown = turn.questions.filter(({ kind }) => kind === "unknown");
    if (turn.outcome === "on" && turn.guessed && unknown.length > 1) break;
    const marks = marksAfter(turn, cover, covered);
    const range = 2 ** rewards;
    const reached = square(turn.at, range, board);
    const due = reached.filter((index) => covered[index]);
    const fresh = marks ? [...marks.keys()].filter((i) => covered[i] && marks[i] !== cover) : [];
    const isRevealed = (index: number): boolean =>
      turn.outcome !== "on" && kinds[index] !== "value" && !due.includes(index);
    const hasPack = amountOf("pack", reached, kinds) > 0 ||
      fresh.some((index) => due.includes(index) && isSurprise(marks![index], kinds[index], usual));
    const previous = moves.at(-1);
    const found = amountOf(
      "reward",
      countsAgain ? [...new Set([...reached, ...fresh])] : fresh,
      kinds,
    );
    const hit = fresh.filter((index) => !isRevealed(index));
    moves.push({
      ...{
        game,
        turn,
        previous,
        board,
        kinds,
        marks,
        rewards,
        range,
        reached,
        due,
        found,
        isPlain,
        hasPack,
      },
      fresh: hit,
      hasOddValue: reached.some((i) => kinds[i] === "value" && !isInRange(board.tiles[i])),
      isExact: marks !== undefined && hit.join() === due.join(),
      before: previous?.after ?? readFigures(game.opening.printed, game.deal.name),
      after: readFigures(turn.printed, game.deal.name),
    });
    // A new life may cover the board again, and the assignment does not say what follows then.
    const isCoveredAgain = marks?.some((mark, index) => mark === cover && !covered[index]);
    if (!marks || hasPack || isCoveredAgain || amountOf("pack", fresh, kinds) > 0) break;
    rewards = found;
    isPlain &&= rewards === 0;
    covered = marks.map((mark) => mark === cover);
  }
  return moves;
}

/**
 * Leaves out what follows a pack that looks like a reward throughout. Its message gives it away: a
 * line that comes only with rewards, but not with every bomb that finds as many.
 */
function withoutSecrets(moves: readonly Move[]): Move[] {
  const heard = moves.filter(({ turn, hasPack }) => turn.outcome === "on" && !hasPack).map((
    move,
  ) => ({
    move,
    rewards: Math.max(move.found, amountOf("reward", move.due, move.kinds)),
    lines: new Set(
      move.turn.printed.split("\n").filter((line) => /\p{L}{3}\W+\p{L}/u.test(line)).map(shapeOf),
    ),
  }));
  const isSecret = (line: string): boolean => {
    const saying = heard.filter(({ lines }) => lines.has(line));
    return !/range|radius/.test(line) && saying.every(({ rewards }) => rewards > 0) &&
      (saying.length === 1 ||
        heard.some(({ rewards, lines }) =>
          !lines.has(line) && saying.some((one) => one.rewards === rewards)
        ));
  };
  const secrets = new Set([...new Set(heard.flatMap(({ lines }) => [...lines]))].filter(isSecret));
  const spoilt = new Set(
    heard.flatMap(({ move, lines }) => lines.isDisjointFrom(secrets) ? [] : move),
  );
  const isSound = (move?: Move): boolean => !move || (!spoilt.has(move) && isSound(move.previous));
  return moves.filter(isSound);
}

/**
 * Every bomb that can be judged, those of the shortest games first. A reward that is reached again
 * counts again if that explains more of them.
 */
export function movesOf(games: readonly Game[], legend: Legend): Move[] {
  const usual = usualMarks(games);
  const [once, again] = [false, true]
    .map((countsAgain) => games.flatMap((game) => movesIn(game, legend, usual, countsAgain)));
  const misses = (moves: Move[]): number => moves.filter(({ isExact }) => !isExact).length;
  return withoutSecrets(misses(again) < misses(once) ? again : once).sort((a, b) =>
    numberOf(a) - numberOf(b)
  );
}

/** Which bomb of its game a move is, from 1. */
export function numberOf({ game, turn }: Move): number {
  return game.turns.indexOf(turn) + 1;
}
