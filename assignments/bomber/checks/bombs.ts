import { pass, unread } from "../../../lib/report/result.ts";
import { goesNegative } from "../playing/counters.ts";
import type { PlayedGame } from "../playing/game.ts";
import type { Move } from "../playing/moves.ts";
import { counterNotFound, failAt, failAtStart } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";

const RULE = "Each bomb costs one, and a new life keeps the bombs that are left.";

export const bombsCheck: BomberCheck = {
  id: "bombs",
  title: "Each bomb costs one, and the count carries over to a new life",
  judge({ bombs: fit, score, midGame, games }) {
    const costLife = (move: Move): boolean => goesNegative(move, score) === true;
    if (!fit) return counterNotFound("bombs", midGame);
    const [move] = fit.wrong;
    if (move) {
      const [before, after] = [fit.counter.before(move)!, fit.counter.after(move)];
      const what = `${costLife(move) ? "cost a life, and " : ""}took the bombs from ${before}`;
      return failAt(move, `${what} to ${after}`, RULE, `${before - 1} left.`);
    }
    const second = games.find(({ earlier }) => earlier);
    const [given, kept] = [second?.earlier, second].map((game) =>
      game && fit.counter.atStart(game)
    );
    const isUsual = (game: PlayedGame): boolean =>
      game === second || game.setup.sides !== second!.setup.sides ||
      fit.counter.atStart(game) === given;
    const isKept = second && kept === given! + fit.step * second.earlier!.turns.length;
    if (isKept && games.every(isUsual)) {
      const due = `${given}, as in the first game.`;
      return failAtStart(second, "the bombs that the first one left", RULE, due);
    }
    if (fit.right.length === 0) {
      return unread("The bombs were never shown before and after a move.");
    }
    const across = fit.right.some(costLife) ? ", also when a life was lost" : "";
    return pass(`${fit.right.length} bombs cost one each${across}.`);
  },
};
