import { fail, type Finding, note, pass, unread } from "../../../../../lib/referee/verdicts.ts";
import { hasEnded, isAboutScores } from "../../playing/game.ts";
import { shapeOf } from "../../reading/numbers.ts";
import type { BombsFit } from "./bombs.ts";
import { falls, type LivesFit } from "./lives.ts";
import { amountOf, type Move } from "../moves.ts";
import type { ScoreFit } from "./score.ts";
import { bombOf, evidenceOf, failAt, failByMishap } from "../wording.ts";

const RULE =
  "The exit wins the game. With no lives or no bombs left it is lost. Nothing else ends it.";
const WON = /\byou(?: have|'ve)? (?:just )?(?:win|won)\b(?!'| -?\d)|\bvictory\b|\bwinner\b/i;
const LOST = /\byou(?: have|'ve)? (?:lose|lost)\b(?! (?:a|one|an?other|your|\d))|\bdefeat\b/i;

type Cause = "exit" | "lives" | "bombs";

const REASONS: Readonly<Record<Cause, string>> = {
  exit: "uncovered the exit",
  lives: "cost the last life",
  bombs: "was the last one",
};

export interface Gauges {
  readonly score?: ScoreFit;
  readonly lives?: LivesFit;
  readonly bombs?: BombsFit;
  /** The checks that failed. What they cover is then known only from the screen. */
  readonly wrong: ReadonlySet<string>;
}

/** For each cause: whether it ends the game at this move, or undefined if that is not known. */
function causesAt(
  move: Move,
  { score, lives, bombs, wrong }: Gauges,
): Record<Cause, boolean | undefined> {
  const { turn, fresh, due, kinds } = move;
  const isOn = turn.outcome === "on";
  const isAimed = move.isExact || !(wrong.has("blast") || (wrong.has("range") && !move.isPlain));
  const isOut = (left?: number): boolean | undefined => left === undefined ? undefined : left <= 0;
  const left = bombs?.step === -1 ? bombs.slot : undefined;
  if (isOn) {
    const exit = amountOf("exit", fresh, kinds) > 0;
    return { exit, lives: isOut(lives?.has(move)), bombs: isOut(left?.after(move)) };
  }
  const [fell, had, held] = [falls(move, score), lives?.had(move), left?.before(move)];
  const isLivesSure = isAimed && !move.hasOddValue && !wrong.has("lives") && !wrong.has("score") &&
    had !== undefined;
  const byLives = move.marks && isOut(lives?.has(move)) && fell
    ? true
    : isLivesSure
    ? had <= 0 || (had === 1 && fell)
    : undefined;
  return {
    exit: amountOf("exit", [...fresh, ...due], kinds) > 0 || (isAimed ? false : undefined),
    lives: byLives ?? (fell === false && isAimed && wrong.size === 0 ? false : undefined),
    bombs: held === undefined || (held > 1 && wrong.has("bombs")) ? undefined : held <= 1,
  };
}

function sureCauses(move: Move, gauges: Gauges): Cause[] {
  const causes = causesAt(move, gauges);
  return (["exit", "lives", "bombs"] as const).filter((cause) => causes[cause]);
}

/** A game is seen to go on when another bomb uncovers something. */
function goesOn(move: Move, gauges: Gauges): Finding | undefined {
  const { game, turn } = move;
  const [cause] = sureCauses(move, gauges);
  const next = game.turns[game.turns.indexOf(turn) + 1];
  const isPlayed = next?.showings.some((marks) =>
    marks.includes(game.manners.cover!) && marks.join() !== move.marks?.join()
  );
  if (!cause || !isPlayed) return undefined;
  const expected = `The end of the game, as a ${cause === "exit" ? "win" : "loss"}.`;
  const evidence = game.play.evidence({ rule: RULE, expected, printed: turn.printed }, next.length);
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
  return failAt(move, what, RULE, "The board, and a prompt for the next bomb.");
}

/** The lines of an ending that are not also printed in mid-game. */
function lastWords({ turn }: Move, usual: ReadonlySet<string>): string[] {
  return turn.printed.split("\n").filter((line) =>
    /\p{L}{3}/u.test(line) && !usual.has(shapeOf(line))
  );
}

function wrongResult(wins: Move[], losses: Move[], moves: readonly Move[]): Finding | undefined {
  const usual = new Set(
    moves.flatMap(({ turn, game }) =>
      `${game.opening.printed}\n${turn.outcome === "on" ? turn.printed : ""}`.split("\n").map(
        shapeOf,
      )
    ),
  );
  const says = (move: Move, yes: RegExp, no: RegExp): boolean =>
    [yes, no].map((words) => lastWords(move, usual).some((line) => words.test(line))).join() ===
      "true,false";
  const robbed = wins.find((move) => says(move, LOST, /\bw[io]n\b|victor|congrat/i));
  if (robbed) {
    return failAt(robbed, "uncovered the exit, but the game was called lost", RULE, "A win.");
  }
  const gifted = losses.find((move) => says(move, WON, /\blos[est]|game over|defeat/i));
  if (gifted) return failAt(gifted, "lost the game, but it was called a win", RULE, "A loss.");
  const ofLosses = new Set(losses.flatMap((move) => lastWords(move, usual).map(shapeOf)));
  const isSilent = (move: Move): boolean =>
    lastWords(move, usual).every((line) =>
      ofLosses.has(shapeOf(line).replaceAll(move.game.deal.name, "zoe"))
    );
  if (losses.length === 0 || wins.length === 0 || !wins.every(isSilent)) return undefined;
  const evidence = evidenceOf(wins[0].game, wins[0].turn, RULE, "A word that the game is won.");
  return note("The exit ends the game, but nothing says that it is won.", evidence);
}

/** A crash, hang or flood after the board was shown. One over the top scores belongs to those. */
function breaksDown({ turn, game, due, kinds }: Move): Finding | undefined {
  const isAtEnd = turn.showings.length > 0 || amountOf("exit", due, kinds) > 0;
  if (turn.outcome !== "mishap" || turn.guessed || !isAtEnd || isAboutScores(turn)) {
    return undefined;
  }
  return failByMishap(
    game,
    `after the bomb at "${turn.typed}"`,
    RULE,
    "The next prompt, or an orderly end.",
  );
}

/** The moves that ended a game, and had cause to. */
export function finishesOf(moves: readonly Move[], gauges: Gauges): Move[] {
  return moves.filter((move) =>
    hasEnded(move.turn) &&
    sureCauses(move, gauges).length > 0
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
  const unseen = (["exit", "lives", "bombs"] as const).filter((cause) => by(cause).length === 0);
  if (unseen.length > 0) {
    const names = { exit: "the exit", lives: "the last life", bombs: "the last bomb" };
    return unread(
      `No game could be judged at ${unseen.map((cause) => names[cause]).join(" or ")}.`,
    );
  }
  return result ??
    pass("The exit, the last life and the last bomb ended the game, and nothing else did.");
}
