import { quote } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import { hasEnded, isAboutScores } from "../playing/reply.ts";
import { amountOf, type Move } from "./move.ts";
import { bombOf, failAt, failByMishap } from "./evidence.ts";
import {
  type Cause,
  CAUSES,
  causesAt,
  ENDING_RULE,
  finishesOf,
  type Gauges,
  sureCause,
} from "./end_causes.ts";
import { falls } from "./lives.ts";
import { wrongResult } from "./rules/result.ts";

const REASONS: Readonly<Record<Cause, string>> = {
  exit: "uncovered the exit",
  lives: "cost the last life",
  bombs: "was the last one",
};

/** A game is seen to go on when another bomb uncovers something. */
function goesOn(move: Move, gauges: Gauges): Finding | undefined {
  const { game, turn } = move;
  const cause = sureCause(move, gauges);
  const next = game.turns[game.turns.indexOf(turn) + 1];
  const isPlayed = next?.showings.some((marks) =>
    marks.includes(game.manners.cover!) && marks.join() !== move.marks?.join()
  );
  if (!cause || !isPlayed) return undefined;
  const expected = `The end of the game, as a ${cause === "exit" ? "win" : "loss"}.`;
  const evidence = game.play.evidence(
    { rule: ENDING_RULE, expected, printed: turn.printed },
    next.length,
  );
  return fail(`${bombOf(move)} ${REASONS[cause]}, but the game went on.`, evidence);
}

function endsEarly(move: Move, gauges: Gauges, closings: ReadonlySet<string>): Finding | undefined {
  const { turn } = move;
  const isUnprovoked = turn.questions.length === 0 || closings.has(turn.questions[0].key);
  // A new life may bring a new board.
  const isNewLife = turn.outcome === "dealt" && falls(move, gauges.score) !== false;
  // With no board shown, a reward may have been a pack that ends the game.
  const isHidden = !move.marks && amountOf("reward", move.due, move.kinds) > 0;
  if (!hasEnded(turn) || !isUnprovoked || isNewLife || isHidden) return undefined;
  if (Object.values(causesAt(move, gauges)).some((cause) => cause !== false)) return undefined;
  const what = "ended the game, with the exit covered and with lives and bombs left";
  return failAt(move, what, ENDING_RULE, "The board, and a prompt for the next bomb.");
}

/** A crash, hang or flood after the board was shown. One over the top scores belongs to those. */
function breaksDown({ turn, game, due, kinds }: Move): Finding | undefined {
  const isAtEnd = turn.showings.length > 0 || amountOf("exit", due, kinds) > 0;
  if (turn.outcome !== "mishap" || turn.guessed || !isAtEnd || isAboutScores(turn)) {
    return undefined;
  }
  return failByMishap(
    game,
    `After the bomb at ${quote(turn.typed)}`,
    ENDING_RULE,
    "The next prompt, or an orderly end.",
  );
}

export function judgeEnding(moves: readonly Move[], gauges: Gauges): Finding {
  const due = finishesOf(moves, gauges);
  const by = (cause: Cause): Move[] => due.filter((move) => causesAt(move, gauges)[cause]);
  const closings = new Set(due.flatMap(({ turn }) => turn.questions[0]?.key ?? []));
  const wins = by("exit").filter((move) =>
    falls(move, gauges.score) === false &&
    amountOf("exit", move.marks ? move.fresh : move.due, move.kinds) > 0
  );
  const losses = due.filter((move) => causesAt(move, gauges).exit === false);
  const result = wrongResult(wins, losses, moves);
  const problem = moves
    .map((move) => goesOn(move, gauges) ?? endsEarly(move, gauges, closings) ?? breaksDown(move))
    .find(Boolean) ?? (result?.verdict === "fail" ? result : undefined);
  if (problem) return problem;
  const unseen = CAUSES.filter((cause) => by(cause).length === 0);
  if (unseen.length > 0) {
    const names = { exit: "the exit", lives: "the last life", bombs: "the last bomb" };
    return unread(
      `No game could be judged at ${unseen.map((cause) => names[cause]).join(" or ")}.`,
    );
  }
  return result ??
    pass("The exit, the last life and the last bomb ended the game, and nothing else did.");
}
