// Finds which of the numbers on the screen is each counter, by how each behaves from bomb to bomb.

import type { BomberAdapter, CounterName } from "../adapter.ts";
import { namesCounter, readScreenNumbers } from "../reading/numbers.ts";
import type { PlayedGame } from "./game.ts";
import type { Move } from "./moves.ts";
import { hasKind, sumOf } from "./tiles.ts";

/** A number that is on nearly every screen. */
interface CounterCandidate {
  readonly key: string;
  readonly label: string;
  /** Its label is the counter's name. */
  readonly isNamed: boolean;
  readonly decimals: number;
  /** What it is before a game's first bomb. */
  atStart(game: PlayedGame): number | undefined;
  before(move: Move): number | undefined;
  after(move: Move): number | undefined;
}

/** The moves that a candidate gets right and wrong, under one reading of the rules. */
export interface CounterFit {
  readonly counter: CounterCandidate;
  readonly right: readonly Move[];
  readonly wrong: readonly Move[];
}

function candidatesFor(
  name: CounterName,
  moves: readonly Move[],
  adapter: BomberAdapter,
): CounterCandidate[] {
  const keys = new Set(moves.flatMap(({ after }) => [...after.keys()]));
  return [...keys].flatMap((key) => {
    const numbers = moves.flatMap(({ after }) => after.get(key) ?? []);
    if (numbers.length < 0.9 * moves.length) return [];
    return {
      key,
      label: numbers[0].label,
      isNamed: numbers.every(({ label }) => namesCounter(label, name, adapter)),
      decimals: Math.max(...numbers.map(({ decimals }) => decimals)),
      atStart: ({ opening, setup }) =>
        readScreenNumbers(opening.printed, setup.name).get(key)?.value,
      before: ({ before }) => before.get(key)?.value,
      after: ({ after }) => after.get(key)?.value,
    };
  });
}

/**
 * The fit to judge by. A faultless one is the counter whatever it is called. A faulty one must be
 * named, or `isLikely`, before the program is blamed for it.
 */
function bestFit<F extends CounterFit>(
  fits: readonly F[],
  isConvincing: (fit: F) => boolean,
  isLikely: (fit: F) => boolean,
): F | undefined {
  const ranked = fits.toSorted((a, b) =>
    a.wrong.length - b.wrong.length || Number(b.counter.isNamed) - Number(a.counter.isNamed)
  );
  return ranked.find((fit) => fit.wrong.length === 0 && isConvincing(fit)) ??
    ranked.find(({ counter }) => counter.isNamed) ?? ranked.find(isLikely);
}

/** One bomb's arithmetic. */
export interface ScoreSum {
  readonly base: number;
  readonly tiles: readonly string[];
  readonly total: number;
  /** How far rounding may take the score from the total. */
  readonly slack: number;
}

export interface ScoreFit extends CounterFit {
  /** Moves that show a score of zero for a positive total, as a life wrongly taken would. */
  readonly zeroed: readonly Move[];
  /** Moves after which a negative score did not return to zero. */
  readonly unreset: readonly Move[];
  sum(move: Move): ScoreSum | undefined;
}

function sumFor(move: Move, counter: CounterCandidate, countsAgain: boolean): ScoreSum | undefined {
  const { board, kinds, previous, marks } = move;
  const shown = previous ? counter.before(move) : 0;
  if (shown === undefined) return undefined;
  const uncovered = marks ? move.uncovered : move.due;
  const isAsDue = move.isExact || !marks;
  const hit = (countsAgain && isAsDue ? move.reached : uncovered).filter((i) =>
    kinds[i] === "value"
  );
  const base = Math.max(shown, 0);
  const tiles = hit.map((index) => board.tiles[index]);
  const decimals = Math.min(2, board.decimals);
  return {
    base,
    tiles,
    total: base + sumOf(hit, board, kinds),
    // The values may have more decimals than are shown.
    slack: 0.5 * 10 ** -decimals * hit.length + 2.001 * 10 ** -Math.min(counter.decimals, 2),
  };
}

