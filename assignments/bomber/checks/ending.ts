import { quote } from "../../../lib/core/text.ts";
import { proseOf } from "../../../lib/judge/referee/prompts/question.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { goesNegative } from "../playing/counters.ts";
import { hasEnded } from "../playing/game.ts";
import type { Move } from "../playing/moves.ts";
import { hasKind } from "../playing/tiles.ts";
import { rowOf } from "../reading/marks.ts";
import { lineShape } from "../reading/numbers.ts";
import {
  causesAt,
  checkCounters,
  type CheckedCounters,
  END_CAUSES,
  type EndCause,
  finishesOf,
  sureCause,
} from "./end_causes.ts";
import { bombOf, failAbnormalEnd, failAt, replyEvidence } from "./evidence.ts";
import type { BomberCheck } from "./observed.ts";

const RULE =
  "The exit wins the game. With no lives or no bombs left it is lost. Nothing else ends it.";

const REASONS: Readonly<Record<EndCause, string>> = {
  exit: "uncovered the exit",
  lives: "cost the last life",
  bombs: "was the last one",
};

/** A game is seen to go on when another bomb uncovers something. */
function missedEnd(move: Move, counters: CheckedCounters): Finding | undefined {
  const { game, turn } = move;
  const cause = sureCause(move, counters);
  const next = game.turns[game.turns.indexOf(turn) + 1];
  const isPlayed = next &&
    game.partlyCovered(next).some((marks) => marks.join() !== move.marks?.join());
  // An exit that is only shown as uncovered is the fault of the blast.
  const isStray = cause === "exit" && !hasKind("exit", move.due, move.kinds);
  if (!cause || !isPlayed || isStray) return undefined;
  const expected = `The end of the game, as a ${cause === "exit" ? "win" : "loss"}.`;
  const evidence = replyEvidence(game, { ...next, printed: turn.printed }, RULE, expected);
  return fail(`${bombOf(move)} ${REASONS[cause]}, but the game went on.`, evidence);
}

function endsEarly(
  move: Move,
  counters: CheckedCounters,
  endQuestions: ReadonlySet<string>,
): Finding | undefined {
  const { turn } = move;
  const isNotOurAnswer = turn.questions.length === 0 || endQuestions.has(turn.questions[0].key);
  // A new life may bring a new board.
  const isNewLife = turn.outcome === "new-board" && goesNegative(move, counters.score) !== false;
  // With no board shown, a reward may have been a pack that ends the game.
  const isHidden = !move.marks && hasKind("reward", move.due, move.kinds);
  if (!hasEnded(turn) || !isNotOurAnswer || isNewLife || isHidden) return undefined;
  if (Object.values(causesAt(move, counters)).some((cause) => cause !== false)) return undefined;
  const what = "ended the game, with the exit covered and with lives and bombs left";
  return failAt(move, what, RULE, "The board, and a prompt for the next bomb.");
}

/** A crash, hang or flood after the board was shown. The top scores' check covers its own. */
function endsAbnormally({ turn, game, due, kinds }: Move): Finding | undefined {
  const isAtEnd = turn.shownMarks.length > 0 || hasKind("exit", due, kinds);
  if (turn.outcome !== "abnormal-end" || turn.guessed || !isAtEnd || turn.isAtScores) {
    return undefined;
  }
  const expected = "The next prompt, or an orderly end.";
  return failAbnormalEnd(game, `After the bomb at ${quote(turn.typed)}`, RULE, expected);
}

