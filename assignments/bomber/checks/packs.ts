// Finds the author's own packs where the board of values does not give them away.

import type { Game } from "../playing/game.ts";
import type { Kind } from "../playing/tiles.ts";
import { proseOf } from "../reading/board.ts";
import { signOf } from "../reading/marks.ts";
import { shapeOf } from "../reading/numbers.ts";
import { amountOf, type Move } from "./move.ts";

/** A mark that fewer of the uncovered tiles have is no usual one. */
const RARE = 1 / 25;

/** The marks that values and rewards usually get, whatever they are. */
export function usualMarks(games: readonly Game[]): Set<string> {
  const shown = games.flatMap(({ turns, manners }) =>
    turns[0]?.showings.at(-1)?.filter((mark) => mark !== manners.cover) ?? []
  );
  const groups = [...Map.groupBy(shown, (mark) => mark)];
  const usual = groups.filter(([, all]) => all.length > RARE * shown.length);
  return new Set(["$", ...usual.map(([mark]) => mark)]);
}

/** A pack may hide as a value or a reward, and show itself only when it is uncovered. */
export function isSurprise(mark: string, kind: Kind, usual: ReadonlySet<string>): boolean {
  return (kind === "value" && mark === "$") ||
    (kind !== "exit" && signOf(mark) === 0 && !usual.has(mark));
}

/**
 * Leaves out what follows a pack that looks like a reward throughout. Its message gives it away: a
 * line that comes only with rewards, but not with every bomb that finds as many.
 */
export function withoutSecrets(moves: readonly Move[]): Move[] {
  const going = moves.filter(({ turn, hasPack }) => turn.outcome === "on" && !hasPack);
  const heard = going.map((move) => ({
    move,
    // Those that it should have uncovered, did uncover, and reached at all.
    rewards: [move.due, move.fresh, move.reached].map((tiles) =>
      amountOf("reward", tiles, move.kinds)
    ).join(),
    lines: new Set(proseOf(move.turn.printed).map(shapeOf)),
  }));
  const isSecret = (line: string): boolean => {
    const amounts = heard.filter(({ lines }) => lines.has(line)).map(({ rewards }) => rewards);
    const isFickle = amounts.length === 1 ||
      heard.some(({ rewards, lines }) => !lines.has(line) && amounts.includes(rewards));
    return isFickle && !amounts.includes("0,0,0") && !/range|radius/.test(line);
  };
  const secrets = new Set([...new Set(heard.flatMap(({ lines }) => [...lines]))].filter(isSecret));
  const spoilt = heard.flatMap(({ move, lines }) => lines.isDisjointFrom(secrets) ? [] : move);
  const isSound = (move?: Move): boolean =>
    !move || (!spoilt.includes(move) && isSound(move.previous));
  return moves.filter(isSound);
}
