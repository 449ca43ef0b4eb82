// Compares each bomb with what the rules say it should have uncovered. Moves after a pack are
// left out, since a pack is the author's own and may change any rule.

import { proseOf } from "../../../lib/judge/referee/prompts/question.ts";
import { isValidValue, type ValueBoard } from "../reading/board.ts";
import { type Marks, signOf } from "../reading/marks.ts";
import { lineShape, readScreenNumbers, type ScreenNumbers } from "../reading/numbers.ts";
import type { BombReply, PlayedGame } from "./game.ts";
import {
  countOfKind,
  hasKind,
  kindsOf,
  type TileKind,
  tilesInRange,
  type TileSymbols,
} from "./tiles.ts";

/** A bomb that no earlier pack can have affected. Tiles are given by their index. */
export interface Move {
  readonly game: PlayedGame;
  readonly turn: BombReply;
  readonly previous?: Move;
  readonly board: ValueBoard;
  readonly kinds: readonly TileKind[];
  /** The board after it, unless none was shown or the game's end gave the whole board away. */
  readonly marks?: Marks;
  /** The rewards that the bomb before it found, and the range that they give. */
  readonly rewards: number;
  readonly range: number;
  readonly reached: readonly number[];
  /** The covered tiles that it should have uncovered, and those that it did. */
  readonly due: readonly number[];
  readonly uncovered: readonly number[];
  readonly isExact: boolean;
  /** It reached a value past the limits, which a program may take for something else. */
  readonly hasOddValue: boolean;
  /** It reached a pack itself, so only its range says anything. */
  readonly hasPack: boolean;
  /** The rewards that it found. */
  readonly found: number;
  /** No reward has been found before it in this game, or kept from the game before. */
  readonly isBeforeRewards: boolean;
  readonly before: ScreenNumbers;
  readonly after: ScreenNumbers;
}

/** Which bomb of its game a move is, from 1. */
export function bombNumber({ game, turn }: Move): number {
  return game.turns.indexOf(turn) + 1;
}

/** A mark on a smaller share of the uncovered tiles than this is unusual. */
const RARE = 1 / 25;

/** The marks that values and rewards usually get, whatever they are. */
function usualMarks(games: readonly PlayedGame[]): Set<string> {
  const shown = games.flatMap(({ turns, controls }) =>
    turns[0]?.shownMarks.at(-1)?.filter((mark) => mark !== controls.cover) ?? []
  );
  const groups = [...Map.groupBy(shown, (mark) => mark)];
  const usual = groups.filter(([, all]) => all.length > RARE * shown.length);
  return new Set(["$", ...usual.map(([mark]) => mark)]);
}

/** A pack may hide as a value or a reward, and show itself only when it is uncovered. */
function revealsPack(mark: string, kind: TileKind, usual: ReadonlySet<string>): boolean {
  return (kind === "value" && mark === "$") ||
    (kind !== "exit" && signOf(mark) === 0 && !usual.has(mark));
}

/**
 * Leaves out what follows a pack that looks like a reward throughout. Its message gives it away: a
 * line that comes only with rewards, but not with every bomb that finds as many.
 */
function withoutHiddenPacks(moves: readonly Move[]): Move[] {
  const midGame = moves.filter(({ turn, hasPack }) => turn.outcome === "playing" && !hasPack);
  const messages = midGame.map((move) => ({
    move,
    // Those that it should have uncovered, did uncover, and reached at all.
    rewards: [move.due, move.uncovered, move.reached].map((tiles) =>
      countOfKind("reward", tiles, move.kinds)
    ).join(),
    lines: new Set(proseOf(move.turn.printed).map(lineShape)),
  }));
  const isPackMessage = (line: string): boolean => {
    const amounts = messages.filter(({ lines }) => lines.has(line)).map(({ rewards }) => rewards);
    const isIrregular = amounts.length === 1 ||
      messages.some(({ rewards, lines }) => !lines.has(line) && amounts.includes(rewards));
    return isIrregular && !amounts.includes("0,0,0") && !/range|radius/.test(line);
  };
  const packMessages = new Set(
    [...new Set(messages.flatMap(({ lines }) => [...lines]))].filter(isPackMessage),
  );
  const withPack = messages.flatMap(({ move, lines }) =>
    lines.isDisjointFrom(packMessages) ? [] : move
  );
  const isUnaffected = (move?: Move): boolean =>
    !move || (!withPack.includes(move) && isUnaffected(move.previous));
  return moves.filter(isUnaffected);
}