/** To be blamed, a program must say the wrong thing plainly, and nothing that may be the right one. */
const PLAINLY_WON = /\byou(?: have|'ve)? (?:just )?(?:win|won)\b(?!'| -?\d)|^\W*victory\b/im;
const PLAINLY_LOST =
  /\byou(?: have|'ve)? (?:lose|lost)\b(?! (?:a|one|an?other|your|\d))|^\W*defeat\b/im;
const PERHAPS_WON = /\bw[io]n(ner)?\b|victor|congrat/i;
const PERHAPS_LOST = /\blos[est]|game over|defeat|out of|fail/i;

/** The lines of some output that are no row of a board, by what stays the same in them. */
function linesOf(printed: string, { game, board }: Move): Map<string, string> {
  const lines = printed.replaceAll(game.setup.name, "").split("\n")
    .filter((line) => line.trim() && !rowOf(line, board.cols));
  // Large letters are drawn with lines that have no words.
  const keyOf = (line: string): string =>
    proseOf(line).length > 0 ? lineShape(line) : line.replace(/[\s\d.+-]/g, "");
  return new Map(lines.map((line) => [keyOf(line), line]));
}

/** Whether a game's last words call a win a win, and a loss a loss. */
function wrongResult(
  wins: readonly Move[],
  losses: readonly Move[],
  moves: readonly Move[],
): Finding | undefined {
  const usual = new Set(moves.flatMap((move) => {
    const replies = [move.game.opening, move.turn].filter(({ outcome }) => outcome === "playing");
    return replies.flatMap(({ printed }) => [...linesOf(printed, move).keys()]);
  }));
  const lastWords = new Map([...wins, ...losses].map((move) => {
    const lines = [...linesOf(move.turn.printed, move)];
    return [move, new Map(lines.filter(([key]) => !usual.has(key)))];
  }));
  const textOf = (move: Move): string => [...lastWords.get(move)!.values()].join("\n");
  const saidIn = (some: readonly Move[], key: string): number =>
    some.filter((move) => lastWords.get(move)!.has(key)).length;
  const keysOf = (move: Move): string[] => [...lastWords.get(move)!.keys()];
  // It may also have the words that tell the other result, where its own kind has different ones.
  const isToldAs = (move: Move, kind: readonly Move[], others: readonly Move[]): boolean => {
    const fellows = kind.filter((fellow) => fellow !== move);
    const isOwn = (key: string): boolean => saidIn(others, key) === 0;
    return !keysOf(move).some(isOwn) && fellows.some((fellow) => keysOf(fellow).some(isOwn));
  };

  const winCalledLoss = wins.find((move) =>
    !PERHAPS_WON.test(textOf(move)) && (PLAINLY_LOST.test(textOf(move)) ||
      isToldAs(move, wins, losses) && PERHAPS_LOST.test(textOf(move)) &&
        wins.some((win) => PERHAPS_WON.test(textOf(win)) || /escape|exit\W*$/im.test(textOf(win))))
  );
  if (winCalledLoss) {
    return failAt(winCalledLoss, "uncovered the exit, but was called a loss", RULE, "A win.");
  }
  const lossCalledWin = losses.find((move) =>
    !PERHAPS_LOST.test(textOf(move)) && (PLAINLY_WON.test(textOf(move)) ||
      isToldAs(move, losses, wins) && PERHAPS_WON.test(textOf(move)) &&
        losses.some((loss) => !PERHAPS_WON.test(textOf(loss))))
  );
  if (lossCalledWin) {
    return failAt(lossCalledWin, "lost the game, but was called a win", RULE, "A loss.");
  }

  const isSilent = (move: Move): boolean => keysOf(move).every((key) => saidIn(losses, key) > 0);
  if (losses.length === 0 || wins.length === 0 || !wins.every(isSilent)) return undefined;
  const [{ game, turn }] = wins;
  const evidence = replyEvidence(game, turn, RULE, "A word that the game is won.");
  return note("The exit ends the game, but nothing says that it is won.", evidence);
}

export const endingCheck: BomberCheck = {
  id: "ending",
  title: "The exit wins, no lives or no bombs lose, and nothing else ends the game",
  judge(observed) {
    const { moves } = observed;
    const counters = checkCounters(observed);
    const due = finishesOf(moves, counters);
    const by = (cause: EndCause): Move[] => due.filter((move) => causesAt(move, counters)[cause]);
    const endQuestions = new Set(due.flatMap(({ turn }) => turn.questions[0]?.key ?? []));
    const wins = by("exit").filter((move) =>
      !observed.games.some(({ earlier }) => earlier === move.game) &&
      goesNegative(move, counters.score) === false &&
      hasKind("exit", move.marks ? move.uncovered : move.due, move.kinds)
    );
    const losses = due.filter((move) => causesAt(move, counters).exit === false);
    const result = wrongResult(wins, losses, moves);
    const problem = moves
      .map((move) =>
        missedEnd(move, counters) ?? endsEarly(move, counters, endQuestions) ?? endsAbnormally(move)
      )
      .find(Boolean) ?? (result?.verdict === "fail" ? result : undefined);
    if (problem) return problem;
    const unseen = END_CAUSES.filter((cause) => by(cause).length === 0);
    if (unseen.length > 0) {
      const names = { exit: "the exit", lives: "the last life", bombs: "the last bomb" };
      return unread(
        `No game could be judged at ${unseen.map((cause) => names[cause]).join(" or ")}.`,
      );
    }
    return result ??
      pass("The exit, the last life and the last bomb ended the game, and nothing else did.");
  },
};