function scoreFit(
  counter: CounterCandidate,
  countsAgain: boolean,
  moves: readonly Move[],
): ScoreFit {
  const sum = (move: Move): ScoreSum | undefined => sumFor(move, counter, countsAgain);
  const { right = [], wrong = [], zeroed = [], unreset = [] } = Object.groupBy(moves, (move) => {
    const [shown, due] = [counter.after(move), sum(move)];
    if (shown === undefined || !due) return "unknown";
    const isNear = (value: number): boolean => Math.abs(shown - value) <= due.slack;
    if (isNear(due.total)) return due.total > due.slack ? "right" : "unknown";
    // What was counted is not known if the wrong tiles were uncovered.
    if (!move.isExact || move.hasOddValue) return "unknown";
    const debt = move.previous ? Math.min(counter.before(move)!, 0) : 0;
    if (debt < 0 && isNear(due.total + debt)) return "unreset";
    if (due.total <= due.slack) return shown === 0 ? "unknown" : "unreset";
    return shown === 0 ? "zeroed" : "wrong";
  });
  return { counter, right, wrong, zeroed, unreset, sum };
}

function findScore(moves: readonly Move[], adapter: BomberAdapter): ScoreFit | undefined {
  const anomalies = ({ zeroed, unreset }: ScoreFit): number => zeroed.length + unreset.length;
  const changes = ({ before, after }: CounterCandidate): number =>
    moves.filter((move) => after(move) !== before(move)).length;
  const fits = candidatesFor("score", moves, adapter)
    .flatMap((counter) => [false, true].map((countsAgain) => scoreFit(counter, countsAgain, moves)))
    .sort((a, b) => anomalies(a) - anomalies(b));
  return bestFit(
    fits,
    ({ right }) => right.some(({ previous }) => previous),
    // In unknown words, the score is a number with decimals that starts at zero and then moves.
    ({ counter }) =>
      counter.decimals > 0 && changes(counter) > moves.length / 2 &&
      moves.some((move) => !move.previous && counter.before(move) === 0),
  );
}

/** A number that is stated as what one bomb was worth, and the moves on which it is not that. */
function findWorth(
  moves: readonly Move[],
  adapter: BomberAdapter,
  score: ScoreFit,
): CounterFit | undefined {
  const exact = moves.filter(({ isExact, hasOddValue }) => isExact && !hasOddValue);
  const worths = ({ uncovered, reached, board, kinds }: Move): number[] =>
    [uncovered, reached].map((tiles) => sumOf(tiles, board, kinds));
  // A whole line is the key, since "You lost 5 points" and "You won 5 points" need no sign.
  const fits = candidatesFor("score", exact, adapter)
    .filter(({ key, after }) =>
      key.includes("@") && exact.some((move) => after(move) !== score.counter.after(move))
    )
    .map((counter) => {
      const { right = [], wrong = [] } = Object.groupBy(exact, (move) => {
        const [shown, sum] = [counter.after(move), score.sum(move)];
        if (shown === undefined || !sum) return "unknown";
        const isSignApart = new RegExp(`-\\W{1,2}${Math.trunc(shown)}\\b`).test(move.turn.printed);
        const slack = sum.slack + 10 ** -counter.decimals;
        const isNear = (worth: number): boolean =>
          Math.abs((isSignApart && worth < 0 ? -Math.abs(shown) : shown) - worth) <= slack;
        return worths(move).some(isNear) ? "right" : "wrong";
      });
      return { counter, right, wrong };
    });
  const isLikely = ({ counter: { key, after, decimals } }: CounterFit): boolean =>
    decimals > 0 && (/^(total )?uncovered (score|total|value)( of| is)?#( ?point)? @/.test(key) ||
      exact.filter((move) =>
          worths(move).some((worth) => Math.abs(Math.abs(after(move)!) - Math.abs(worth)) < 1)
        ).length > 0.9 * exact.length);
  return fits.find(({ right, wrong }) => right.length > 2 && wrong.length === 0) ??
    fits.find(isLikely);
}

export const STARTING_LIVES = 3;

export interface LivesFit extends CounterFit {
  /** The lives that are left before and after a move. */
  had(move: Move): number | undefined;
  has(move: Move): number | undefined;
}

/** Whether a move took the score below zero. It is undefined if that is too close to call. */
export function goesNegative(move: Move, score?: ScoreFit): boolean | undefined {
  const sum = score?.sum(move);
  return sum && Math.abs(sum.total) > sum.slack ? sum.total < 0 : undefined;
}