function movesIn(
  game: PlayedGame,
  symbols: TileSymbols,
  usual: Set<string>,
  countsAgain: boolean,
): Move[] {
  const { board, controls: { cover }, setup: { name } } = game;
  if (!board || cover === undefined) return [];
  const kinds = kindsOf(board, symbols);
  const moves: Move[] = [];
  for (const turn of game.turns) {
    const previous = moves.at(-1);
    const covered = kinds.map((_, index) => !previous || previous.marks![index] === cover);
    const marks = game.partlyCovered(turn).findLast((marks) =>
      turn.outcome === "playing" || marks.some((mark, index) => covered[index] && mark !== cover)
    );
    // A new life may cover the board again, and the assignment does not say what follows then.
    const isCoveredAgain = marks?.some((mark, index) => mark === cover && !covered[index]);
    // Guesses at questions that were not understood may have been taken for a move.
    const guesses = turn.questions.filter(({ kind }) => kind === "unknown").length;
    if (isCoveredAgain || (turn.outcome === "playing" && guesses > 1)) break;

    const rewards = previous?.found ?? 0;
    const reached = tilesInRange(turn.at, 2 ** rewards, board);
    const due = reached.filter((index) => covered[index]);
    // The last screen may give away where the special tiles were.
    const counts = (index: number): boolean =>
      turn.outcome === "playing" || kinds[index] === "value" || due.includes(index);
    const uncovered = [...marks?.keys() ?? []]
      .filter((index) => covered[index] && marks![index] !== cover && counts(index));
    const hasOldRange = game.earlier && uncovered.length > due.length &&
      [2, 4, 8].some((n) => `${tilesInRange(turn.at, n, board).filter(counts)}` === `${uncovered}`);
    const hit = countsAgain ? [...new Set([...reached, ...uncovered])] : uncovered;
    const hasPack = hasKind("pack", reached, kinds) ||
      uncovered.some((index) =>
        due.includes(index) && revealsPack(marks![index], kinds[index], usual)
      );
    moves.push({
      ...{ game, turn, previous, board, kinds, marks, rewards, reached, due, uncovered, hasPack },
      range: 2 ** rewards,
      found: countOfKind("reward", hit, kinds),
      isBeforeRewards: previous ? previous.isBeforeRewards && rewards === 0 : !hasOldRange,
      isExact: marks !== undefined && uncovered.join() === due.join(),
      hasOddValue: reached.some((i) => kinds[i] === "value" && !isValidValue(board.tiles[i])),
      before: previous?.after ?? readScreenNumbers(game.opening.printed, name),
      after: readScreenNumbers(turn.printed, name),
    });
    if (!marks || hasPack || hasKind("pack", uncovered, kinds)) break;
  }
  return moves;
}

/**
 * Every bomb that can be judged, those of the shortest games first. A reward that is reached again
 * counts again if that explains most of what is otherwise wrong. A tile that was taken for the
 * reward is a pack, unless it is shown as `$` or was seen to double the range.
 */
export function movesOf(
  games: readonly PlayedGame[],
  symbols: TileSymbols,
): { moves: Move[]; symbols: TileSymbols } {
  const usual = usualMarks(games);
  const [once, again] = [false, true]
    .map((countsAgain) => games.flatMap((game) => movesIn(game, symbols, usual, countsAgain)));
  const misses = (moves: Move[]): number => moves.filter(({ isExact }) => !isExact).length;
  const moves = 2 * misses(again) < misses(once) ? again : once;
  const { reward = "$", marks } = symbols;
  const isSure = reward === "$" || marks.get(reward) === "$" ||
    moves.some(({ rewards, isExact }) => rewards > 0 && isExact);
  if (!isSure) return movesOf(games, { ...symbols, reward: undefined });
  return {
    symbols,
    moves: withoutHiddenPacks(moves).sort((a, b) => bombNumber(a) - bombNumber(b)),
  };
}