/** With `isLate`, a negative score is shown first, and its life is gone from the next screen. */
function livesFit(
  counter: CounterCandidate,
  isLate: boolean,
  moves: readonly Move[],
  score?: ScoreFit,
): LivesFit {
  const has = (move: Move): number | undefined => {
    const lives = counter.after(move);
    return lives !== undefined && isLate && score!.counter.after(move)! < 0 ? lives - 1 : lives;
  };
  const had = (move: Move): number | undefined =>
    move.previous ? has(move.previous) : counter.before(move) ?? STARTING_LIVES;
  const { right = [], wrong = [] } = Object.groupBy(moves, (move) => {
    const [before, after, fell] = [had(move), has(move), goesNegative(move, score)];
    if (before === undefined || after === undefined) return "unknown";
    if (fell === undefined || before <= 0) return "unknown";
    if (after === before - Number(fell)) return "right";
    return move.isExact && !move.hasOddValue ? "wrong" : "unknown";
  });
  return { counter, right, wrong, had, has };
}

function findLives(
  moves: readonly Move[],
  adapter: BomberAdapter,
  score?: ScoreFit,
): LivesFit | undefined {
  const fits = candidatesFor("lives", moves, adapter).filter(({ decimals }) => decimals === 0)
    .flatMap((counter) =>
      (score ? [false, true] : [false]).map((isLate) => livesFit(counter, isLate, moves, score))
    );
  const drops = ({ right }: LivesFit): boolean => right.some((move) => goesNegative(move, score));
  // In unknown words, the lives are the number that stays put until the score falls.
  const isLikely = ({ right, wrong, had, has }: LivesFit): boolean =>
    right.length > moves.length / 2 &&
    [...right, ...wrong].some((move) => goesNegative(move, score) && has(move)! < had(move)!);
  return bestFit(fits, drops, isLikely);
}

interface BombsFit extends CounterFit {
  /** It is 1 where the screen counts the bombs that are used, and not those that are left. */
  readonly step: -1 | 1;
}

function bombsFit(
  counter: CounterCandidate,
  step: BombsFit["step"],
  moves: readonly Move[],
): BombsFit {
  const { right = [], wrong = [] } = Object.groupBy(moves, (move) => {
    const [before, after] = [counter.before(move), counter.after(move)];
    if (before === undefined || after === undefined || (step < 0 && before <= 0)) return "unknown";
    return after === before + step ? "right" : "wrong";
  });
  return { counter, step, right, wrong };
}

function findBombs(moves: readonly Move[], adapter: BomberAdapter): BombsFit | undefined {
  const candidates = candidatesFor("bombs", moves, adapter).filter(({ decimals }) =>
    decimals === 0
  );
  const isConvincing = ({ right }: CounterFit): boolean => right.length > 2;
  const isLikely = ({ right, wrong }: CounterFit): boolean => right.length > 2 * wrong.length + 2;
  // "Bombs used: 2" or "Bomb 3:" is a count that goes up. A count of those left comes before it.
  const rising = candidates.filter(({ label }) => /\bbomb/.test(label))
    .map((counter) => bombsFit(counter, 1, moves)).filter(isLikely);
  const falling = candidates.filter((counter) => !rising.some((fit) => fit.counter === counter))
    .map((counter) => bombsFit(counter, -1, moves));
  return bestFit(falling, isConvincing, isLikely) ?? rising.find(({ wrong }) => wrong.length === 0);
}

/** Each is absent if no number on the screen behaves like it. */
export interface Counters {
  /** The moves that they were found from: those after which the game went on. */
  readonly midGame: readonly Move[];
  readonly score?: ScoreFit;
  /** The total that is stated for each bomb. */
  readonly worth?: CounterFit;
  readonly lives?: LivesFit;
  readonly bombs?: BombsFit;
}

export function findCounters(moves: readonly Move[], adapter: BomberAdapter): Counters {
  const midGame = moves.filter(({ turn, uncovered, kinds }) =>
    turn.outcome === "playing" && uncovered.length > 0 &&
    !hasKind("exit", uncovered, kinds)
  );
  const score = findScore(midGame, adapter);
  const lives = findLives(midGame, adapter, score);
  const worth = score && findWorth(midGame, adapter, score);
  return { midGame, score, worth, lives, bombs: findBombs(midGame, adapter) };
}
